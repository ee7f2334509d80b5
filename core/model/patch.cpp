#include "core/model/patch.h"

#include "core/base/text.h"

namespace rw {

QString Patch::pathInPrefix(const Version& python) const {
    return file.startsWith("bin/") ? file : "lib/python" + python.series() + "/site-packages/" + file;
}

Json toJson(const Patch& patch) {
    return {{"id", patch.id},
            {"reason", toJson(patch.reason)},
            {"applies_to", patch.appliesTo.text()},
            {"file", patch.file},
            {"find", patch.find},
            {"replace", patch.replace},
            {"needed_with", patch.neededWith ? Json(patch.neededWith->text()) : Json()}};
}

template <>
Patch fromJson<Patch>(const Field& field) {
    field.allowOnly({"id", "reason", "applies_to", "file", "find", "replace", "needed_with"});
    const Field neededWith = field["needed_with"];
    return {
        field["id"].textMatching(R"([A-Za-z0-9][\w.-]*)", Message::tr("a name of letters, digits, dots and hyphens")),
        field["reason"].message(),
        field["applies_to"].requirement(),
        field["file"].textMatching(R"((?!(.*/)?\.\.(/|$))[^/\n][^\n]*)",
                                   Message::tr("a path inside the package, without \"..\"")),
        field["find"].textMatching(R"((?s).*\S.*)", Message::tr("text that is not empty")),
        field["replace"].text(),
        neededWith.exists() ? std::optional(neededWith.requirement()) : std::nullopt};
}

// Not by libgit2, which takes longer to start than a whole plan takes to make.
QString previewPatch(const Patch& patch) {
    const auto linesOf = [](const QString& text) {
        return text.isEmpty() ? QStringList() : (text.endsWith('\n') ? text.chopped(1) : text).split('\n');
    };
    QStringList removed = linesOf(patch.find);
    QStringList added = linesOf(patch.replace);
    QString before = "--- a/" + patch.file + "\n+++ b/" + patch.file + '\n';
    QString after;
    for (; !removed.isEmpty() && !added.isEmpty() && removed.first() == added.first(); added.removeFirst()) {
        before += ' ' + removed.takeFirst() + '\n';
    }
    for (; !removed.isEmpty() && !added.isEmpty() && removed.last() == added.last(); added.removeLast()) {
        after.prepend(' ' + removed.takeLast() + '\n');
    }
    for (const QString& line : std::as_const(removed)) {
        before += '-' + line + '\n';
    }
    for (const QString& line : std::as_const(added)) {
        before += '+' + line + '\n';
    }
    return withVisibleControls(before + after);
}

} // namespace rw
