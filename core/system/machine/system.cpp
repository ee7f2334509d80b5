#include "core/system/machine/system.h"

#include "core/base/files.h"
#include "core/base/wsl.h"
#include "core/system/process/runner.h"

#include <QDir>
#include <QDirListing>
#include <QStandardPaths>

#include <fnmatch.h>

namespace rw {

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

int System::wslVersion() const {
    return Wsl{root}.version();
}

std::optional<qint64> System::freeWindowsBytes() const {
    const QString drive = wslVersion() == 0 ? QString() : Wsl{root}.drives().value('c');
    const qint64 free = drive.isEmpty() ? -1 : freeBytes(root + drive);
    return free < 0 ? std::nullopt : std::optional(free);
}

bool System::isOnWindowsDrive(const QString& path) const {
    return wslVersion() != 0 && std::ranges::any_of(Wsl{root}.drives(), [&](const QString& drive) {
               return (path + '/').startsWith(drive + '/');
           });
}

QCoro::Task<ProcessResult> ask(System system, QStringList words, Operation* operation) {
    Command command{
        .words = words, .environment = system.environment, .timeLimit = system.timeLimit, .capturesOutput = true};
    command.environment.insert("LC_ALL", "C");
    const ProcessResult result = co_await runCommand(command, operation);
    if (system.onAnswer) {
        system.onAnswer(words, result);
    }
    co_return result;
}

} // namespace rw
