#include "core/environment/verify/last_check.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QFile>

namespace rw {

void saveLastCheck(const Environment& environment, const Report& report) {
    Json file{{"schema", schemaVersion}, {"when", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    file.update(toJson(report));
    try {
        writeFile(environment.lastCheckPath(), jsonText(file));
    } catch (const Failure&) {
        QFile::remove(environment.lastCheckPath()); // An older result must not pass for this one.
    }
}

std::optional<LastCheck> lastCheck(const Environment& environment) {
    try {
        const Field file = Field::open(environment.lastCheckPath());
        LastCheck last{fromJson<QDateTime>(file["when"]), fromJson<Report>(file)};
        for (Step& check : last.report.checks) {
            check.isCheck = true; // Not every stored file says so.
        }
        return last;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace rw
