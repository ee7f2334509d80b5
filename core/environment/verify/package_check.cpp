// The check that the environment holds what its lock says.

#include "core/base/json.h"
#include "core/environment/hand_changes.h"
#include "core/environment/package_files.h"
#include "core/environment/verify/checks.h"
#include "core/system/process/in_background.h"

namespace rw {
namespace {

QString anyLostFile(const Environment& environment, const InstalledPackages& installed) {
    QStringList lost;
    std::ranges::transform(condaRecordsIn(environment), std::back_inserter(lost), firstLostCondaFile);
    for (const InstalledPackage& package : installed.python()) {
        if (package.origin != InstalledPackage::Origin::Conda) {
            lost.append(firstLostFile(filesOfPipPackage(package.metadata)));
        }
    }
    lost.removeAll(QString());
    return lost.value(0);
}

CheckResult judgeForeign(const Environment& environment, const Version& python) {
    const InstalledPackages installed(environment);
    QList<Message> problems = installed.conflicts().mid(0, 5);
    if (const QString lost = anyLostFile(environment, installed); !lost.isEmpty()) {
        problems.append(Message::tr("Packages have lost files, such as %1.").arg(lost));
    }
    if (problems.isEmpty()) {
        return {Status::Good, Message::tr("Python %1 and %2 packages, which fit together.")
                                  .arg(python.text())
                                  .arg(installed.python().size())};
    }
    return {Status::Warning, Message::sentences(problems)};
}

CheckResult judgeOurs(const Environment& environment, const Contents& contents, const Version& python) {
    const Spec& spec = contents.record.spec;
    for (const Addition& addition : spec.packages.additions) {
        if (addition.kind == Addition::Kind::Folder && contents.lock.added(addition.name) != nullptr &&
            !QFileInfo::exists(addition.source)) {
            return {
                Status::Bad,
                Message::tr(
                    "%1 is installed from %2, which is gone. If you have moved the project, install it again from its new place, into this environment.")
                    .arg(addition.name)
                    .arg(addition.source)};
        }
    }
    const InstalledPackages installed(environment);
    if (const QString lost = anyLostFile(environment, installed); !lost.isEmpty()) {
        return {Status::Bad, Message::sentences({Message::tr("Packages have lost files, such as %1.").arg(lost),
                                                 Message::tr("Install again to restore them.")})};
    }
    const HandChanges changes = handChanges(environment, contents, installed);
    const QStringList edited = pathsOf(handEdits(environment, spec.patches, installed));
    if (changes.difference.isEmpty() && edited.isEmpty()) {
        return {
            Status::Good,
            Message::tr("Python %1 and %2 pip packages, as locked.").arg(python.text()).arg(contents.lock.pip.size())};
    }
    const bool isEssential =
        !changes.removed.isEmpty() ||
        std::ranges::count(changes.moved, spec.frameworkPackage().name, &InstalledPackage::name) > 0;
    return {isEssential ? Status::Bad : Status::Warning,
            Message::sentences(
                {Message::tr("Changed since the install: %1.").arg((changes.difference + edited.mid(0, 10)).join(", ")),
                 changes.moved.isEmpty() && changes.removed.isEmpty() ? Message()
                                                                      : Message::tr("Install again to restore them."),
                 Message::tr("To take the changes into the lock, keep them.")})};
}

} // namespace

QCoro::Task<CheckResult> Checks::versions() {
    const Field found = co_await probe("versions", {}, std::chrono::minutes(2));
    const Version python = found["python"].version();
    if (python.series() != m_spec.packages.python.series()) {
        co_return CheckResult{
            Status::Bad,
            Message::tr("Python is %1, and should be %2.").arg(python.text()).arg(m_spec.packages.python.text())};
    }
    const auto judge = [&] {
        return m_environment.isForeign() ? judgeForeign(m_environment, python)
                                         : judgeOurs(m_environment, m_contents, python);
    };
    co_return co_await inBackground(judge);
}

} // namespace rw
