#pragma once

#include "ui/wizard_state.h"

namespace rw {

/// Says which machine does the work, with buttons to change that.
QWidget* makeServerRow(WizardState& state);

} // namespace rw
