#pragma once

#include "ui/widgets/banner.h"
#include "ui/wizard_state.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>

namespace rw {

/// Asks for a server, and connects. Unless that works, the wizard stays where it was.
class ServerDialog : public QDialog {
public:
    /// It deletes itself when closed.
    ServerDialog(WizardState& state, QWidget* parent);

    void connectNow();
    void reject() override;

private:
    WizardState& m_state;
    std::optional<Server> m_before;
    QLineEdit* m_address;
    QCheckBox* m_lend;
    Banner* m_banner;
    TaskScope m_tasks;
};

} // namespace rw
