#include "core/verify/last_check.h"

#include "core/base/failure.h"
#include "core/base/files.h"

namespace rw {

void saveLastCheck(const Environment& environment, const Report& report) {
    const auto stored = [](const Step& check) {
        return Json{{"id", check.id},
                    {"title", toJson(check.title)},
                    {"status", nameOf(check.status)},
                    {"detail", toJson(check.detail)},
                    {"milliseconds", check.milliseconds}};
    };
    const Json file{{"schema", schemaVersion},
                    {"when", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                    {"outcome", nameOf(report.outcome)},
                    {"gpu_was_wanted", report.gpuWasWanted},
                    {"checks", jsonArray(report.checks, stored)},
                    {"tracebacks", toJson(report.tracebacks)}};
    try {
        writeFile(environment.lastCheckPath(), jsonText(file));
    } catch (const Failure&) {
        QFile::remove(environment.lastCheckPath()); // An older result must not pass for this one.
    }
}

std::optional<LastCheck> lastCheck(const Environment& environment) {
    const auto readCheck = [](const Field& field) {
        return Step{field["id"].text(),        field["title"].message(),      field["status"].choice<Status>(),
                    field["detail"].message(), field["milliseconds"].count(), true};
    };
    try {
        const Field file = Field::open(environment.lastCheckPath());
        return LastCheck{QDateTime::fromString(file["when"].text(), Qt::ISODate),
                         {file["outcome"].choice<Outcome>(), file["checks"].list(readCheck),
                          file["gpu_was_wanted"].flag(), file["tracebacks"].texts()}};
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace rw
