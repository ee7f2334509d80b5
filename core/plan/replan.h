#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/reachable_hosts.h"
#include "core/model/record.h"

namespace rw {

/// Adds `amendment` to the record's request and plans that again, for the machine, GPU and device that the record is
/// for. The framework's build and Python stay unless an amendment rules them out; then the nearest that work are taken.
/// Throws if there are none, or if it contradicts an earlier amendment. Pure.
Record replan(Record record, const Amendment& amendment, const Catalog& catalog, const ReachableHosts& reach);

/// Whether `package` is the spec's framework, under any of its names.
bool namesFramework(const Spec& spec, const QString& package, const Catalog& catalog);

} // namespace rw
