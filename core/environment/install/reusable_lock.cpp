#include "core/environment/install/reusable_lock.h"

#include "core/base/failure.h"

#include <QDateTime>
#include <QFileInfo>

namespace rw {

std::optional<Environment> recentWithSameSpec(const Environment& environment) {
    const Json wanted = toJson(environment.record().spec.portable());
    const QDateTime weekAgo = QDateTime::currentDateTime().addDays(-7);
    for (const Environment& other : Environment::known()) {
        try {
            // What was loosened or left out may be had by now, so such a lock is not passed on.
            if (other.isInstalled() && QFileInfo(other.lockPath()).lastModified() > weekAgo &&
                toJson(other.record().spec.portable()) == wanted && other.lock().notes.isEmpty()) {
                return other;
            }
        } catch (const Failure&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace rw
