#include "core/environment/verify/checks.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/activation.h"
#include "core/network/settings_file.h"
#include "core/system/process/project_view.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

using namespace std::chrono_literals;

Message whyItFailed(const ProcessResult& result, const QString& lastException) {
    if (result.end != ProcessResult::End::Exited) {
        return result.explanation();
    }
    const QString said = lastException.isEmpty() ? result.tail().value(result.tail().size() - 1) : lastException;
    return Message::sentences({result.explanation(), Message::verbatim(said.left(400))});
}

/// The CUDA libraries that pip brought, by the names under which they are loaded.
QStringList bundledLibraries(const Environment& environment) {
    static const QRegularExpression soname(R"(\Alib(cudart|cublas|cudnn)\.so\.\d+(\.0)?\z)");
    return QDir(cudaLinksFolder(environment)).entryList(QDir::Files).filter(soname);
}

} // namespace

Checks::Checks(Environment environment, Contents contents, Operation* operation, std::chrono::seconds timeLimit)
    : m_environment(std::move(environment)), m_contents(std::move(contents)), m_operation(operation),
      m_timeLimit(timeLimit) {
    if (!m_scratch.isValid()) {
        throw Failure(
            Message::tr("Cannot create the folder %1: %2").arg(QDir::tempPath()).arg(m_scratch.errorString()));
    }
    for (const QFileInfo& probe : QDir(":/probes").entryInfoList(QDir::Files)) {
        writeFile(m_scratch.filePath("probes/" + probe.fileName()), readFile(probe.filePath()));
    }
}

QList<Checks::Check> Checks::listFor(const Record& record) {
    const Spec& spec = record.spec;
    QList<Check> list;
    const auto add = [&](const QString& id, const Message& title, Lane lane, const decltype(Check::start)& start) {
        list.append({{.id = id, .title = title, .isCheck = true}, lane, start});
    };
    add("versions", Message::tr("Package versions"), Lane::Beside, &Checks::versions);
    if (!spec.framework.module.isEmpty() || !spec.checks.imports.isEmpty()) {
        add("imports", Message::tr("Imports"), Lane::Beside, &Checks::imports);
    }
    if (spec.runtime.device == Device::Gpu) {
        add("libraries", Message::tr("CUDA libraries load"), Lane::Beside, &Checks::libraries);
        add("gpu-compute", Message::tr("GPU results match the CPU's"), Lane::Card,
            [](Checks* checks) { return checks->compute(Device::Gpu); });
    }
    if (!spec.framework.module.isEmpty()) {
        // Without a card or a recipe's commands, the other lane has little to do.
        const bool isCardLaneBusy = spec.runtime.device == Device::Gpu || !spec.checks.commands.isEmpty();
        add("cpu-compute", Message::tr("Computes on the CPU"), isCardLaneBusy ? Lane::Beside : Lane::Card,
            [](Checks* checks) { return checks->compute(Device::Cpu); });
    }
    if (!spec.checks.packageModules.isEmpty() || !spec.checks.essential.isEmpty() ||
        !record.request.namedPackages().isEmpty()) {
        add("project-packages", Message::tr("The packages that it needs"), Lane::Beside, &Checks::projectPackages);
    }
    if (!spec.local.code.modules.isEmpty()) {
        add("project-code", Message::tr("The project's own modules"), Lane::Card, &Checks::projectCode);
    }
    int number = 0;
    for (const CommandCheck& command : spec.checks.commands) {
        add("recipe-" + QString::number(++number), command.title, Lane::Card,
            [command](Checks* checks) { return checks->recipeCommand(command); });
    }
    if (spec.runtime.device == Device::Gpu) {
        // It times the CPU too, so nothing may run beside it.
        add("gpu-speed", Message::tr("GPU speed-up"), Lane::Alone, &Checks::speed);
    }
    return list;
}

QCoro::Task<CheckResult> Checks::run(Check check) {
    try {
        co_return co_await check.start(this);
    } catch (const Failure& failure) {
        if (failure.kind == Failure::Kind::Cancelled) {
            throw;
        }
        // A check that cannot be run here says nothing against the environment.
        CheckResult failed{failure.kind == Failure::Kind::Infeasible ? Status::Skipped : Status::Bad, failure.message};
        if (!failure.output.isEmpty()) {
            failed.tracebacks.append(failure.output);
        }
        co_return failed;
    }
}

QCoro::Task<> Checks::execute(QStringList words, std::chrono::seconds limit, const ProjectView* view) {
    Command command = m_environment.command(words, networkOf(m_operation));
    command.folder = m_scratch.path();
    command.timeLimit = m_timeLimit == 0s ? limit : m_timeLimit;
    // Without the fault handler, a crash in a native library prints nothing at all.
    command.environment.insert("PYTHONFAULTHANDLER", "1");
    command.environment.insert("PYTHONUNBUFFERED", "1");
    command.environment.remove("PYTHONDONTWRITEBYTECODE"); // Each check would compile the framework again.
    command.environment.remove("PYTHONPATH");              // It could stand in for what the environment lacks.
    // TensorFlow's exceptions run to hundreds of lines, so the whole output is searched for the one that names it.
    static const QRegularExpression exception(R"(\A[\w.]*(Error|Exception)(:|\z))");
    command = view == nullptr ? command : view->wrap(command);
    const ProcessResult result = co_await runCommand(command, m_operation);
    const QString output = result.logText();
    if (!result.succeeded()) {
        const QStringList exceptions = output.split('\n').filter(exception);
        throw Failure(whyItFailed(result, exceptions.value(exceptions.size() - 1)), Failure::Kind::Failed, output);
    }
}

