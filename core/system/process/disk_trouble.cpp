#include "core/system/process/disk_trouble.h"

#include <QRegularExpression>

namespace rw {

std::optional<Failure> diskTroubleIn(const QString& output) {
    // curl and libarchive give no reason, but have hardly any other.
    static const QRegularExpression full(
        "No space left on device|Disk quota exceeded|Failed writing received data to disk|Write failed");
    // uv wraps its lines. Only the sign is handed on, since the words round it read like a network's failure.
    const QString text = output.simplified();
    if (const auto sign = full.match(text); sign.hasMatch()) {
        return Failure(
            Message::tr(
                "The disk is full, or your quota on it is used up. Free some space, for example with \"repro-wizard clean\", then try again: what was finished is kept."),
            Failure::Kind::Failed, sign.captured());
    }
    return std::nullopt;
}

} // namespace rw
