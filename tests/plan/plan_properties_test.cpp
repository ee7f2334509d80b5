#include "core/knowledge/required_needs.h"
#include "core/plan/planner.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

using namespace rw;
using namespace rw::test;

/// Plans every release in the catalog for many random machines, and checks each option against the catalog's
/// rows without using the planner's own rule.
class PlanPropertiesTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = Catalog::load();
    QRandomGenerator m_random{20170612};

    QString pick(const QString& choices) {
        const QStringList all = choices.split(' ');
        return all[m_random.bounded(all.size())];
    }

    Machine randomMachine() {
        Machine machine = machineWith(
            pick("card card card card card card "),
            pick("2.1 3.0 3.5 3.7 5.0 5.2 6.0 6.1 7.0 7.5 8.0 8.6 8.9 9.0 10.0 12.0 15.0 "),
            pick("384.81 396.26 410.48 418.67 440.33 450.80.02 452.39 470.57 525.60.13 535.104 560.94 580.65 610.43 "));
        machine.wsl = pick("0 0 0 1 2 2 2").toInt();
        machine.glibc = Version(pick("2.12 2.17 2.27 2.27 2.31 2.31 2.35 2.39"));
        machine.arch = m_random.bounded(12) == 0 ? "aarch64" : "x86_64";
        machine.avx = machine.arch == "x86_64" && m_random.bounded(10) != 0;
        return machine;
    }

    static bool hasCode(const QList<Version>& code, const Version& capability) {
        return std::ranges::any_of(
            code, [&](const Version& each) { return each <= capability && each.part(0) == capability.part(0); });
    }

    /// The first limit that installing `build` as `option` breaks; null if none.
    const char* brokenLimit(const Option& option, const Build& build, const Release& release,
                            const Machine& machine) const {
        if (build.arch != machine.arch || (build.needsAvx && !machine.avx)) {
            return "processor";
        }
        if (machine.glibc < build.glibc || (!build.glibcBelow.isNull() && machine.glibc >= build.glibcBelow)) {
            return "glibc";
        }
        if (!(build.pythons.isEmpty() ? release.pythons : build.pythons).contains(option.spec.packages.python)) {
            return "Python";
        }
        if (option.spec.runtime.device == Device::Cpu) {
            return build.runsOnCpu ? nullptr : "needs a GPU";
        }
        if (machine.gpus.isEmpty() || machine.wsl == 1 || build.cuda != option.spec.framework.cuda) {
            return "no GPU";
        }
        const Toolkit& toolkit = *m_catalog.toolkit(build.cuda);
        if (machine.driver < (machine.wsl == 2 ? toolkit.windowsDriver : toolkit.linuxDriver)) {
            return "driver";
        }
        const Version& capability = machine.gpus[0].capability;
        if (capability.isNull()) {
            return option.verdict == Verdict::Unknown ? nullptr : "confident of an unknown GPU";
        }
        const Cudnn* cudnn = m_catalog.cudnn(build.cudnn, build.cuda);
        if (!hasCode(toolkit.machineCode, capability) ||
            (cudnn != nullptr && !hasCode(cudnn->machineCode, capability))) {
            return "library architecture";
        }
        const bool hasPtx = std::ranges::any_of(build.ptx, [&](const Version& ptx) { return ptx <= capability; });
        const bool unlisted = build.machineCode.isEmpty() && option.verdict == Verdict::Unknown;
        return hasCode(build.machineCode, capability) || (hasPtx && option.verdict != Verdict::Supported) || unlisted
                   ? nullptr
                   : "framework architecture";
    }

    const char* brokenLimit(const Option& option, const Machine& machine) const {
        const Framework& framework = *m_catalog.framework(option.spec.framework.name);
        const Release& release =
            *std::ranges::find(framework.releases, option.spec.framework.version, &Release::version);
        const Requirement installed = option.spec.packages.requirements.first();
        const char* broken = "no such build";
        for (const Build& build : framework.builds) {
            if (broken != nullptr && build.releases.admits(release.version) && build.package == installed.name &&
                build.index == option.spec.framework.index && build.local == installed.specifier.pinned()->local()) {
                broken = brokenLimit(option, build, release, machine);
            }
        }
        return broken;
    }

private slots:
    void noOptionBreaksALimitAndThereIsAlwaysAWayOrAReason() {
        constexpr int machinesPerRelease = 40;
        int plans = 0;
        int gpuOptions = 0;
        for (const Framework& framework : m_catalog.frameworks()) {
            for (const Release& release : framework.releases) {
                for (int round = 0; round < machinesPerRelease; ++round, ++plans) {
                    const Machine machine = randomMachine();
                    const ReachableHosts reach{.registriesOnly = m_random.bounded(3) == 0};
                    const QString python = pick("python python python python python==2.7 python==3.6 python>=3.8");
                    const Needs needs = needsFromRequirements(
                        requirementsOf({framework.name + "==" + release.version.text(), python}), m_catalog);
                    const Plan plan = makePlan({m_catalog, needs, {machine}, reach});
                    const auto where = [&] {
                        return needs.title.text().toUtf8() + jsonText(toJson(machine)).simplified();
                    };

                    const bool hasCpuRoute = std::ranges::any_of(
                        plan.options, [](const Option& o) { return o.spec.runtime.device == Device::Cpu; });
                    QVERIFY2(hasCpuRoute || !plan.advice.isEmpty(), where());
                    QVERIFY2(!plan.requested.reasons.isEmpty(), where());
                    for (const Option& option : plan.options) {
                        const char* broken = brokenLimit(option, machine);
                        QVERIFY2(broken == nullptr, option.id.toUtf8() + ": " + broken + ": " + where());
                        QVERIFY2(reach.allows(option.spec.framework.index) && plan.option(option.id) == &option,
                                 where());
                        // The verdict is on the makers' own builds.
                        QVERIFY2(option.id != "gpu" || plan.requested.verdict != Verdict::Unsupported ||
                                     option.spec.takesFrameworkFromConda(),
                                 where());
                        gpuOptions += option.spec.runtime.device == Device::Gpu ? 1 : 0;
                    }
                }
            }
        }
        qInfo("%d plans with %d GPU options", plans, gpuOptions);
        QVERIFY(gpuOptions > plans / 10);
    }
};

QTEST_GUILESS_MAIN(PlanPropertiesTest)
#include "plan_properties_test.moc"
