#pragma once

#include "core/model/step.h"
#include "core/tools/tensorflow_build/build_commands.h"

namespace rw {

class SourceTree;

/// Carries a plan out as far as the wheel. Each step first looks whether its result is there, and Bazel keeps what
/// it has compiled, so this is also how a build resumes.
class WheelBuilder {
public:
    WheelBuilder(BuildPlan plan, QString folder, System system, Operation* operation);

    static QList<Step> steps();
    /// Returns the wheel's path.
    QCoro::Task<QString> build();

private:
    QCoro::Task<QString> fetchSource();
    QCoro::Task<> installTools();
    QCoro::Task<> provideBazel();
    /// Returns the first of the addresses that served the file.
    QCoro::Task<QString> download(QStringList addresses, QString file);
    void directDownloads(const SourceTree& tree);
    QCoro::Task<> configure(const SourceTree* tree);
    QCoro::Task<QString> package();
    QCoro::Task<> run(QStringList words, Message whatFailed);
    Command command(const QStringList& words) const;
    BuildCommands commands() const { return {m_plan, m_folder, m_source}; }

    BuildPlan m_plan;
    QString m_folder;
    QString m_source;
    System m_system;
    Operation* m_operation;
};

} // namespace rw
