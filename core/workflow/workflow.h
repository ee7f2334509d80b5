#pragma once

#include "core/inference/dossier.h"
#include "core/install/environment.h"
#include "core/planning/plan.h"
#include "core/planning/release_chart.h"
#include "core/resolving/lock_file.h"
#include "core/verify/report.h"

#include <future>

namespace rw {

/// The way from a machine and a request to a verified environment, shared by the window and the command line.
class Workflow : public QObject {
    Q_OBJECT

public:
    /// The user's catalog in the settings folder, if there is one, is added before `catalogFiles`.
    explicit Workflow(System system = {}, QStringList catalogFiles = {});

    /// It is read on another thread from the start, so a bad catalog file throws only here.
    const Catalog& catalog() const { return m_catalog.get(); }
    const System& system() const { return m_system; }

    QCoro::Task<> detect(Runner* runner);
    void loadMachine(const QString& profilePath);
    /// Plans for this machine as if it had `card`.
    void supposeCard(const Gpu& card);
    /// Counted as nvidia-smi counts. Throws bad input if there is no such GPU.
    void chooseGpu(qsizetype index);
    bool hasMachine() const { return m_target.has_value(); }
    bool isAnotherMachine() const { return m_isAnotherMachine; }
    const Target& target() const { return *m_target; }

    void setNeeds(const Needs& needs);
    const Needs& needs() const { return *m_needs; }
    /// Fetches and reads a folder, archive, git address, dependency file, lock or pack, and takes its needs.
    QCoro::Task<> readProject(QString given, QString revision, Runner* runner);
    /// Set while the needs are those of a lock or a pack.
    const std::optional<LockFile>& givenLock() const { return m_givenLock; }
    const Overrules& overrules() const { return m_overrules; }
    /// Weighs the project again with the student's own choices.
    void overrule(const Overrules& overrules);
    /// Whether verification may import the project's own modules.
    void allowProjectCode(bool allowed) { m_projectCodeMayRun = allowed; }

    // These need both a machine and needs.
    const Plan& plan() const { return m_plan; }
    QList<ChartCell> chart() const;
    /// Throws bad input, with the ids that there are, for an unknown one.
    void chooseOption(const QString& id);
    /// The chosen option, or else the recommended one. Throws Infeasible if there is none.
    const Option& option() const;
    /// What an environment for that option would keep.
    Record record() const;
    /// A name for the environment that is free in `folder`, or under which this same install was begun.
    QString suggestedName(const QString& folder) const;
    /// What the user should know before installing there.
    QList<Message> warnings(const Environment& environment) const;
    /// Whether install() would resume. Throws what it would refuse with.
    bool wouldResume(const Environment& environment) const;

    /// Installs the option, or resumes, then verifies.
    QCoro::Task<Report> install(Environment environment, Work* work);
    /// The same for an environment that has been begun, from its own record.
    QCoro::Task<Report> resume(Environment environment, Work* work);

signals:
    void machineChanged();
    void planChanged();

private:
    void setMachine(const Machine& machine, bool isAnother);
    void replan();
    QCoro::Task<> checkSources(Work* work);
    QCoro::Task<> checkVendorIndex(Work* work);
    QCoro::Task<Report> carryOut(Environment environment, Work* work);

    System m_system;
    std::shared_future<Catalog> m_catalog;
    Reach m_reach = Reach::fromEnvironment();
    std::optional<Machine> m_detected;
    std::optional<Target> m_target;
    bool m_isAnotherMachine = false;
    std::optional<Needs> m_needs;
    std::shared_ptr<const Survey> m_survey;
    std::optional<LockFile> m_givenLock;
    Overrules m_overrules;
    bool m_projectCodeMayRun = false;
    Plan m_plan;
    QString m_chosenOption;
};

} // namespace rw
