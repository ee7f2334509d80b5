#include "core/doctor/diagnose/index_blame.h"

#include "core/doctor/diagnose/symbols.h"

#include <ranges>

namespace rw::doctor {
namespace {

using Kind = lookup::Question::Kind;

QString pathInSitePackages(const QString& file) {
    static const QRegularExpression installed(R"(.*(?:site|dist)-packages/(?:[^/]+\.egg/)?(.+))");
    return installed.match(QString(file).replace('\\', '/')).captured(1);
}

/// The release of the paper's date, or else the installed one.
Version versionToStayNear(const RuleHit& hit, const QString& package) {
    Version near = hit.context.versionOf(package);
    for (const DatedRelease& release : Libraries::builtIn().releases(package)) {
        near = hit.context.codeDate.isValid() && release.date <= hit.context.codeDate ? release.version : near;
    }
    return near;
}

std::optional<lookup::Answer> answerTo(const RuleHit& hit, const lookup::Question& question, const Version& near) {
    if (!Requirement::parse(question.package)) {
        return std::nullopt;
    }
    const auto answer = hit.context.lookUp(question, near);
    const Version installed = hit.context.versionOf(question.package);
    // If the installed release has the name, the cause lies elsewhere.
    return answer && !answer->isSubmodule && !installed.isNull() && answer->releases.admits(installed) ? std::nullopt
                                                                                                       : answer;
}

/// Whether the `releases` that have what is missing lie ahead of the installed one.
bool liesAhead(const RuleHit& hit, const QString& package, const Specifier& releases) {
    const Version installed = hit.context.versionOf(package);
    return installed.isNull() ? !releases.floor().isNull() && !releases.text().contains('<')
                              : installed < releases.floor();
}

/// Whether `package` should stay as it is, although other `releases` of it have what is missing.
bool shouldStay(const RuleHit& hit, const QString& package, const Specifier& releases) {
    const bool isFramework = hit.context.catalog->framework(package) != nullptr;
    if (isFramework && !hit.context.versionOf(package).isNull()) {
        return true;
    }
    // Otherwise a library goes back freely, since papers are older than what pip installs.
    const bool isTooOld = liesAhead(hit, package, releases);
    const QDate since = Libraries::builtIn().dateOf(package, releases.floor());
    if (hit.context.codeDate.isValid() && since.isValid()) {
        return isTooOld && since > hit.context.codeDate;
    }
    return isTooOld && (isFramework || Rules::builtIn().isMainstay(package));
}

Message causeOf(const lookup::Question& question, const lookup::Answer& answer) {
    const QString range = answer.releases.text();
    switch (question.kind) {
    case Kind::Silent:
        return Message::tr(
                   "This release of %1 uses %2, which the code beside it does not have. The releases %3 do without it.")
            .arg(question.package)
            .arg(question.word)
            .arg(range);
    case Kind::Accepts:
        return Message::tr("The installed %1 was built for a later %2 than %3.")
            .arg(question.package)
            .arg(question.subject)
            .arg(question.word);
    case Kind::Optional:
        return Message::tr("%1 can be called without %2 only in %3 %4.")
            .arg(question.subject)
            .arg(question.word)
            .arg(question.package)
            .arg(range);
    default:
        break;
    }
    const QString name = question.subject + (question.kind == Kind::Member    ? '.' + question.word
                                             : question.kind == Kind::Keyword ? '(' + question.word + "=)"
                                                                              : QString());
    return Message::sentences(
        {Message::tr("The code uses %1, which exists only in %2 %3.").arg(name).arg(question.package).arg(range),
         answer.movedTo.isEmpty() ? Message() : Message::tr("Later releases have %1.").arg(answer.movedTo)});
}

} // namespace

QString packageOfFile(const QString& file) {
    const QString module = pathInSitePackages(file).section('.', 0, 0).replace('/', '.');
    const Library* library = Libraries::builtIn().providerOf(module);
    return library != nullptr ? library->name : normalisedName(topOf(module));
}

QStringList likelyOwners(const RuleHit& hit, const QString& name) {
    constexpr qsizetype most = 3;
    QStringList packages{Rules::builtIn().ownerOf(topOf(name)), Rules::builtIn().ownerOf(name)};
    for (const QString& use : usesOf(hit, name.section('.', -1)) + QStringList{name}) {
        const Library* library = use.contains('.') ? Libraries::builtIn().providerOf(use) : nullptr;
        packages.append(library == nullptr ? QString() : library->name);
    }
    QStringList frameworks; // Nearly every traceback passes through one, so they come last.
    for (const Frame& frame : hit.around.frames | std::views::reverse) {
        const QString package = packageOfFile(frame.file);
        (hit.context.catalog->framework(package) == nullptr ? packages : frameworks).append(package);
    }
    packages += frameworks;
    packages.removeAll(QString());
    packages.removeDuplicates();
    return packages.mid(0, most);
}

std::optional<lookup::Question> askTheCaller(const RuleHit& hit, const QString& word) {
    static const QRegularExpression handsOn(R"(\(\s*(self, )?\*\w+, \*\*\w+\)|\Araise |\A\z)");
    for (const Frame& frame : hit.around.frames | std::views::reverse) {
        // A call over several lines shows only its first, which ends with the bracket.
        if (frame.code.contains(word) || frame.code.endsWith('(') || frame.code.contains("**")) {
            if (frame.code.contains(handsOn)) {
                continue;
            }
            const QString path = pathInSitePackages(frame.file);
            return path.isEmpty()
                       ? std::nullopt
                       : std::optional(lookup::Question{packageOfFile(frame.file), Kind::Silent, path, word});
        }
    }
    return std::nullopt;
}

void refineFromIndex(const RuleHit& hit, Suspect& suspect) {
    for (lookup::Question question : std::as_const(suspect.questions)) {
        std::optional<lookup::Answer> answer = answerTo(hit, question, versionToStayNear(hit, question.package));
        if (!answer) {
            continue;
        }
        if (answer->isSubmodule && hit.match.captured().contains("has no attribute")) {
            suspect.blameCode(
                Message::tr("%1 is a module of its own. Import it before using it.").arg(question.subject));
            return;
        }
        if (answer->releases.isEmpty()) {
            continue;
        }
        const auto caller =
            askTheCaller(hit, question.word.isEmpty() ? question.subject.section('.', -1) : question.word);
        if (caller && caller->package != question.package && question.kind != Kind::Accepts &&
            shouldStay(hit, question.package, answer->releases)) {
            // The caller must go back if the name is still to come, and forward if it is gone.
            const bool goesBack = liesAhead(hit, question.package, answer->releases);
            const auto other = answerTo(hit, *caller, goesBack ? Version("0") : Version());
            if (other && liesAhead(hit, caller->package, other->releases) != goesBack) {
                question = *caller;
                answer = other;
            }
        }
        suspect.weight = suspect.weight == Weight::Nothing ? Weight::Cause : suspect.weight;
        suspect.finding.remedy = {.guessed = Libraries::builtIn().library(question.package) == nullptr &&
                                             hit.context.versionOf(question.package).isNull()};
        suspect.blameVersion(question.package, answer->releases);
        suspect.finding.cause = causeOf(question, *answer);
        return;
    }
}

} // namespace rw::doctor
