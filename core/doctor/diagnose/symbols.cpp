#include "core/doctor/diagnose/symbols.h"

namespace rw::doctor {

QString topOf(const QString& dottedName) {
    return dottedName.section('.', 0, 0);
}

bool isStandard(const QString& module) {
    return Libraries::builtIn().isStandardModule(topOf(module), 2) ||
           Libraries::builtIn().isStandardModule(topOf(module), 3);
}

const Symbol* symbolNamed(const QString& name) {
    const Symbol* row = Libraries::builtIn().symbol(name);
    return row == nullptr && name.startsWith("tensorflow.keras.") ? Libraries::builtIn().symbol(name.section('.', 1))
                                                                  : row;
}

void noteUse(const RuleHit& hit, const QString& name, Finding& finding) {
    finding.symbol = name;
    // A library's __getattr__ raises on behalf of its caller.
    const QString word = name.section('.', -1).section('(', 0, 0);
    const QList<Frame>& frames = hit.around.frames;
    for (const Frame& frame : frames.mid(std::max<qsizetype>(0, frames.size() - 2))) {
        if (frame.isUsersOwn() && (frame.code.contains(word) || frame.file == frames.last().file)) {
            finding.file = frame.file;
            finding.fileLine = frame.line;
        }
    }
}

bool blameSymbol(const RuleHit& hit, const Symbol* row, Suspect& suspect) {
    if (row == nullptr) {
        return false;
    }
    const Version installed = hit.context.versionOf(row->package);
    if (!installed.isNull() && row->releases.admits(installed)) {
        return false;
    }
    const QString name = row->name.startsWith("*.") ? row->name.mid(2) : row->name;
    suspect.blameVersion(row->package, row->releases);
    suspect.finding.cause = Message::tr("The code uses %1, which exists only in %2 %3.")
                                .arg(name)
                                .arg(row->package == "python" ? "Python" : row->package)
                                .arg(row->releases.text());
    noteUse(hit, name, suspect.finding);
    return true;
}

void blameDate(const RuleHit& hit, const QString& package, const QString& name, Suspect& suspect) {
    const QDate date = hit.context.codeDate;
    const Version installed = hit.context.versionOf(package);
    Specifier range = date.isValid() ? Libraries::builtIn().releasedBy(package, date) : Specifier();
    if (date.isValid() && !installed.isNull() && range.admits(installed)) {
        const QList<DatedRelease> releases = Libraries::builtIn().releases(package);
        const auto ofTheDay =
            std::find_if(releases.rbegin(), releases.rend(), [&](const auto& each) { return each.date <= date; });
        if (ofTheDay != releases.rend() && ofTheDay->version > installed &&
            !ofTheDay->version.sharesParts(installed, 2)) {
            range = *Specifier::parse('>' + installed.withoutLocal().text()) & range;
        } else if (ofTheDay != releases.rend()) {
            // The release of that date is installed and lacks the name. The code may be older than its last change, so
            // try an earlier one.
            range = *Specifier::parse('<' + installed.series());
        }
    }
    suspect.blameVersion(package, range);
    suspect.finding.cause =
        Message::tr("The installed %1 has no %2. The code was probably written for another version.")
            .arg(package)
            .arg(name);
    noteUse(hit, name, suspect.finding);
}

QStringList usesOf(const RuleHit& hit, const QString& word) {
    static const QRegularExpression from(R"(^from\s+(\w[\w.]*)\s+import\b)");
    const QRegularExpression dotted(R"((?<![\w.])(?:\w+\.)+)" + QRegularExpression::escape(word) + R"(\b)");
    const QString code = hit.around.innermost().code;
    QStringList names;
    for (const auto& match : dotted.globalMatch(code)) {
        names.append(Rules::builtIn().publicName(match.captured()));
    }
    if (const auto import = from.match(code); import.hasMatch() && names.isEmpty()) {
        names.append(import.captured(1) + '.' + word);
    }
    return names;
}

const Symbol* symbolEndingIn(const RuleHit& hit, const QString& ending, bool mustBeMentioned) {
    QList<const Symbol*> rows;
    for (const Symbol& row : Libraries::builtIn().symbols()) {
        if (row.name.endsWith(ending) && !row.name.startsWith('*')) {
            rows.append(&row);
        }
    }
    for (const Symbol* row : rows) {
        if (hit.around.text.contains(QRegularExpression("\\b" + topOf(row->name) + "[./\\\\]"))) {
            return row;
        }
    }
    const bool agree = std::ranges::all_of(rows, [&](const Symbol* row) { return row->package == rows[0]->package; });
    return !mustBeMentioned && !rows.isEmpty() && agree ? rows.first() : nullptr;
}

bool isLocal(const RuleHit& hit, const QString& module) {
    const QString top = topOf(module);
    if (hit.context.localModules.contains(top)) {
        return true;
    }
    if (Libraries::builtIn().providerOf(module) != nullptr || isStandard(top)) {
        return false;
    }
    return Rules::builtIn().isUsuallyLocal(top) || std::ranges::any_of(hit.around.frames, [&](const Frame& frame) {
               return frame.isUsersOwn() && QString(frame.file).replace('\\', '/').split('/').contains(top);
           });
}

void blameStandardModule(const RuleHit& hit, const QString& name, Suspect& suspect) {
    const bool inTwo = Libraries::builtIn().isStandardModule(topOf(name), 2);
    const bool inThree = Libraries::builtIn().isStandardModule(topOf(name), 3);
    const bool runsTwo = hit.setup.python.part(0) == 2 || !hit.match.captured().contains('\'');
    suspect.blameVersion("python", *Specifier::parse(runsTwo ? ">=3" : !inThree && inTwo ? "<3" : ""));
    suspect.finding.cause = Message::tr("%1 comes with Python itself, and this Python does not have it.").arg(name);
    noteUse(hit, name, suspect.finding);
}

void demoteIfCaught(const RuleHit& hit, Suspect& suspect) {
    static const QRegularExpression warning(R"(\bwarn|Warning\b|\bINFO\b|optional|falling back)",
                                            QRegularExpression::CaseInsensitiveOption);
    const qsizetype row = hit.log.rowAt(suspect.position);
    if (hit.log.exceptionIn(row).isEmpty() && warning.match(suspect.finding.excerpt).hasMatch()) {
        suspect.weight = Weight::Nothing;
    } else if (hit.around.handled) {
        suspect.weight = Weight::Warning;
    }
}

} // namespace rw::doctor
