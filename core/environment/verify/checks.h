#pragma once

#include "core/base/status.h"
#include "core/environment/environment.h"
#include "core/system/process/runner.h"

#include <QTemporaryDir>

#include <functional>

namespace rw {

class ProjectView;

struct CheckResult {
    Status status = Status::Good;
    Message detail;
    QStringList tracebacks; ///< For the doctor.
    QStringList missing;    ///< Packages that are needed, and cannot be imported.
};

/// The line of a traceback that names its exception.
QString exceptionIn(const QString& traceback);

/// Runs the probes and the recipe's commands in an environment, and reads their results.
class Checks {
public:
    /// Two programs on one card can starve each other of memory, so all that may compute there share a lane.
    enum class Lane { Card, Beside, Alone };

    struct Check {
        Step step;
        Lane lane = Lane::Card;
        std::function<QCoro::Task<CheckResult>(Checks*)> start;
    };

    /// Those that apply to `spec`, in the order in which they are shown.
    static QList<Check> listFor(const Record& record);

    /// The environment may be a foreign one, which `contents` then describes.
    Checks(Environment environment, Contents contents, Operation* operation, std::chrono::seconds timeLimit);

    /// A check that fails gives a result. Only a cancel throws.
    QCoro::Task<CheckResult> run(Check check);
    /// The traceback of each of these installed packages that does not import.
    QCoro::Task<QMap<QString, QString>> failingImports(QStringList packages, bool afterFramework);

private:
    QCoro::Task<CheckResult> versions();
    QCoro::Task<CheckResult> imports();
    QCoro::Task<CheckResult> libraries();
    QCoro::Task<CheckResult> compute(Device device);
    QCoro::Task<CheckResult> speed();
    QCoro::Task<CheckResult> recipeCommand(CommandCheck check);
    QCoro::Task<CheckResult> projectPackages();
    QCoro::Task<CheckResult> projectCode();
    /// Modules by name, or with a `searchPath` the project's files. Returns the traceback of each that fails.
    QCoro::Task<QMap<QString, QString>> importEach(QStringList modules, QStringList searchPath, QString framework);

    QCoro::Task<> execute(QStringList words, std::chrono::seconds limit, const ProjectView* view = nullptr);
    QCoro::Task<Field> probe(QString name, QStringList arguments, std::chrono::seconds limit,
                             const ProjectView* view = nullptr);

    Environment m_environment;
    Contents m_contents;
    const Spec& m_spec = m_contents.record.spec;
    Operation* m_operation;
    std::chrono::seconds m_timeLimit;
    QTemporaryDir m_scratch;
};

} // namespace rw
