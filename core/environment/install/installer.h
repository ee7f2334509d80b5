#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"
#include "core/model/step.h"
#include "core/system/machine/system.h"

namespace rw {

QList<Step> installSteps(const Spec& spec);

/// Brings a claimed environment up to its record. Each step first looks whether its result is already there,
/// so this is also how an install resumes.
QCoro::Task<> installEnvironment(Environment environment, System system, Operation* operation);

/// The same, and then the checks, all written to the environment's log.
QCoro::Task<Verification> installAndVerify(Environment environment, System system, Operation* operation);

} // namespace rw
