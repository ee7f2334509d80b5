#include "core/base/block_on.h"
#include "core/model/needs.h"
#include "core/packages/failover.h"
#include "core/packages/resolver.h"
#include "core/system/process/runner.h"
#include "tests/support/replay.h"

using namespace rw;
using namespace rw::test;

namespace {

const QString condaAnswer = R"({"actions": {"LINK": [{"name": "python", "version": "3.7.12", "build": "h1_0"}]}})";

/// A project of 2019 whose pins may all be loosened, the first one first.
Spec projectWith(const QStringList& requirements) {
    Spec spec{.packages = {.python = Version("3.7"), .conda = {"python=3.7"}, .flexible = true, .asOf = {2019, 9, 24}}};
    for (const QString& text : requirements) {
        spec.packages.requirements.append(parseOrExplain(text));
        spec.packages.loosenable.append(spec.packages.requirements.last().name);
    }
    return spec;
}

QCoro::Task<> runStep(Command (ToolCommands::*step)() const, Downloads downloads, Operation* operation) {
    const ToolCommands commands(downloads.spec, downloads.prefix, *operation->network);
    co_await requireSuccess((commands.*step)(), Message::verbatim("It failed."), operation);
}

} // namespace

/// Choosing versions and changing sources, against what uv and micromamba really printed.
class ResolverTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    Lock resolve(const Spec& spec, Replay& replay) const {
        Resolver resolver(spec, ToolCommands(spec, m_sandbox.path("prefix"), *replay.network), &replay);
        return blockOn(resolver.resolve());
    }

    void install(Command (ToolCommands::*step)() const, Replay& replay) const {
        const Downloads downloads{projectWith({"six"}), m_sandbox.path("prefix"),
                                  [] { return Lock{.pip = {{"six", Version("1.12.0")}}}; }};
        blockOn(withFailover([&] { return runStep(step, downloads, &replay); }, downloads, &replay));
    }

    static void giveTwoSources(Replay& replay) {
        for (const Service service : {Service::Pip, Service::Conda}) {
            replay.network->sources[service] = {Source::parse(service, "http://127.0.0.1:9/first"),
                                                Source::parse(service, "http://127.0.0.1:9/second")};
        }
    }

