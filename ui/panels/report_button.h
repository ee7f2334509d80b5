#pragma once

#include "ui/wizard_state.h"

#include <QPushButton>

namespace rw {

/// Saves what a teacher or a forum needs to know of the failure in `log`, without user names and secrets.
QPushButton* makeReportButton(WizardState& state, const std::function<QString()>& log);

} // namespace rw
