#include "core/machine/system.h"

#include "core/base/files.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fnmatch.h>

namespace rw {
namespace {

/// Mount points of Windows drives by drive letter. wsl.conf can move them away from /mnt.
QMap<QChar, QString> windowsDrives(const System& system) {
    static const QRegularExpression mount(R"(^(\S+) (\S+) (?:9p|drvfs|virtiofs) (\S+))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression drive(R"((?:^|path=)([A-Za-z]):)");
    QMap<QChar, QString> drives;
    for (const auto& line : mount.globalMatch(system.read("/proc/mounts"))) {
        if (const auto letter = drive.match(line.captured(1) + ' ' + line.captured(3)); letter.hasMatch()) {
            drives.insert(letter.captured(1).toLower().front(), line.captured(2));
        }
    }
    for (const QString& folder : system.list("/mnt", "[a-z]")) {
        drives.insert(folder.back(), drives.value(folder.back(), folder));
    }
    return drives;
}

} // namespace

QString System::read(const QString& path) const {
    return QString::fromUtf8(readIfPresent(root + path));
}

QStringList System::list(const QString& folder, const QString& pattern) const {
    QStringList paths;
    // QDir's own filters would compile a regular expression for each call.
    for (const auto& entry : QDirListing(root + folder)) {
        if (fnmatch(qPrintable(pattern), qPrintable(entry.fileName()), FNM_CASEFOLD) == 0 && entry.exists()) {
            paths.append(folder + '/' + entry.fileName());
        }
    }
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QString System::findProgram(const QString& name, const QStringList& firstFolders) const {
    QStringList folders;
    for (const QString& folder : firstFolders + environment.value("PATH", "/usr/bin").split(':', Qt::SkipEmptyParts)) {
        folders.append(root + folder);
    }
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

Command System::query(const QStringList& words) const {
    Command command{.words = words, .environment = environment, .timeLimit = timeLimit, .capturesOutput = true};
    command.environment.insert("LC_ALL", "C");
    return command;
}

int System::wslVersion() const {
    const QString kernel = read("/proc/sys/kernel/osrelease");
    if (kernel.contains("microsoft") || kernel.contains("WSL2")) {
        return 2;
    }
    if (kernel.contains("-Microsoft")) {
        return 1;
    }
    // A custom kernel, which only WSL 2 can have, may be called anything.
    const bool hasInterop = !list("/proc/sys/fs/binfmt_misc", "WSLInterop*").isEmpty();
    return hasInterop || QFileInfo::exists(root + "/run/WSL") ? 2 : 0;
}

std::optional<qint64> System::freeWindowsBytes() const {
    const QString drive = wslVersion() == 0 ? QString() : windowsDrives(*this).value('c');
    const qint64 free = drive.isEmpty() ? -1 : freeBytes(root + drive);
    return free < 0 ? std::nullopt : std::optional(free);
}

bool System::isOnWindowsDrive(const QString& path) const {
    return wslVersion() != 0 && std::ranges::any_of(windowsDrives(*this), [&](const QString& drive) {
               return (path + '/').startsWith(drive + '/');
           });
}

} // namespace rw