private slots:
    void theLeastTrustedPinWidensStepByStep() {
        Relaxer relaxer(projectWith({"numpy==1.14.6", "pandas==1.1.5"}));
        QVERIFY(relaxer.loosen(toolOutput("uv-conflict")));
        QCOMPARE(relaxer.requirements(), QStringList({"numpy==1.14.*", "pandas==1.1.5"}));
        QVERIFY(relaxer.loosen(toolOutput("uv-conflict")));
        QVERIFY(relaxer.requirements().first().startsWith("numpy>=1.14,<"));
    }

    void inAHurryAllThatIsBlamedGivesWayAtOnce() {
        Spec spec = projectWith({"numpy==1.14.6", "pandas==1.1.5", "six==1.12.0"});
        spec.packages.preferences = requirementsOf({"pytz==2019.1", "toml==0.10.0"});
        Relaxer relaxer(spec);
        QVERIFY(relaxer.loosen(toolOutput("uv-conflict"), true));
        QCOMPARE(relaxer.requirements(), QStringList({"numpy", "pandas", "six==1.12.0"}));
        QVERIFY(relaxer.constraints().isEmpty());
    }

    void aCompiledCompanionIsOfItsFrameworksTime() {
        Spec spec = projectWith({});
        spec.framework = {.name = "torch", .version = Version("1.5.1")};
        spec.packages.asOf = {2021, 11, 21};
        const ToolCommands commands(spec, m_sandbox.path("prefix"), {});
        const Addition addition{.kind = Addition::Kind::SidePackage, .name = "torch-scatter", .compiles = true};
        QVERIFY(commands.installAddition(addition, "torch-scatter", false).words.contains("torch-scatter=2020-10-18"));
        QVERIFY(!commands.installAddition(addition, "torch-scatter==2.0.9", false)
                     .words.contains("--exclude-newer-package"));
    }

    void anOldPipsDownloadsAreReadByTheirNames() {
        Spec spec = projectWith({"functools32"});
        spec.packages.python = Version("2.7");
        Replay replay;
        replay.reply("--dry-run", printing(condaAnswer));
        connect(&replay, &Operation::commandStarted, this, [&] {
            const QString folder = ToolCommands(spec, m_sandbox.path("prefix"), *replay.network).downloadsFolder();
            writeFile(folder + "/functools32-3.2.3-2.tar.gz", "a");
            writeFile(folder + "/lib-2to3-1.0.zip", "b");
        });
        const Lock lock = resolve(spec, replay);
        QCOMPARE(lock.pipVersion("functools32"), Version("3.2.3.post2"));
        QCOMPARE(lock.pipVersion("lib-2to3"), Version("1.0"));
    }

    void theDateGivesWayBeforeAPin() {
        Relaxer relaxer(projectWith({"rich>=1"}));
        for (const QDate date : {QDate(2020, 3, 24), QDate(2021, 3, 24), QDate(2023, 9, 24), QDate()}) {
            QVERIFY(relaxer.loosen(toolOutput("uv-too-early")));
            QCOMPARE(relaxer.ownDates().value("rich"), date);
            QCOMPARE(relaxer.requirements(), QStringList{"rich>=1"});
        }
    }

    void whatTheUserOrARepairAskedForNeverGivesWay() {
        Spec spec = projectWith({"pandas==1.1.5"});
        spec.packages.loosenable.clear();
        spec.packages.constraints = {parseOrExplain("numpy==1.14.6")};
        QVERIFY(Relaxer(spec).loosen(toolOutput("uv-conflict")));
        spec.packages.held = spec.packages.constraints;
        QVERIFY(!Relaxer(spec).loosen(toolOutput("uv-conflict")));
    }

    void aDeadNetworkLoosensNothing() {
        Replay replay;
        replay.reply("create --yes", printing(condaAnswer));
        replay.reply("pip compile", failing(toolOutput("uv-refused")));
        VERIFY_CONTAINS(failureOf([&] { resolve(projectWith({"six==1.12.0"}), replay); }), "could not be chosen");
        QCOMPARE(replay.commandsWith("pip compile").size(), 1);
    }

    void theLockSaysWhatWasGivenUp() {
        Replay replay;
        replay.reply("create --yes", printing(condaAnswer));
        // The first try is without a Python of its own, and loosens nothing.
        for (const char* output : {"uv-no-package", "uv-no-package", "uv-conflict"}) {
            replay.reply("pip compile", failing(toolOutput(output)));
        }
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        const Lock lock = resolve(projectWith({"numpy==1.14.6", "no-such-package-for-repro-wizard"}), replay);
        QCOMPARE(replay.commandsWith("pip compile").last().inputs.first().second, QStringList{"numpy==1.14.*"});
        QCOMPARE(lock.pip.first().sha256.size(), 2);
        QCOMPARE(lock.leftOut, QStringList{"no-such-package-for-repro-wizard"});
        VERIFY_CONTAINS(textOf(lock.notes), "numpy==1.14.6 could not be had with the rest, and became 1.16.6");
    }

    void onlyTheSourceOfTheToolThatFailedIsGivenUp() {
        Replay replay;
        giveTwoSources(replay);
        replay.reply("conda-lock.txt", failing(toolOutput("micromamba-refused")));
        install(&ToolCommands::installConda, replay);
        VERIFY_CONTAINS(replay.commands.last().environment.value("MAMBA_MIRRORED_CHANNELS"), "/second");
        QCOMPARE(replay.network->remaining(Service::Pip).size(), 2);
        VERIFY_CONTAINS(textOf(warningsOf(replay.steps())), "Moving on to the next");
    }

    void wheelsThatArrivedAreInstalledBeforeTheIndexChanges() {
        Replay replay;
        giveTwoSources(replay);
        replay.reply("pip-lock.txt", failing(toolOutput("uv-refused")));
        install(&ToolCommands::installPip, replay);
        VERIFY_CONTAINS(replay.commandsWith("--offline").first().environment.value("UV_DEFAULT_INDEX"), "/first");
        VERIFY_CONTAINS(replay.commands.last().environment.value("UV_DEFAULT_INDEX"), "/second");
    }

    void theLastSourceFailsWithEveryReason() {
        Replay replay;
        giveTwoSources(replay);
        replay.reply("conda-lock.txt", failing(toolOutput("micromamba-refused")));
        replay.reply("conda-lock.txt", failing(toolOutput("micromamba-refused")));
        const QString failure = failureOf([&] { install(&ToolCommands::installConda, replay); });
        VERIFY_CONTAINS(failure, "/first) failed");
        VERIFY_CONTAINS(failure, "/second) failed");
    }

    void aConflictChangesNoSource() {
        Replay replay;
        giveTwoSources(replay);
        replay.reply("pip-lock.txt", failing(toolOutput("uv-conflict")));
        QCOMPARE(failureOf([&] { install(&ToolCommands::installPip, replay); }), "It failed.");
        QCOMPARE(replay.commands.size(), 1);
    }
};

QTEST_GUILESS_MAIN(ResolverTest)
#include "resolver_test.moc"
