#pragma once

#include "ui/widgets/task_scope.h"

namespace rw {

/// What the pages have settled so far. It plans again whenever the request, the machine or the GPU changes.
class WizardState : public QObject {
    Q_OBJECT

public:
    /// What Next on the first page leads to. `Agreed` installs the recommended plan without the pages between.
    enum class Job { Install, Resume, Open, Agreed };

    /// Asks for the offerings. Failures that no page shows are shown over `window`.
    WizardState(std::shared_ptr<Backend> backend, QWidget* window);

    const std::shared_ptr<Backend>& backend() const { return m_backend; }
    /// Forgets the machine that was in use, and keeps the request. Nothing stands for this computer.
    void workOn(const std::optional<Server>& server);
    const Offerings& offerings() const { return m_offerings; }

    void askForOfferings();

    const RequestInput& input() const { return m_input; }
    const Needs& needs() const { return m_query.request.needs; }
    void setRequest(const RequestInput& input, const Request& request);
    /// Has the request worked out. Meanwhile input() is the new one, so that quick changes add up.
    void inspect(const RequestInput& input, const TaskScope::OnFailure& onFailure = {});

    const std::optional<MachineReport>& machine() const { return m_machine; }
    void setMachine(const MachineReport& report, bool isAnother);
    void setSlurmOptions(const QStringList& options);
    void chooseGpu(qsizetype index);
    void chooseOption(const QString& id) { m_query.option = id; }

    const PlanQuery& query() const { return m_query; }
    /// Whether plan() is that of all that has been chosen. Until then it is empty, or the one before.
    bool isPlanned() const { return m_isPlanned && !m_inspection.isBusy(); }
    const Plan& plan() const { return m_plan; }
    const Option& option() const { return m_plan.choose(m_query.option); }
    /// Keeps the chosen option if it is still there.
    void planAgain();

    /// What the doctor may know of a log from that environment, or from none.
    LogOrigin originOf(const Location& environment) const;

    // What the install page is to do and where, and what came of it.
    Job job = Job::Install;
    Location location;
    bool mayImportProject = false;
    bool goesOnToTrial = false; ///< One click has asked for the install and the trial.
    std::optional<Verification> verification;

signals:
    void serverChanged();
    /// About the connection, or files that were not sent.
    void noticed(rw::Status status, const rw::Message& text);
    void offered();
    void requestChanged();
    void machineChanged();
    /// Also when isPlanned() may have changed.
    void planChanged();

private:
    std::shared_ptr<Backend> m_backend;
    Offerings m_offerings;
    RequestInput m_input;
    std::optional<RequestInput> m_inspected; ///< The one that the request was made from.
    std::optional<MachineReport> m_machine;
    std::optional<Machine> m_detected; ///< The real one, also while another is planned for.
    PlanQuery m_query;
    Plan m_plan;
    bool m_isPlanned = false;
    TaskScope m_offering;
    TaskScope m_inspection;
    TaskScope m_planning;
};

} // namespace rw
