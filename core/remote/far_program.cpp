#include "core/remote/far_program.h"

#include "core/base/text.h"
#include "core/model/reachable_hosts.h"
#include "core/remote/channel.h"
#include "core/remote/program_archive.h"
#include "core/system/process/in_background.h"

namespace rw {
namespace {

constexpr int statusOfSshItself = 255;

QString farFolder() {
    return "${REPRO_WIZARD_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/repro-wizard}/programs/" + programStamp();
}

void throwIfSshFailed(const SshProcess& process, const QString& server) {
    if (process.exitStatus() == QProcess::CrashExit || process.exitCode() == statusOfSshItself) {
        const SshTrouble trouble = troubleOfSsh(process.errors(), server);
        if (trouble.mayPass) {
            throw Unreachable(trouble.text);
        }
        throw Failure(trouble.text);
    }
}

/// `system` is such as "Linux x86_64 glibc 2.31".
void requireSupportedSystem(const QString& system, const QString& server) {
    if (!system.startsWith("Linux x86_64 glibc ") || Version(system.section(' ', 3, 3)) < Version("2.17")) {
        throw Failure(
            Message::tr(
                "Repro Wizard cannot run on %1, which is %2. It needs Linux on x86-64 with glibc 2.17 or later, as in Ubuntu and CentOS 7. Export a script or an environment.yml, and use that there.")
                .arg(server)
                .arg(system));
    }
}

QCoro::Task<> uploadProgram(Ssh* ssh, const Visit* visit, Operation* operation) {
    operation->begin("program", Message::tr("Send Repro Wizard to %1").arg(ssh->name()));
    const QByteArray archive = co_await inBackground(programArchive);
    // Unpacked beside its place, so that half a program is never taken for a whole one.
    const QString script =
        "d=\"" + farFolder() +
        R"("; mkdir -p "$d.$$" && tar -xzf - -C "$d.$$" && { [ -d "$d" ] || mv "$d.$$" "$d"; }; s=$?; rm -rf "$d.$$"; exit $s)";
    SshProcess process(ssh->scriptWords(script), visit);
    process.write(archive);
    process.closeWriteChannel();
    operation->setProgress({.total = archive.size()});
    for (qint64 left = archive.size(); !process.hasEnded();) {
        co_await process.waitForNews(operation);
        operation->advance(std::exchange(left, process.bytesToWrite()) - process.bytesToWrite());
    }
    throwIfSshFailed(process, ssh->name());
    if (process.errors().contains(QRegularExpression("No space left|quota exceeded|Wrote only"))) {
        throw Failure(
            Message::tr(
                "The disk of %1 is full. Repro Wizard needs about 250 MB in your home folder there, and each environment some gigabytes. Free some space, and connect again.")
                .arg(ssh->name()));
    }
    if (process.exitCode() != 0) {
        throw Failure(Message::tr("Repro Wizard could not be unpacked on %1: %2")
                          .arg(ssh->name())
                          .arg(process.errors().section('\n', 0, 2)));
    }
    operation->end(Status::Good);
}

/// Returns what follows the greeting. What comes before it is added to `noise`.
QCoro::Task<QString> readGreeting(SshProcess* process, QByteArray greeting, QString* noise, Operation* operation) {
    for (;;) {
        while (process->canReadLine()) {
            const QByteArray line = process->readLine();
            if (line.startsWith(greeting)) {
                co_return QString::fromUtf8(line.mid(greeting.size())).simplified();
            }
            *noise = (*noise + QString::fromUtf8(line)).left(300);
        }
        if (process->hasEnded()) {
            *noise += QString::fromUtf8(process->read(300));
            co_return QString();
        }
        co_await process->waitForNews(operation);
    }
}

} // namespace

QString farProgram() {
    const QString closed =
        ReachableHosts::fromEnvironment().registriesOnly ? "env REPRO_WIZARD_REGISTRIES_ONLY=1 " : "";
    return closed + '"' + farFolder() + "/bin/repro-wizard\"";
}

QCoro::Task<std::shared_ptr<SshProcess>> reachSession(Ssh* ssh, QString session, bool rejoins, const Visit* visit,
                                                      Operation* operation) {
    const bool logsIn = !ssh->isLoggedIn();
    if (logsIn) {
        co_await ssh->prepareLogin(operation);
    }
    const QByteArray greeting = greetingOf(session);
    const QString how = rejoins ? "again" : logsIn ? "login" : "new";
    const QString script =
        QString(
            R"(echo; [ -d "%1" ] && exec %2 --serve %3 %4; echo %5 $(uname -sm) $(getconf GNU_LIBC_VERSION 2>/dev/null))")
            .arg(farFolder(), farProgram(), session, how, greeting);
    for (bool hasUploaded = false;; hasUploaded = true) {
        auto process = std::make_shared<SshProcess>(ssh->scriptWords(script), visit);
        QString noise;
        const QString answer = co_await readGreeting(process.get(), greeting, &noise, operation);
        if (answer == "ready" || answer == "gone") {
            if (logsIn && !rejoins && !noise.trimmed().isEmpty()) {
                visit->onNotice(
                    Status::Warning,
                    Message::tr(
                        "The login script on %1 printed this, which does no harm here but breaks scp and rsync: %2")
                        .arg(ssh->name())
                        .arg(noise.simplified()));
            }
            co_return answer == "ready" ? process : nullptr;
        }
        if (answer.isEmpty() || hasUploaded) {
            throwIfSshFailed(*process, ssh->name());
            throw Failure(
                Message::tr(
                    "%1 let you in, but did not start Repro Wizard. It must be Linux, with a login script that lets commands run. It printed: %2")
                    .arg(ssh->name())
                    .arg((noise + ' ' + process->errors()).simplified().right(500)));
        }
        requireSupportedSystem(answer, ssh->name());
        co_await uploadProgram(ssh, visit, operation);
    }
}

} // namespace rw
