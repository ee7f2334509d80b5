#include "core/doctor/diagnose/symbols.h"

namespace rw::doctor {
namespace {

void blameAbsentModule(const RuleHit& hit, const QString& name, const Library* library, Suspect& suspect) {
    suspect.finding.cause = Message::tr("The module %1 is not installed in this environment.").arg(name);
    noteUse(hit, name, suspect.finding);
    if (library == nullptr) {
        const QString guess = normalisedName(topOf(name));
        suspect.blameAbsence(guess);
        suspect.finding.remedy.guessed = true;
        suspect.finding.fix =
            Message::tr("If it is not part of the project, the package may be called %1. That name is "
                        "a guess: check it in the project's README before you install it.")
                .arg(guess);
        if (!Requirement::parse(guess)) {
            suspect.finding.remedy = {};
        }
        return;
    }
    suspect.blameAbsence(library->name);
    if (!library->git.isEmpty()) {
        suspect.finding.fix = Message::tr("It is not on the package index. Install it from %1").arg(library->git);
    }
}

} // namespace

void blameModule(const RuleHit& hit, Suspect& suspect) {
    demoteIfCaught(hit, suspect);
    if (suspect.weight == Weight::Nothing) {
        return;
    }
    // Python 2 prints only the part of the name from the missing module on.
    const bool partial = !hit.match.captured().contains('\'');
    QString name = hit["module"];
    if (const QStringList uses = usesOf(hit, name); partial && !uses.isEmpty() && uses[0].endsWith(name)) {
        name = uses.first();
    } else if (partial) {
        name = topOf(name);
    }

    const Library* library = Libraries::builtIn().providerOf(name);
    if (Rules::builtIn().isExtension(name) && symbolNamed(name) == nullptr &&
        (library == nullptr || name.contains('.'))) {
        suspect.finding.category = Category::BuildFailure;
        suspect.finding.cause =
            Message::tr("%1 is a compiled extension, and it has not been built for this environment.").arg(name);
        suspect.finding.fix =
            Message::tr("Run the build step in the README, often python setup.py build_ext --inplace or make.");
        return;
    }
    if (isLocal(hit, name)) {
        suspect.blameCode(Message::tr("%1 seems to be part of the project. Start the program from the project's top "
                                      "folder, or add that folder to PYTHONPATH.")
                              .arg(name));
        return;
    }
    const bool isWholePackage = library != nullptr && library->modules.contains(name);
    const bool knownAbsent =
        library != nullptr && !hit.context.installed.isEmpty() && hit.context.versionOf(library->name).isNull();
    const Symbol* exact = symbolNamed(name);
    if (knownAbsent || (isWholePackage &&
                        (exact == nullptr || exact->package == "python" || normalisedName(name) == exact->package))) {
        blameAbsentModule(hit, name, library, suspect);
        return;
    }
    if (blameSymbol(hit, exact, suspect)) {
        return;
    }
    // The import line may go on below the missing module, as in "from google.protobuf import text_format".
    const QRegularExpression below(R"((?:import|from)\s+()" + QRegularExpression::escape(name) + R"(\.[\w.]+))");
    const QString imported = below.match(hit.around.innermost().code).captured(1);
    for (const Symbol* row : Libraries::builtIn().symbolsAlong(imported.isEmpty() ? name : imported)) {
        if (name.contains('.') && row->name.contains('.') && blameSymbol(hit, row, suspect)) {
            // The row says when the package around the module went, but not when the module came.
            if (name.startsWith(row->name + '.') && row->package != "python" &&
                hit.context.catalog->framework(row->package) == nullptr) {
                suspect.questions.append({row->package, lookup::Question::Kind::Module, name});
            }
            return;
        }
    }
    if (isStandard(name) && library == nullptr) {
        blameStandardModule(hit, name, suspect);
    } else if (library != nullptr && name.contains('.') && !isWholePackage) {
        blameDate(hit, library->name, name, suspect);
        suspect.questions.append({library->name, lookup::Question::Kind::Module, name});
    } else if (library == nullptr && name.contains('.') && hit.around.innermost().isUsersOwn()) {
        suspect.weight = Weight::Nothing; // The top package exists, and may be the project's own.
    } else {
        blameAbsentModule(hit, name, library == nullptr ? Libraries::builtIn().providerOf(imported) : library, suspect);
    }
}

} // namespace rw::doctor
