#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"
#include "core/model/report.h"

namespace rw {

QList<Step> verificationSteps(const Record& record);

/// All of a verification but its report.
Verification withoutChecks(const Environment& environment, const Contents& contents);

/// Runs the checks, two at a time and each in its own process under its own time limit. Those listed after one that
/// fails count as skipped.
/// A `timeLimit` other than zero replaces each check's own.
QCoro::Task<Verification> verifyEnvironment(Environment environment, Operation* operation,
                                            std::chrono::seconds timeLimit = {});

/// The same for any prefix, which `contents` describes. It writes nothing there.
QCoro::Task<Verification> verifyContents(Environment environment, Contents contents, Operation* operation,
                                         std::chrono::seconds timeLimit = {});

} // namespace rw
