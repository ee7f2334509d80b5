#include "core/base/requirement.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// PEP 508's grammar, but a quoted value holds nothing that pip could take for an option or a comment.
bool isMarker(const QString& text) {
    static const QRegularExpression form(
        R"((?(DEFINE)(?<plain>(?! -)[\w .,:/+<>=!~()*-]))"
        R"((?<value>"(?:'|(?&plain))*+"|'(?:"|(?&plain))*+'|\b(?:python_(?:version|full_version|implementation)|)"
        R"(os[._]name|sys[._]platform|platform_(?:release|system)|platform[._](?:version|machine|python_implementation)|)"
        R"(implementation_(?:name|version)|extras?|dependency_groups)\b))"
        R"((?<test> *+(?:\((?&tests)\)|(?&value) *+(?:===?|[<>]=?|[~!]=|\b(?:not +)?in\b) *+(?&value)) *+))"
        R"((?<tests>(?&test)(?:\b(?:and|or)\b(?&test))*+))\A(?&tests)\z)");
    return text.contains(form);
}

} // namespace

std::optional<Requirement> Requirement::parse(const QString& text) {
    static const QRegularExpression form(
        R"(\A([A-Za-z0-9][A-Za-z0-9._-]*+(?<![._-])) *+(?:\[ *+((?1)(?: *+, *+(?1))*+)? *+\])? *+)"
        R"((?|\(([^;()\n]*+)\)|([^;()\n]*+)) *+(?:; *+(.+))?\z)");
    // A Chinese input method types full-width signs; compatibility normalisation makes them ASCII.
    const auto match = form.match(text.normalized(QString::NormalizationForm_KC).replace('\t', ' ').trimmed());
    const auto specifier = match.hasMatch() ? Specifier::parse(match.captured(3)) : std::nullopt;
    if (!specifier || (match.hasCaptured(4) && !isMarker(match.captured(4)))) {
        return std::nullopt;
    }
    return Requirement{normalisedName(match.captured(1)), *specifier,
                       match.captured(2).remove(' ').split(',', Qt::SkipEmptyParts), match.captured(4)};
}

QString Requirement::text() const {
    return name + (extras.isEmpty() ? "" : '[' + extras.join(',') + ']') + specifier.text() +
           (marker.isEmpty() ? "" : "; " + marker);
}

QString normalisedName(const QString& name) {
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QStringList textsOf(const QList<Requirement>& requirements) {
    QStringList texts;
    std::ranges::transform(requirements, std::back_inserter(texts), &Requirement::text);
    return texts;
}

void appendOnce(QList<Requirement>& requirements, const Requirement& requirement) {
    if (!requirements.contains(requirement)) {
        requirements.append(requirement);
    }
}

} // namespace rw
