#pragma once

#include "core/doctor/diagnose/mechanisms.h"

namespace rw::doctor {

/// The package that an installed file belongs to; empty for any other file.
QString packageOfFile(const QString& file);

/// The packages that could define a class or function of this name, likeliest first: its known owner, then those that
/// the failing line names, then those of the traceback.
QStringList likelyOwners(const RuleHit& hit, const QString& name);

/// The question whether the library that passes `word` in this traceback has releases that do not. Nothing if it is
/// the project's own code that does.
std::optional<lookup::Question> askTheCaller(const RuleHit& hit, const QString& word);

/// Puts the suspect's questions to the index, and blames the package of the first that has an answer. Where one
/// library uses what another lacks, it blames the one whose move keeps the framework and the paper's date.
void refineFromIndex(const RuleHit& hit, Suspect& suspect);

} // namespace rw::doctor
