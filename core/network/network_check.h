#pragma once

#include "core/model/operation.h"
#include "core/model/source_check.h"

namespace rw {

// A proxy that does not work is found within seconds. The user is asked whether this job may go without it; if not,
// these throw a Failure whose culprit is the proxy.

/// Returns what to warn of.
QCoro::Task<QList<Message>> requireProxies(Operation* operation);
QCoro::Task<> requireProxyForClone(QString url, Operation* operation);
/// The step before any download: checks the proxy, and passes over chosen sources that do not answer.
/// With neither a proxy nor a chosen source there is no such step.
QCoro::Task<> checkNetwork(Operation* operation);

/// Only reports, and changes nothing.
QCoro::Task<SourceReport> reportOnSources(NetworkSettings settings, SourceCheck check, Operation* operation);

/// "The source of pip packages (NAME) failed."
Message sourceFailed(Service service, const Source& source);
Message movingOn(Service service, const NetworkSettings& settings);

} // namespace rw
