#include "ui/wizard_state.h"

namespace rw {

WizardState::WizardState(std::shared_ptr<Backend> backend, QWidget* window)
    : QObject(window), m_backend(std::move(backend)), m_offering(m_backend, window), m_inspection(m_backend, window),
      m_planning(m_backend, window) {
    connect(&m_inspection, &TaskScope::busyChanged, this, &WizardState::planChanged);
    connect(&m_planning, &TaskScope::busyChanged, this, &WizardState::planChanged);
    askForOfferings();
}

void WizardState::workOn(const std::optional<Server>& server) {
    m_backend->visit.server = server;
    m_planning.abandon();
    m_machine.reset();
    m_detected.reset();
    m_isPlanned = false;
    askForOfferings();
    emit serverChanged();
    emit planChanged();
}

void WizardState::setSlurmOptions(const QStringList& options) {
    if (m_query.machine.slurm) {
        m_query.machine.slurm->options = options;
    }
}

void WizardState::askForOfferings() {
    m_offering.start(call(&Backend::offerings), [this](const Offerings& all) {
        m_offerings = all;
        emit offered();
    });
}

void WizardState::setRequest(const RequestInput& input, const Request& request) {
    m_inspected = m_input = input;
    m_query.request = request;
    m_query.option.clear();
    planAgain();
    m_inspection.abandon();
    emit requestChanged();
}

void WizardState::inspect(const RequestInput& input, const TaskScope::OnFailure& onFailure) {
    m_input = input;
    m_inspection.start(
        call(&Backend::inspect, input), [this, input](const Request& request) { setRequest(input, request); },
        [this, onFailure](const Failure& failure) {
            m_input = m_inspected.value_or(RequestInput());
            if (!onFailure) {
                throw Failure(failure);
            }
            onFailure(failure);
        });
}

void WizardState::setMachine(const MachineReport& report, bool isAnother) {
    m_machine = report;
    if (!isAnother) {
        m_detected = report.machine;
    }
    m_query = {m_query.request, report.machine, isAnother};
    planAgain();
    emit machineChanged();
}

void WizardState::chooseGpu(qsizetype index) {
    m_query.gpu = index;
    m_query.option.clear();
    planAgain();
}

void WizardState::planAgain() {
    if (!m_machine || !m_inspected) {
        return;
    }
    m_isPlanned = false;
    PlanQuery open = m_query;
    open.option.clear();
    m_planning.start(call(&Backend::plan, open), [this](const Plan& made) {
        m_plan = made;
        m_isPlanned = true;
        if (m_plan.option(m_query.option) == nullptr) {
            m_query.option.clear();
        }
    });
}

LogOrigin WizardState::originOf(const Location& environment) const {
    if (environment.hasRecord || environment.isForeign) {
        return {environment.prefix, m_detected};
    }
    return {QString(), m_machine ? std::optional(m_machine->machine) : std::nullopt};
}

} // namespace rw
