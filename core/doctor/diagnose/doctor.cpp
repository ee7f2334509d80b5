#include "core/doctor/diagnose/doctor.h"

#include "core/base/failure.h"
#include "core/doctor/diagnose/advice.h"
#include "core/doctor/diagnose/index_blame.h"
#include "core/doctor/diagnose/mechanisms.h"

#include <QBuffer>

namespace rw {
namespace doctor {
namespace {

constexpr qsizetype mostFindings = 12;

bool holds(const QRegularExpression& condition, const QString& text, qsizetype from = 0) {
    return !condition.pattern().isEmpty() && condition.match(text, from).hasMatch();
}

bool allows(const QRegularExpression& needed, const QRegularExpression& forbidden, const QString& text) {
    return (needed.pattern().isEmpty() || holds(needed, text)) && !holds(forbidden, text);
}

/// The first match of each different text, and the last match of all.
QList<QRegularExpressionMatch> matchesOf(const QRegularExpression& expression, const QString& text) {
    constexpr qsizetype most = 24;
    QList<QRegularExpressionMatch> matches;
    QSet<QString> seen;
    std::optional<QRegularExpressionMatch> last;
    for (const auto& match : expression.globalMatch(text)) {
        last = match;
        if (seen.size() < most && !seen.contains(match.captured())) {
            seen.insert(match.captured());
            matches.append(*std::exchange(last, std::nullopt));
        }
    }
    return last ? matches << *last : matches;
}

Suspect suspectOf(const Rule& rule, const RuleHit& hit) {
    constexpr std::array<void (*)(const RuleHit&, Suspect&), enumNames<Mechanism>.size()> mechanisms{
        nullptr,           blameModule, blameAttribute, blameMember, blameCall, blameLimit,
        blameDistribution, blameFile,   blameCard,      blameDriver, blameGcc,  blameBuild};
    const qsizetype position = hit.match.capturedStart();
    Suspect suspect{{.category = rule.category,
                     .package = rule.package,
                     .line = hit.log.lineOf(hit.log.rowAt(position)),
                     .excerpt = hit.log.excerptAt(position),
                     .remedy = rule.remedy,
                     .rule = rule.id},
                    rule.weight,
                    position};
    Finding& finding = suspect.finding;
    if (!rule.remedy.python.isEmpty()) {
        suspect.blameVersion("python", rule.remedy.python);
    } else if (rule.category == Category::MissingPackage && !rule.package.isEmpty()) {
        suspect.blameAbsence(rule.package);
        // Too old a version is as good as missing.
        suspect.finding.specifier = rule.range;
        for (Requirement& wanted : suspect.finding.remedy.requirements) {
            wanted.specifier = wanted.specifier & rule.range;
        }
    } else if (!rule.range.isEmpty() || (!rule.package.isEmpty() && rule.text.isEmpty())) {
        suspect.blameVersion(rule.package, rule.range);
    }
    const QString subject = hit["what"].isEmpty() ? rule.package : hit["what"];
    finding.category = rule.category;
    finding.cause = rule.reason.arg(subject);
    if (!rule.text.isEmpty()) {
        finding.fix = rule.text.arg(subject);
    }
    if (const auto refine = mechanisms.at(static_cast<size_t>(rule.mechanism))) {
        refine(hit, suspect);
    }
    if (hit.context.lookUp && !hit.around.handled) {
        refineFromIndex(hit, suspect);
    }
    fitAdvice(hit, finding);
    return suspect;
}

/// A rule that asks for a range cannot be the cause if the installed version is already in it.
bool isRuledOut(const Rule& rule, const DiagnosisContext& context) {
    const Version installed = context.versionOf(rule.package);
    return !rule.range.isEmpty() && !installed.isNull() && rule.range.admits(installed);
}

QSet<qsizetype> keywordsIn(const LogText& log) {
    const QByteArray bytes = log.text().toUtf8();
    QSet<qsizetype> present{-1};
    KeywordMatcher::Cursor cursor;
    while (const auto* keywords = Rules::builtIn().matcher().next(bytes, bytes.size(), cursor)) {
        for (const qsizetype keyword : *keywords) {
            present.insert(keyword);
        }
    }
    return present;
}

/// In the order of the rules, one for each place in the log.
QList<Suspect> suspectsIn(const LogText& log, const DiagnosisContext& context) {
    const QSet<qsizetype> present = keywordsIn(log);
    const LoggedSetup setup = setupOf(log, context);
    QList<Suspect> suspects;
    const auto isTaken = [&](qsizetype position) {
        // A whole log may have been flattened into one row.
        constexpr qsizetype reach = 600;
        return std::ranges::any_of(suspects, [&](const Suspect& other) {
            return other.weight != Weight::Symptom && std::abs(other.position - position) < reach &&
                   log.rowAt(other.position) == log.rowAt(position);
        });
    };
    for (const Rule& rule : Rules::builtIn().all()) {
        QList<QRegularExpressionMatch> matches;
        for (const Rule::Pattern& pattern : rule.patterns) {
            if (present.contains(pattern.keyword)) {
                matches += matchesOf(pattern.expression, log.text());
            }
        }
        if (matches.isEmpty() || isRuledOut(rule, context) || !allows(rule.anywhere, rule.nowhere, log.text())) {
            continue;
        }
        for (const auto& match : matches) {
            if (isTaken(match.capturedStart()) || holds(rule.clearedBy, log.text(), match.capturedEnd())) {
                continue;
            }
            const Surroundings around = log.surroundingsOf(log.rowAt(match.capturedStart()));
            if ((around.ignored && rule.weight != Weight::Noise) || !allows(rule.near, rule.notNear, around.text)) {
                continue;
            }
            if (const Suspect suspect = suspectOf(rule, {match, around, log, setup, context});
                suspect.weight != Weight::Nothing) {
                suspects.append(suspect);
            }
        }
    }
    return suspects;
}

/// The last row that reports an error which no suspect accounts for; -1 if there is none.
qsizetype unexplainedError(const LogText& log, const QList<Suspect>& suspects) {
    // "gcc: error: ...", "Killed", "make: *** [all] Error 1", or a fatal line of TensorFlow's log
    static const QRegularExpression toolError(
        R"(^(?:\S+: )?(?:fatal error|error|ERROR|FATAL|FAILED|fatal|critical)\b[: ]|^(?:Aborted|Killed|Bus error)|Segmentation fault|\*\*\* .*Error \d|^F\d* .*\] )");
    constexpr int mostExamined = 200;
    QSet<qsizetype> explained;
    for (const Suspect& suspect : suspects) {
        if (suspect.weight != Weight::Bug) {
            explained.insert(log.rowAt(suspect.position));
        }
    }
    qsizetype lastToolError = -1;
    int examined = 0;
    for (qsizetype row = log.rowCount() - 1; row >= 0 && examined < mostExamined; --row) {
        if (explained.contains(row)) {
            continue;
        }
        if (!log.exceptionIn(row).isEmpty()) {
            ++examined;
            if (!log.surroundingsOf(row).ignored) {
                return row;
            }
        } else if (lastToolError < 0 && toolError.match(log.row(row)).hasMatch()) {
            lastToolError = row;
        }
    }
    return lastToolError;
}

/// Whether the row is a common programming error, raised in the project's own code and not in a library.
bool looksLikeBug(const LogText& log, qsizetype row) {
    static const QRegularExpression slips(
        "^(Name|UnboundLocal|Key|Index|Type|Value|Attribute|ZeroDivision|Assertion|Syntax|Indentation|Recursion)Error$");
    return slips.match(log.exceptionIn(row)).hasMatch() && log.surroundingsOf(row).innermost().isUsersOwn();
}

/// The findings worth reporting: no repeats, no symptom beside a cause, and no mere warning beside a bug in the code.
QList<Finding> findingsAmong(const QList<Suspect>& ranked, bool hasBug) {
    QList<Finding> findings;
    for (const Suspect& suspect : ranked) {
        const Weight best = ranked.first().weight;
        const bool isAftermath = suspect.weight == Weight::Symptom && best != Weight::Symptom;
        if (suspect.weight >= Weight::Bug || isAftermath || (hasBug && best >= Weight::Warning)) {
            break;
        }
        const Finding& finding = suspect.finding;
        const auto repeats = [&](const Finding& other) {
            const bool sameRange = !finding.package.isEmpty() && other.package == finding.package &&
                                   (other.specifier.text() == finding.specifier.text() || finding.specifier.isEmpty());
            const bool secondGuess = suspect.weight == Weight::Symptom && other.line == finding.line;
            return secondGuess || (other.category == finding.category && (sameRange || other.fix == finding.fix));
        };
        if (findings.size() < mostFindings && std::ranges::none_of(findings, repeats)) {
            findings.append(finding);
        }
    }
    return findings;
}

QStringList rowsAround(const LogText& log, qsizetype row) {
    constexpr qsizetype before = 24;
    constexpr qsizetype longestRow = 1000;
    QStringList rows;
    for (qsizetype at = std::max<qsizetype>(0, row - before); at < std::min(log.rowCount(), row + 4); ++at) {
        rows.append(log.row(at).left(longestRow));
    }
    return rows;
}

Diagnosis conclude(const LogText& log, QList<Suspect> suspects) {
    std::ranges::stable_sort(suspects, {},
                             [](const Suspect& each) { return std::pair(each.weight, each.finding.line); });
    const auto bug = std::ranges::find(suspects, Weight::Bug, &Suspect::weight);
    const qsizetype errorRow = bug == suspects.end() ? unexplainedError(log, suspects) : log.rowAt(bug->position);
    const bool hasBug = bug != suspects.end() || (errorRow >= 0 && looksLikeBug(log, errorRow));

    Diagnosis diagnosis{.findings = findingsAmong(suspects, hasBug)};
    for (const Suspect& suspect : suspects) {
        const auto repeats = [&](const Noise& other) {
            return other.text.pattern() == suspect.finding.cause.pattern();
        };
        if (suspect.weight == Weight::Noise && std::ranges::none_of(diagnosis.noise, repeats)) {
            diagnosis.noise.append({suspect.finding.line, suspect.finding.excerpt, suspect.finding.cause});
        }
    }
    qsizetype shownRow = log.rowCount() - 1;
    if (!diagnosis.findings.isEmpty()) {
        diagnosis.kind = Diagnosis::Kind::Faults;
        shownRow = log.rowAt(suspects.first().position);
    } else if (errorRow >= 0) {
        diagnosis.kind = hasBug ? Diagnosis::Kind::CodeBug : Diagnosis::Kind::NotRecognised;
        diagnosis.errorLine = log.lineOf(errorRow);
        diagnosis.error = log.excerptAt(log.positionOf(errorRow));
        diagnosis.hint = bug == suspects.end() ? Message() : bug->finding.cause;
        shownRow = errorRow;
    } else if (!diagnosis.noise.isEmpty()) {
        diagnosis.kind = Diagnosis::Kind::Harmless;
    }
    diagnosis.context = rowsAround(log, shownRow);
    return diagnosis;
}

} // namespace

void Suspect::blameVersion(const QString& package, const Specifier& range) {
    finding.package = package;
    finding.specifier = range;
    if (package == "python") {
        finding.category = Category::PythonVersion;
        finding.remedy.python = range;
        finding.fix = range.isEmpty() ? Message::tr("Make the environment with a Python from the time of the code.")
                                      : Message::tr("Make the environment with Python %1.").arg(range.text());
        return;
    }
    finding.category = Category::PackageVersion;
    if (range.isEmpty()) {
        finding.remedy.useDate = true;
        finding.fix = Message::tr("Install the version of %1 from the time when the code was written.").arg(package);
    } else {
        finding.remedy.requirements.prepend({package, range});
        finding.fix = Message::tr("Install a version that fits: pip install \"%1\"").arg(package + range.text());
    }
}

void Suspect::blameAbsence(const QString& package) {
    finding.category = Category::MissingPackage;
    finding.package = package;
    finding.remedy.requirements.prepend({package});
    finding.fix = Message::tr("Install it: pip install %1").arg(package);
}

void Suspect::blameCode(const Message& cause) {
    weight = Weight::Bug;
    finding.cause = cause;
}

} // namespace doctor

Diagnosis diagnose(QIODevice& log, const DiagnosisContext& context) {
    const doctor::LogText text(doctor::keepPassages(log, doctor::Rules::builtIn().matcher()));
    if (text.rowCount() == 0) {
        throw badInput(Message::tr("The log is empty. Errors often go to standard error: save them too, as in "
                                   "python train.py > log.txt 2>&1"));
    }
    return doctor::conclude(text, doctor::suspectsIn(text, context));
}

Diagnosis diagnose(const QString& text, const DiagnosisContext& context) {
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return diagnose(buffer, context);
}

} // namespace rw
