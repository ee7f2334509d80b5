#include "app/commands/diagnosis_output.h"

#include "core/base/failure.h"

namespace rw {
namespace {

Json numberOrNull(qint64 number) {
    return number > 0 ? Json(number) : Json();
}

Json remedyJson(const Remedy& remedy) {
    if (remedy.isEmpty()) {
        return {};
    }
    return {{"requirements", jsonArray(remedy.requirements, &Requirement::text)},
            {"conda", toJson(remedy.conda)},
            {"variables", toJson(remedy.variables)},
            {"python", textOrNull(remedy.python.text())},
            {"guessed", remedy.guessed},
            {"use_date", remedy.useDate}};
}

Json faultJson(const Finding& finding) {
    return {{"category", nameOf(finding.category)},
            {"package", textOrNull(finding.package)},
            {"specifier", textOrNull(finding.specifier.text())},
            {"line", finding.line},
            {"excerpt", finding.excerpt},
            {"cause", finding.cause.text()},
            {"fix", finding.fix.text()},
            {"remedy", remedyJson(finding.remedy)},
            {"symbol", textOrNull(finding.symbol)},
            {"file", textOrNull(finding.file)},
            {"file_line", numberOrNull(finding.fileLine)},
            {"rule", finding.rule}};
}

Json noiseJson(const Noise& noise) {
    return {{"line", noise.line}, {"excerpt", noise.excerpt}, {"text", noise.text.text()}};
}

QString indented(const Message& message) {
    return "\n   " + message.text();
}

QString quoted(qint64 line, const QString& excerpt) {
    return indented(Message::tr("Line %1: %2").arg(line).arg(excerpt));
}

} // namespace

Log logFrom(const QStringList& words) {
    if (words.size() != 1 || words.first().isEmpty()) {
        throw badInput(Message::tr("Name one log file, or - to read standard input."));
    }
    return {.path = words.first()};
}

Json diagnosisJson(const Diagnosis& diagnosis) {
    const Json error{{"line", diagnosis.errorLine}, {"excerpt", diagnosis.error}};
    return {{"verdict", nameOf(diagnosis.kind)},
            {"summary", diagnosis.headline().text()},
            {"findings", jsonArray(diagnosis.findings, faultJson)},
            {"noise", jsonArray(diagnosis.noise, noiseJson)},
            {"unexplained", diagnosis.errorLine > 0 ? error : Json()}};
}

QString diagnosisText(const Diagnosis& diagnosis) {
    QStringList parts;
    if (diagnosis.findings.isEmpty()) {
        parts.append(diagnosis.headline().text() +
                     (diagnosis.errorLine > 0 ? quoted(diagnosis.errorLine, diagnosis.error) : QString()));
    }
    for (const Finding& finding : diagnosis.findings) {
        parts.append(QString::number(parts.size() + 1) + ". " + categoryName(finding.category).text() +
                     quoted(finding.line, finding.excerpt) + indented(Message::tr("Cause: %1").arg(finding.cause)) +
                     indented(Message::tr("Fix: %1").arg(finding.fix)));
    }
    for (const Noise& noise : diagnosis.noise) {
        parts.append(Message::tr("Harmless: %1").arg(noise.text).text() + quoted(noise.line, noise.excerpt));
    }
    return parts.join("\n\n");
}

} // namespace rw
