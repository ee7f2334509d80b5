#include "core/model/needs.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"

#include <QRegularExpression>

namespace rw {

Requirement parseOrExplain(const QString& text) {
    if (const auto requirement = Requirement::parse(text)) {
        return *requirement;
    }
    throw badInput(
        Message::tr(
            "\"%1\" is not a pip requirement. Write a name and a version, such as torch==1.7.1 or \"numpy>=1.16,<1.19\".")
            .arg(maskSecrets(text).left(200)));
}

QDate parseDayOrExplain(const QString& text) {
    const QDate day = QDate::fromString(QString(text).replace('/', '-'), "yyyy-M-d");
    if (!day.isValid()) {
        throw badInput(Message::tr("\"%1\" is not a day. Write one as 2019-09-24.").arg(text.left(40)));
    }
    return day;
}

Specifier PackageNeed::range() const {
    return requirement.specifier.text().startsWith("==") ? requirement.specifier : requirement.specifier & api;
}

QString Grounds::places() const {
    QStringList places;
    for (const Citation& citation : evidence) {
        const bool isName =
            !citation.text.isEmpty() && citation.file.endsWith(".py") && !citation.text.startsWith("import ");
        places.append(citation.place() + (isName ? " (" + maskSecrets(citation.text).left(60) + ')' : ""));
    }
    places.removeDuplicates();
    places.removeAll(QString());
    return places.join(", ");
}

bool admitsSeries(const Specifier& wanted, const Version& series) {
    return wanted.admits(series) || wanted.admits(Version(series.text() + ".99"));
}

Specifier pythonSeries(const Version& python) {
    return *Specifier::parse("==" + (python.partCount() == 1 ? QString::number(python.part(0)) : python.series()) +
                             ".*");
}

QMap<QString, QString> readVariables(const Field& field) {
    static const QRegularExpression name(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    const QMap<QString, QString> variables = field.textMap();
    if (!std::ranges::all_of(variables.keys(), [](const QString& key) { return name.match(key).hasMatch(); })) {
        field.reject(Message::tr("variables whose names have only letters, digits and underscores"));
    }
    return variables;
}

Json toJson(const PackageNeed& package) {
    return {{"requirement", package.requirement.text()},
            {"reason", toJson(package.reason)},
            {"evidence", toJson(package.evidence)},
            {"trust", nameOf(package.trust)},
            {"api", toJson(package.api)},
            {"module", textOrNull(package.module)},
            {"address", textOrNull(package.address)},
            {"guessed", package.guessed},
            {"editable", package.isEditable},
            {"is_for_side_folder", package.isForSideFolder}};
}

template <>
PackageNeed fromJson<PackageNeed>(const Field& field) {
    // A repository or a guessed module can have a name that pip would not take.
    const QString text = field["requirement"].text();
    return {Requirement::parse(text).value_or(Requirement{text}),
            field["reason"].message(),
            fromJson<QList<Citation>>(field["evidence"]),
            field["trust"].choice<Trust>(),
            field["api"].specifier(),
            field["module"].textOr(),
            field["address"].textOr(),
            field["guessed"].flagOr(),
            field["editable"].flagOr(),
            field["is_for_side_folder"].flagOr()};
}

} // namespace rw
