#include "core/environment/install/disk_space.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"
#include "core/model/spec.h"

#include <QFileInfo>

namespace rw {

void requireDiskSpace(const System& system, const QString& prefix, qint64 downloadMb) {
    if (const QString existing = nearestExisting(places::cache()); !QFileInfo(existing).isWritable()) {
        throw Failure(
            Message::tr(
                "Downloads are kept in %1, but you may not write to %2. Set REPRO_WIZARD_HOME to a folder that you can write to.")
                .arg(places::cache())
                .arg(existing));
    }
    const qint64 needed = diskBytesFor(downloadMb);
    const auto require = [&](qint64 free, const QString& where, const Message& remedy) {
        if (free >= 0 && free < needed) {
            const Message problem =
                Message::tr("There is not enough disk space: about %1 is needed, and %2 has %3 free.")
                    .arg(sizeText(needed))
                    .arg(where)
                    .arg(sizeText(free));
            throw Failure(Message::sentences({problem, remedy}));
        }
    };
    require(freeBytes(prefix), nearestExisting(prefix),
            Message::tr("Free some space, or put the environment on another disk."));
    require(freeBytes(places::cache()), places::cache(),
            Message::tr("Free some space, or set REPRO_WIZARD_HOME to a folder on another disk."));
    if (system.wslVersion() == 2 && !qEnvironmentVariableIsSet("REPRO_WIZARD_WSL_NOT_ON_C")) {
        require(
            system.freeWindowsBytes().value_or(-1), "C:",
            Message::tr(
                "WSL's disk grows on that drive. Free some space, or set REPRO_WIZARD_WSL_NOT_ON_C=1 if you have moved WSL to another drive."));
    }
}

} // namespace rw
