#pragma once

#include "core/machine/assessment.h"
#include "core/machine/system.h"
#include "core/network/speed.h"
#include "core/process/steps.h"

namespace rw {

/// One fact for each proxy that an install would go through, or one that says there is none.
QCoro::Task<QList<Fact>> proxyFacts(NetworkSettings settings, System system, Runner* runner);
QList<Fact> speedFacts(const QList<Measurement>& measurements, Service service);

/// These throw ProxyFailure within seconds if a proxy that would be used does not work. None bypasses it.
QCoro::Task<QList<Message>> requireProxies(System system, Runner* runner);
QCoro::Task<> requireProxyForClone(QString url, System system, Runner* runner);

/// Checks the proxy, and passes over chosen sources that do not answer. Returns what to warn of.
QCoro::Task<QList<Message>> examineNetwork(System system, Runner* runner);
/// The same as the step before an install, which gives every source a new chance.
/// With neither a proxy nor a chosen source there is no such step.
QCoro::Task<> checkNetwork(System system, Work* work);

/// "The source of pip packages (NAME) failed."
Message sourceFailed(Service service, const Source& source);
Message movingOn(Service service);

} // namespace rw
