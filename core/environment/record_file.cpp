#include "core/environment/record_file.h"

#include "core/plan/request_of_spec.h"

namespace rw {

namespace {

Request withoutEvidence(Request request) {
    request.lock.reset();
    request.needs.warnings.clear();
    for (PackageNeed& package : request.needs.packages) {
        package.evidence.clear();
    }
    if (auto& project = request.needs.project) {
        project->framework = project->python = {};
        project->suggestions.clear();
        project->contradictions.clear();
        project->entries.clear();
        for (NamedIndex& named : project->indexes) {
            named.where.text.clear();
        }
    }
    return request;
}

} // namespace

Json recordJson(const Record& record, const QString& prefix) {
    return {{"schema", schemaVersion},
            {"prefix", prefix},
            {"title", toJson(record.title())},
            {"fingerprint", record.request.needs.fingerprint},
            {"option", record.option},
            {"stack", toJson(record.spec)},
            {"rationale", toJson(record.rationale)},
            {"request", toJson(withoutEvidence(record.request))}};
}

Record readRecord(const Field& file) {
    Record record{.option = file["option"].text(),
                  .spec = fromJson<Spec>(file["stack"].required()),
                  .rationale = fromJson<Rationale>(file["rationale"])};
    if (file["request"].exists()) {
        record.request = fromJson<Request>(file["request"]);
    } else {
        static const Catalog builtIn = Catalog::load();
        record.request = requestOfSpec(record.spec, builtIn, record.rationale.target.value_or(Target()));
    }
    record.request.needs.title = file["title"].message();
    record.request.needs.fingerprint = file["fingerprint"].text();
    return record;
}

} // namespace rw