QCoro::Task<Field> Checks::probe(QString name, QStringList arguments, std::chrono::seconds limit,
                                 const ProjectView* view) {
    const QString resultPath = m_scratch.filePath("probe-result.json");
    QFile::remove(resultPath);
    const QStringList words = QStringList{"python", "probes/probe_" + name + ".py"} + arguments;
    co_await execute(words, limit, view);
    const Field result = Field::foreign(readIfPresent(resultPath), name);
    if (!result.exists()) {
        throw Failure(Message::tr("The check ended without a result."));
    }
    co_return result;
}

QCoro::Task<CheckResult> Checks::imports() {
    const QStringList modules = m_spec.framework.module.split(' ', Qt::SkipEmptyParts) + m_spec.checks.imports;
    co_await probe("imports", modules, 600s);
    co_return CheckResult{Status::Good, Message::verbatim(modules.join(", "))};
}

QCoro::Task<CheckResult> Checks::libraries() {
    const QStringList names =
        m_spec.framework.libraries.isEmpty() ? bundledLibraries(m_environment) : m_spec.framework.libraries;
    if (names.isEmpty()) {
        co_return CheckResult{Status::Skipped,
                              Message::tr("They are built into the framework, which has been imported.")};
    }
    const QMap<QString, QString> errors = (co_await probe("libraries", names, 300s))["errors"].textMap();
    if (!errors.isEmpty()) {
        co_return CheckResult{Status::Bad,
                              Message::tr("Cannot load %1: %2").arg(errors.keys().join(", ")).arg(errors.first())};
    }
    co_return CheckResult{Status::Good, Message::verbatim(names.join(", "))};
}

QCoro::Task<CheckResult> Checks::compute(Device device) {
    const QStringList arguments{m_spec.framework.module, nameOf(device), "compare"};
    const bool compilesFirst = device == Device::Gpu && m_spec.runtime.compilesOnFirstUse;
    const Field result = co_await probe("compute", arguments, compilesFirst ? 3600s : 600s);
    const QString status = result["status"].text();
    const QString error = result["error"].exists() ? QString::number(result["error"].number(), 'g', 2) : "?";
    const QMap<QString, Message> operations{{"convolution", Message::tr("convolution")},
                                            {"step", Message::tr("training step")}};
    const Message operation = operations.value(result["operation"].textOr(), Message::tr("matrix product"));
    if (status == "ok") {
        const Message agree =
            result["trained"].flagOr()
                ? Message::tr(
                      "A matrix product, a convolution and a training step agree with NumPy (relative error %1).")
                : Message::tr("A matrix product and a convolution agree with NumPy (relative error %1).");
        co_return CheckResult{Status::Good, agree.arg(error)};
    }
    if (status == "no-device") {
        co_return CheckResult{
            Status::Warning,
            Message::tr(
                "The framework finds no GPU. Check the driver with \"repro-wizard detect\"; on a cluster, verify on a GPU node.")};
    }
    if (status == "no-adapter") {
        co_return CheckResult{Status::Skipped, Message::tr("The wizard has no computing test for this framework.")};
    }
    const Message problem =
        status == "not-finite"
            ? Message::tr("The %1 gave NaN or infinity.").arg(operation)
            : Message::tr("The %1 gave wrong numbers (relative error %2).").arg(operation).arg(error);
    co_return CheckResult{
        Status::Bad, Message::sentences(
                         {problem, Message::tr("Do not trust results from this environment; choose another option.")})};
}

QCoro::Task<CheckResult> Checks::speed() {
    const QStringList arguments{m_spec.framework.module, "gpu", "speed"};
    const Field result = co_await probe("compute", arguments, 600s);
    const double factor = result["cpu_seconds"].number() / std::max(result["gpu_seconds"].number(), 1e-9);
    const Message measured = Message::tr("%1 times the CPU's speed on a matrix product, start-up excluded.")
                                 .arg(QString::number(factor, 'f', 1));
    if (factor < 1) {
        co_return CheckResult{Status::Warning,
                              Message::sentences({measured, Message::tr("Another program may be using the GPU.")})};
    }
    co_return CheckResult{Status::Good, measured};
}

QCoro::Task<CheckResult> Checks::recipeCommand(CommandCheck check) {
    bool seen = check.expect.isEmpty();

    const QObject listener;
    QObject::connect(m_operation, &Operation::logged, &listener,
                     [&](const QStringList& lines) { seen = seen || !lines.filter(check.expect).isEmpty(); });
    co_await execute(check.command, std::chrono::seconds(check.seconds));
    co_return seen ? CheckResult()
                   : CheckResult{Status::Bad, Message::tr("It ran, but did not print \"%1\".").arg(check.expect)};
}

} // namespace rw
