#pragma once

#include "core/install/environment.h"
#include "core/process/runner.h"

namespace rw {

/// A change to an installed environment, resolved and ready to apply.
struct Amendment {
    Stack stack;
    Lock lock;
    /// One line a change: "numpy 1.24.4 → 1.23.5", "+ tqdm 4.36.1", "MPLBACKEND=Agg". Empty if nothing would change.
    QStringList difference;
};

/// Work that downloads into an environment and can be run again. It must make its ToolCommands anew each time.
using Attempt = std::function<QCoro::Task<>()>;

/// What a repair asks of the network. The workflow supplies it, so that repairs download as installs do.
struct RepairNetwork {
    /// Comes before any download. Throws ProxyFailure if the proxy does not work.
    std::function<QCoro::Task<>(Runner*)> check;
    /// Runs an attempt at `goal`, and again from the next source whenever one fails.
    std::function<QCoro::Task<>(const Attempt&, const Amendment& goal, Runner*)> download;
};

/// Resolves `wanted` with as few changes to the environment's lock as can be. The environment is not touched.
QCoro::Task<Amendment> prepareAmendment(Environment environment, Stack wanted, RepairNetwork network, Runner* runner);

/// Brings a claimed environment, with its record and lock, to the amendment. If that fails, is cancelled, or
/// `check` then throws, the former state is restored before this throws. Restoring needs no network.
QCoro::Task<> applyAmendment(Environment environment, Amendment amendment, RepairNetwork network, Runner* runner,
                             std::function<QCoro::Task<>()> check = {});

} // namespace rw
