#pragma once

#include "core/environment/runs/run_folder.h"
#include "core/system/machine/system.h"

/// Watches a lasting run from outside. Nothing is put into its Python, so it computes just as it would in a terminal.
namespace rw {

/// Up to a megabyte. Only a run that has ended gives a last line that has no line end.
RunOutput readRunOutput(const RunFolder& folder, qint64 offset);

/// Nothing without a GPU, or once the run has ended.
QCoro::Task<std::optional<GpuUse>> measureGpuUse(RunFolder folder, System system, Operation* operation);

} // namespace rw
