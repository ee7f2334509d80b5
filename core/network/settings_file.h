#pragma once

#include "core/model/operation.h"

namespace rw {

/// Throws bad input if the file is damaged, since guessing could bypass a proxy.
NetworkSettings savedNetworkSettings();
/// Returns the file.
QString saveNetworkSettings(const NetworkSettings& settings);

/// The job's own settings, which are the saved ones unless it was given others.
NetworkSettings& networkOf(Operation* operation);

} // namespace rw
