#pragma once

#include "core/doctor/diagnose/mechanisms.h"
#include "core/knowledge/libraries.h"

/// What the mechanisms for missing modules, attributes and arguments share.
namespace rw::doctor {

QString topOf(const QString& dottedName);
bool isStandard(const QString& module);
/// Whether the module seems to be the project's own.
bool isLocal(const RuleHit& hit, const QString& module);
/// The dotted names in the failing line that end in `word`, as the tables spell them.
QStringList usesOf(const RuleHit& hit, const QString& word);

/// The row of a name. Keras is reached under two names, of which the tables may list only one.
const Symbol* symbolNamed(const QString& name);
/// Of the rows with this ending, the one whose module the traceback mentions; else the first, if all are of one
/// package.
const Symbol* symbolEndingIn(const RuleHit& hit, const QString& ending, bool mustBeMentioned);

/// Records the name, and the place in the user's own code that used it.
void noteUse(const RuleHit& hit, const QString& name, Finding& finding);
/// False if there is no row, or if the installed version has the name after all.
bool blameSymbol(const RuleHit& hit, const Symbol* row, Suspect& suspect);
/// For a name that the tables lack: assumes that the release of the code's date had it.
void blameDate(const RuleHit& hit, const QString& package, const QString& name, Suspect& suspect);
void blameStandardModule(const RuleHit& hit, const QString& name, Suspect& suspect);
/// Lowers the weight of an error that a library caught, and then logged as a warning or replaced with its own.
void demoteIfCaught(const RuleHit& hit, Suspect& suspect);

} // namespace rw::doctor
