#include "core/environment/moved_project.h"

#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/environment/record_file.h"

#include <QFileInfo>

namespace rw {

bool hasMoved(const Record& existing, const Record& wanted) {
    const OwnCode& was = existing.spec.local.code;
    const OwnCode& is = wanted.spec.local.code;
    const auto isStillThere = [&](const QString& name) { return is.localNames.contains(name); };
    // Some files may have come or gone since the install.
    return !was.folder.isEmpty() && !is.folder.isEmpty() && !QFileInfo::exists(was.folder) &&
           2 * std::ranges::count_if(was.localNames, isStillThere) > was.localNames.size();
}

void followProject(const Environment& environment, const Record& wanted) {
    Contents contents = environment.contents();
    const QString from = contents.record.spec.local.code.folder;
    const QString to = wanted.spec.local.code.folder;
    const auto moved = [&](const Json& json) {
        return jsonText(withEachText(json, [&](const QString& text) {
            return (text + '/').startsWith(from + '/') ? to + text.mid(from.size()) : text;
        }));
    };
    contents.record = readRecord(Field::parse(moved(recordJson(contents.record, environment.prefix())), to));
    contents.record.request.needs.fingerprint = wanted.request.needs.fingerprint;
    for (const Addition& addition : std::as_const(contents.record.spec.packages.additions)) {
        contents.lock.additions.removeIf([&](const AddedPackage& added) {
            return added.name == addition.name && addition.kind == Addition::Kind::Folder;
        });
    }
    environment.journal(ChangeKind::ProjectPatch).moveRoot(from, to);
    if (const Field trial = Field::foreign(readIfPresent(environment.lastTrialPath()), to); trial.exists()) {
        writePrivateFile(environment.lastTrialPath(), moved(trial.json()));
    }
    if (environment.hasLock()) {
        environment.save(contents.record, contents.lock);
    } else {
        environment.begin(contents.record); // An empty lock would pass for a resolved one.
    }
}

} // namespace rw
