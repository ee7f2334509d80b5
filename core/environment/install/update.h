#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"

namespace rw {

/// A change to an environment, planned, resolved and ready to apply.
struct Update {
    Record record;
    Lock lock;
    /// One line a change: "numpy 1.24.4 → 1.23.5", "+ tqdm 4.36.1", "MPLBACKEND=Agg". Empty if nothing would change.
    QStringList difference;
    bool onlyVariables = false; ///< No package is touched, so it needs no network.
};

/// Resolves `wanted` with as few changes to the environment's lock as can be, which can run the setup.py of a package.
/// For an unfinished install nothing is resolved yet. The environment is not touched.
QCoro::Task<Update> prepareUpdate(Environment environment, Record wanted, Operation* operation);

/// Brings the environment, with its record and lock, to the update. If that fails, is cancelled, or stops the framework
/// from importing, the former state is restored before this throws. Restoring needs no network.
QCoro::Task<> applyUpdate(Environment environment, Update update, Operation* operation);

} // namespace rw
