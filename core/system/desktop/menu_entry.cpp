#include "core/system/desktop/menu_entry.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/model/command.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rw {
namespace {

constexpr auto ownEntryMark = "X-Repro-Wizard-Added=true\n";

QString menuIconFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/icons/hicolor/scalable/apps/repro-wizard.svg";
}

QByteArray entryLine(const QString& key, QString value) {
    value.replace('\\', R"(\\)").replace('\n', R"(\n)").replace('\r', R"(\r)").replace('\t', R"(\t)");
    return (key + '=' + value + '\n').toUtf8();
}

/// Quoted as the Desktop Entry Specification asks, which is not as a shell does.
QString execValue(const QString& program) {
    static const QRegularExpression special(R"((["`$\\]))");
    const QString quoted = '"' + QString(program).replace(special, R"(\\1)").replace('%', "%%") + '"';
    // The first word may not hold "=", and GLib looks it up before it turns "%%" back into "%".
    return program.contains('=') || program.contains('%') ? R"(/bin/sh -c "exec \"\$0\"" )" + quoted : quoted;
}

void requireOwnEntry() {
    const QString file = MenuEntry::file();
    if (QFileInfo::exists(file) && !readIfPresent(file).contains(ownEntryMark)) {
        throw Failure(
            Message::tr("Repro Wizard did not write %1, so it was left alone. Move it away and try again.").arg(file));
    }
}

} // namespace

QString MenuEntry::file() {
    return QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/repro-wizard.desktop";
}

MenuState MenuEntry::state() const {
    const QByteArray entry = readIfPresent(file());
    if (entry.contains(ownEntryMark)) {
        return entry.contains(entryLine("TryExec", program)) ? MenuState::Added : MenuState::OtherCopy;
    }
    QStringList others = QStandardPaths::locateAll(QStandardPaths::ApplicationsLocation, "repro-wizard.desktop");
    others.removeAll(file());
    return others.isEmpty() ? MenuState::Absent : MenuState::SystemWide;
}

Message MenuEntry::description() const {
    switch (state()) {
    case MenuState::Absent:
        return Message::tr("Repro Wizard is not in the applications menu.");
    case MenuState::OtherCopy:
        return Message::tr("The menu entry starts Repro Wizard from another folder. Add it again to start this copy.");
    case MenuState::SystemWide:
        return Message::tr("Repro Wizard is in the applications menu of all users, where an administrator put it.");
    case MenuState::Added:
        break;
    }
    if (wsl.version() == 0) {
        return Message::tr("Repro Wizard is in the applications menu.");
    }
    if (wsl.version() == 1) {
        return Message::tr("The menu entry is written, but only WSL 2 shows Linux programs in the Windows Start menu.");
    }
    // WSLg does not know whose home folder to look in, unless it is told.
    return Message::tr(
               "The menu entry is written, but the Windows Start menu does not look in your Linux home folder by "
               "itself. Put these two lines into the file .wslgconfig in your Windows user folder, then run \"wsl "
               "--shutdown\" in PowerShell:\n\n%1\n\nOr, if you may use sudo:\n\n%2")
        .arg("[system-distro-env]\nWESTON_RDPRAIL_SHELL_APP_LIST_PATH=" + QFileInfo(file()).path())
        .arg(shellJoin({"sudo", "cp", file(), "/usr/share/applications/"}));
}

void MenuEntry::add(const QByteArray& svgIcon) const {
    requireOwnEntry();
    writeFile(menuIconFile(), svgIcon);
    // TryExec hides the entry once the program's folder is deleted.
    writeFile(file(), readFile(":/templates/repro-wizard.desktop") + entryLine("Exec", execValue(program)) +
                          entryLine("TryExec", program) + entryLine("Icon", menuIconFile()) + ownEntryMark);
}

void MenuEntry::remove() {
    requireOwnEntry();
    if (!QFileInfo::exists(file())) {
        return;
    }
    if (QFile entry(file()); !entry.remove()) {
        throw Failure(Message::tr("Cannot delete %1: %2").arg(file()).arg(entry.errorString()));
    }
    QFile::remove(menuIconFile());
}

} // namespace rw
