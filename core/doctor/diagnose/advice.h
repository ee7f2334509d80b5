#pragma once

#include "core/doctor/diagnose/mechanisms.h"

namespace rw::doctor {

/// Replaces advice to run pip where that would harm the environment, or could not work with its Python.
void fitAdvice(const RuleHit& hit, Finding& finding);

} // namespace rw::doctor
