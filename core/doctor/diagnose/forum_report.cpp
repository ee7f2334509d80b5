#include "core/base/secrets.h"
#include "core/doctor/diagnose/doctor.h"

namespace rw {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// A name seen in a home folder or a prompt is hidden wherever else it stands, as in "_bazel_NAME".
QString withoutUserNames(QString text) {
    static const QRegularExpression home(
        R"([/\\](?:home\d*|Users|Documents and Settings)[/\\]+([^/\\\n"':]{1,40}(?=[/\\])|[^/\\\s"':]+))", anyCase);
    static const QRegularExpression prompt(R"(([\w.-]+)@[\w.-]+(?=[: ]))");
    static const QStringList nobody{"user", "root", "git"};
    QStringList names{qEnvironmentVariable("USER")};
    for (const auto& expression : {home, prompt}) {
        for (const auto& match : expression.globalMatch(text)) {
            names.append(match.captured(1));
        }
    }
    names.removeDuplicates();
    for (const QString& name : names) {
        if (!name.isEmpty() && !nobody.contains(name)) {
            const QString word = "(?<![A-Za-z0-9])" + QRegularExpression::escape(name) + "(?![A-Za-z0-9])";
            text.replace(QRegularExpression(word, anyCase), "user");
        }
    }
    return text;
}

QString withoutSecrets(QString text) {
    // The first group is kept.
    static const QList<QRegularExpression> secrets{
        QRegularExpression(R"((\b(?:Bearer|Basic) )[\w.+/=~-]{8,})"),
        QRegularExpression(R"(((?:token|secret|passw(?:or)?d|pwd|(?:api|access|private|secret)[_-]?key(?:[_-]?id)?|)"
                           R"(signature|credentials?|[?&](?:sig|key))["']? ?[=:] ?["']?)[^\s"'&]+)",
                           anyCase),
        QRegularExpression(R"((--[\w-]*(?:token|password|secret|key) +)[^\s-]\S*)", anyCase),
        QRegularExpression(R"(()\b(?:(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox\w-|pypi-)[\w-]{16,}|)"
                           R"((?:AKIA|ASIA|LTAI|AIza)[\w-]{12,}|eyJ[\w-]{8,}\.[\w.-]+))"),
        QRegularExpression(R"((wandb login +|/t/)[\w-]{20,})"),
        QRegularExpression(R"((-----BEGIN [A-Z ]*PRIVATE KEY-----)[\s\w+/=]*)"),
        QRegularExpression(R"(()\b[\w.+-]+@[A-Za-z][\w-]*(?:\.[\w-]+)*)")};
    for (const QRegularExpression& secret : secrets) {
        text.replace(secret, R"(\1****)");
    }
    return text;
}

QStringList machineLines(const Machine& machine) {
    QStringList lines{machine.osId + ' ' + machine.osVersion +
                      (machine.wsl > 0 ? ", WSL " + QString::number(machine.wsl) : QString())};
    for (const Gpu& gpu : machine.gpus) {
        lines.append(gpu.name + (gpu.capability.isNull() ? QString() : " (" + gpu.capability.text() + ')'));
    }
    if (!machine.driver.isNull()) {
        lines.append(Message::tr("NVIDIA driver %1").arg(machine.driver.text()).text());
    }
    return lines;
}

/// The frameworks, what most often breaks them, and whatever the log mentions.
QStringList packageLines(const DiagnosisContext& context, const QString& log) {
    static const QStringList usual{"numpy", "protobuf", "setuptools", "pip"};
    QStringList lines;
    if (!context.python.isNull()) {
        lines.append("Python " + context.python.text());
    }
    for (const auto& [name, version] : context.installed.asKeyValueRange()) {
        if (usual.contains(name) || context.catalog->framework(name) != nullptr ||
            log.contains(QString(name).replace('-', '_'), Qt::CaseInsensitive)) {
            lines.append(name + ' ' + version.text());
        }
    }
    return lines;
}

} // namespace

QString forumReport(const Diagnosis& diagnosis, const DiagnosisContext& context) {
    QString log = diagnosis.context.join('\n');
    const QStringList packages = packageLines(context, log);
    QStringList parts{"### " + Message::tr("The error").text(), "```text\n" + log.replace("```", "'''") + "\n```"};
    const auto addList = [&](const Message& title, const QStringList& items) {
        if (!items.isEmpty()) {
            parts += {"### " + title.text(), "- " + items.join("\n- ")};
        }
    };
    if (context.machine) {
        addList(Message::tr("This machine"), machineLines(*context.machine));
    }
    addList(Message::tr("Installed packages"), packages);
    QStringList findings;
    for (const Finding& finding : diagnosis.findings) {
        findings.append(Message::sentences({finding.cause, finding.fix}).text());
    }
    if (diagnosis.kind == Diagnosis::Kind::CodeBug) {
        findings.append(diagnosis.headline().text());
    }
    addList(Message::tr("What Repro Wizard found"), findings);
    return withoutSecrets(withoutUserNames(maskSecrets(parts.join("\n\n"))));
}

} // namespace rw
