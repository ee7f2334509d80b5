#include "core/install/twin.h"

#include "core/base/failure.h"

#include <QDateTime>
#include <QFileInfo>

namespace rw {
namespace {

Json packagesAskedFor(Stack stack) {
    stack.code = {};
    stack.localVariables.clear();
    return toJson(stack);
}

} // namespace

std::optional<Environment> recentTwin(const Environment& environment) {
    const Json wanted = packagesAskedFor(environment.record().stack);
    const QDateTime weekAgo = QDateTime::currentDateTime().addDays(-7);
    for (const Environment& other : Environment::known()) {
        try {
            // What was loosened or left out may be had by now, so such a lock is not passed on.
            if (other.isInstalled() && QFileInfo(other.lockPath()).lastModified() > weekAgo &&
                packagesAskedFor(other.record().stack) == wanted && other.lock().notes.isEmpty()) {
                return other;
            }
        } catch (const Failure&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace rw
