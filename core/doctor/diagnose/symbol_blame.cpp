#include "core/doctor/diagnose/index_blame.h"
#include "core/doctor/diagnose/symbols.h"

namespace rw::doctor {
namespace {

/// The top module of an installed file; else empty.
QString moduleOfFile(const QString& file) {
    static const QRegularExpression installed(R"((?:site|dist)-packages[/\\](\w+))");
    return installed.match(file).captured(1);
}

/// The library involved in the call that passes `keyword`: the one that is called, or else the caller.
const Library* libraryAcross(const RuleHit& hit, const QString& keyword) {
    const QList<Frame>& frames = hit.around.frames;
    const QRegularExpression call(R"(([\w.]+)\((?:[^()]|\([^()]*\))*\b)" + keyword + " ?=");
    for (qsizetype at = frames.size() - 1; at >= 0; --at) {
        const QString callee = Rules::builtIn().publicName(call.match(frames[at].code).captured(1));
        if (callee.isEmpty()) {
            continue;
        }
        const QString named = callee.contains('.') && !isLocal(hit, callee) ? callee : QString();
        for (const QString& module : {named, moduleOfFile(frames.value(at + 1).file), moduleOfFile(frames[at].file)}) {
            if (const Library* library = Libraries::builtIn().providerOf(module)) {
                return library;
            }
        }
    }
    return nullptr;
}

/// Before 3.10, Python names a method without its class, and only the calling line tells which it is.
void askAboutArgument(const RuleHit& hit, lookup::Question::Kind kind, const QString& argument, Suspect& suspect) {
    static const QRegularExpression call(R"(([A-Za-z_][\w.]*)\s*\((?!self, \*|\*))");
    const QString function = hit["function"].remove(".__init__").remove(".__new__");
    QStringList subjects =
        function.startsWith("__") || function.isEmpty() ? QStringList() : usesOf(hit, function) << function;
    for (const Frame& frame : subjects.isEmpty() ? hit.around.frames : QList<Frame>()) {
        if (frame.code.contains(argument + '=') || &frame == &hit.around.frames.last()) {
            for (const auto& match : call.globalMatch(frame.code)) {
                const QString called = Rules::builtIn().publicName(match.captured(1).remove(".__init__"));
                subjects += called.section('.', -1).contains(QRegularExpression("\\A[A-Z]")) ? QStringList{called}
                                                                                             : QStringList();
            }
        }
    }
    for (const QString& subject : subjects.mid(0, 2)) {
        const Library* library = subject.contains('.') ? Libraries::builtIn().providerOf(subject) : nullptr;
        // Without its package, only the class or the function itself can be searched for.
        const QString name = library != nullptr || subject == function ? subject : subject.section('.', -1);
        for (const QString& package : library != nullptr ? QStringList{library->name} : likelyOwners(hit, name)) {
            suspect.questions.append({package, kind, name, argument});
        }
    }
}

} // namespace

void blameAttribute(const RuleHit& hit, Suspect& suspect) {
    demoteIfCaught(hit, suspect);
    const QString word = hit["name"];
    QStringList names = usesOf(hit, word);
    if (!hit["module"].isEmpty()) {
        names.prepend(Rules::builtIn().publicName(hit["module"]) + '.' + word);
    }
    if (suspect.weight == Weight::Nothing || (!names.isEmpty() && isLocal(hit, names.first()))) {
        suspect.weight = Weight::Nothing;
        return;
    }
    for (const QString& name : names) {
        if (blameSymbol(hit, symbolNamed(name), suspect)) {
            return;
        }
    }
    const QString name = names.value(0);
    const Library* library = Libraries::builtIn().providerOf(name);
    if (hit["module"].isEmpty() && library == nullptr &&
        blameSymbol(hit, symbolEndingIn(hit, '.' + word, false), suspect)) {
        return;
    }

    static const QRegularExpression suggestion(R"(Did you mean:? '(\w+)')");
    static const QRegularExpression inBrackets(R"(\(([^()]+\.py)\))");
    const QString meant = suggestion.match(suspect.finding.excerpt).captured(1);
    const QString file = inBrackets.match(suspect.finding.excerpt).captured(1);
    const QString installedAs = moduleOfFile(file);
    const bool shadowed = Frame{file}.isUsersOwn();
    const bool circular = suspect.finding.excerpt.contains("partially initialized");
    // "detectron2.utils.logger" is a module that was never imported, not a name that has gone.
    const bool isSubmodule =
        Rules::builtIn().isUsuallyLocal(word) && !hit["module"].contains('.') &&
        hit.context.catalog->framework(library == nullptr ? QString() : library->name) == nullptr &&
        hit.around.innermost().isUsersOwn() && hit.around.innermost().code.contains(name + '.') &&
        hit.match.captured().contains("has no attribute");
    if (const QString package = library != nullptr ? library->name : packageOfFile(file);
        !package.isEmpty() && !shadowed && !circular) {
        suspect.questions.append({package, lookup::Question::Kind::Name, name});
    }
    if (isSubmodule) {
        suspect.blameCode(Message::tr("%1 is a module of its own. Import it before using it.").arg(name));
    } else if (meant.compare(word, Qt::CaseInsensitive) == 0) {
        suspect.blameCode(Message::tr("%1 is probably a misspelling of %2.").arg(word).arg(meant));
    } else if (shadowed || (circular && hit.around.innermost().isUsersOwn())) {
        suspect.blameCode(Message::tr("A file of the project lacks %1, hides a package of the same name, or is part "
                                      "of a circle of imports.")
                              .arg(word));
    } else if (library != nullptr) {
        blameDate(hit, library->name, name, suspect);
    } else if (!installedAs.isEmpty()) {
        blameDate(hit, normalisedName(installedAs), name, suspect);
        suspect.finding.remedy.guessed = true;
    } else if (isStandard(name) && !hit.around.frames.isEmpty() && !hit.around.innermost().isUsersOwn()) {
        blameStandardModule(hit, name, suspect);
    } else {
        suspect.weight = Weight::Nothing;
    }
}

void blameMember(const RuleHit& hit, Suspect& suspect) {
    const QString owner = hit["class"];
    const QString ending = '.' + hit["name"];
    // Any object may be None by mistake, and the built-in types are not a library's.
    static const QStringList commonTypes{"NoneType", "Namespace", "list", "tuple", "int", "float", "str", "function"};
    const Symbol* row = symbolNamed(owner + ending);
    if (row == nullptr) {
        row = symbolEndingIn(hit, '.' + owner.section('.', -1) + ending, false);
    }
    if (row == nullptr && !commonTypes.contains(owner)) {
        row = symbolNamed('*' + ending);
    }
    if (blameSymbol(hit, row, suspect)) {
        return;
    }
    for (const QString& package :
         commonTypes.contains(owner) || owner == "dict" ? QStringList() : likelyOwners(hit, owner)) {
        suspect.questions.append({package, lookup::Question::Kind::Member, owner, hit["name"]});
    }
    if (const QString package = Rules::builtIn().ownerOf(owner); !package.isEmpty()) {
        blameDate(hit, package, owner + ending, suspect);
    } else {
        suspect.weight = Weight::Nothing;
    }
}

void blameBuild(const RuleHit& hit, Suspect& suspect) {
    suspect.questions.append({suspect.finding.package, lookup::Question::Kind::Accepts, "torch", hit["found"]});
}

void blameCall(const RuleHit& hit, Suspect& suspect) {
    if (!hit["needed"].isEmpty()) {
        suspect.weight = Weight::Nothing;
        askAboutArgument(hit, lookup::Question::Kind::Optional, hit["needed"], suspect);
        return;
    }
    const QString arguments = '(' + (hit["keyword"].isEmpty() ? hit["count"] : hit["keyword"] + '=') + ')';
    QStringList callees{hit["function"].remove(".__init__").remove(".__new__").section('.', -1)};
    // A constructor or a wrapper does not print its public name, but the calling line has it.
    static const QRegularExpression call(R"((\w+)\s*\()");
    const QList<Frame>& frames = hit.around.frames;
    for (const Frame& frame : frames) {
        if (&frame == &frames.last() || frame.code.contains(hit["keyword"] + '=')) {
            for (const auto& match : call.globalMatch(frame.code)) {
                callees.append(match.captured(1));
            }
        }
    }
    for (const QString& callee : callees) {
        for (const QString& name : usesOf(hit, callee)) {
            if (blameSymbol(hit, symbolNamed(name + arguments), suspect)) {
                return;
            }
        }
        if (blameSymbol(hit, symbolEndingIn(hit, '.' + callee + arguments, hit["keyword"].isEmpty()), suspect)) {
            return;
        }
    }
    const QString keyword = hit["keyword"];
    if (!keyword.isEmpty()) {
        askAboutArgument(hit, lookup::Question::Kind::Keyword, keyword, suspect);
        // The function may be the project's own, which a library has begun to pass more to.
        if (const auto caller = askTheCaller(hit, keyword)) {
            suspect.questions.append(*caller);
        }
    }
    const Library* library = keyword.isEmpty() ? nullptr : libraryAcross(hit, keyword);
    if (library == nullptr) {
        suspect.weight = Weight::Nothing;
        return;
    }
    blameDate(hit, library->name, callees.first() + arguments, suspect);
    suspect.finding.cause = Message::tr("The code and the installed %1 disagree about the argument %2. The code was "
                                        "probably written for another version.")
                                .arg(library->name)
                                .arg(keyword);
}

} // namespace rw::doctor
