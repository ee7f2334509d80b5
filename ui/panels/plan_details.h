#pragma once

#include "core/model/installation.h"

#include <QVBoxLayout>

namespace rw {

/// Fills `column` with all that an install does: the conda and pip lines for it, its changes to code, and one click
/// away the wizard's own commands. `spec` is the option's, or that of an install that is resumed.
void showPlanDetails(QVBoxLayout* column, const Option& option, const Spec& spec, const InstallPreview& preview);

} // namespace rw
