#include "core/environment/verify/last_check.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/package_files.h"

#include <QFile>

namespace rw {

namespace {

QFileInfoList packageMarks(const Environment& environment) {
    return pipMetadataIn(environment.sitePackages()) + condaRecordsIn(environment);
}

} // namespace

void saveLastCheck(const Environment& environment, const Report& report) {
    Json file{{"schema", schemaVersion}, {"when", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    file.update(toJson(report));
    file["packages"] = packageMarks(environment).size(); // A removal leaves nothing with a later time.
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
        const QDateTime checked = QFileInfo(environment.lastCheckPath()).lastModified();
        const auto isLater = [&](const QFileInfo& each) { return each.lastModified() > checked; };
        const QFileInfoList marks = packageMarks(environment);
        last.isOutdated = std::ranges::any_of(marks, isLater) || isLater(QFileInfo(environment.lockPath())) ||
                          marks.size() != file["packages"].countOr(marks.size());
        return last;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace rw
