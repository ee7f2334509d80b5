#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"
#include "core/model/packages.h"

namespace rw {

/// A change to an environment, planned, resolved and ready to apply.
struct Update {
    Contents from;
    Contents to;
    /// Its difference has one line a change: "numpy 1.24.4 → 1.23.5", "+ tqdm 4.36.1", "MPLBACKEND=Agg".
    Change change;
    bool onlyRecord = false;   ///< No package is touched, so it needs no network.
    bool undoes = false;       ///< It takes the latest change out of the history, in place of adding one.
    QStringList mustImport;    ///< Packages that must import afterwards.
    QList<FileEdit> madeEdits; ///< Edits by hand that become patches, for the journal.
};

/// Resolves `wanted` with as few changes to `from` as can be, which can run the setup.py of a package. The `limits`
/// never give way. For an unfinished install nothing is resolved yet. The environment is not touched.
QCoro::Task<Update> prepareUpdate(Environment environment, Contents from, Record wanted, QList<Requirement> limits,
                                  Operation* operation);

/// The lines of a difference, from what is really installed.
QStringList differenceOf(const Environment& environment, const Contents& from, const Contents& to);

/// The update that undoes the latest change. Throws bad input if there is none.
Update undoingUpdate(const Environment& environment);

/// Brings the environment, with its record and lock, to the update, and returns the change as its history has it. If
/// that fails, is cancelled, or stops a package from importing, the former state is restored before this throws.
/// Restoring needs no network.
QCoro::Task<Change> applyUpdate(Environment environment, Update update, Operation* operation);

} // namespace rw
