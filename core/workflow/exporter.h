#pragma once

#include "core/exports/formats.h"
#include "core/workflow/workflow.h"

namespace rw {

/// The workflow's chosen option for the workflow's machine, installed nowhere. With `resolved` its exact versions are
/// chosen, which can run package code, and a plan without options throws Infeasible.
QCoro::Task<Blueprint> blueprintOfPlan(Workflow* workflow, QString name, bool resolved, Work* work);

/// Writes the pack at `path`. A plan is first installed in the cache, so that a pack is known to install.
QCoro::Task<> makePack(Blueprint blueprint, QString path, System system, Work* work);

} // namespace rw
