#pragma once

#include "core/doctor/diagnose/doctor.h"
#include "core/doctor/diagnose/log_text.h"
#include "core/doctor/diagnose/rules.h"

namespace rw::doctor {

/// The Python, GPU and framework that a log came from. What the log does not tell is taken from the context.
struct LoggedSetup {
    Version python;
    Gpu gpu;
    bool gpuIsAssumed = false; ///< The log names none, so this machine's stands in.
    const Framework* framework = nullptr;
    Version cuda;
};

LoggedSetup setupOf(const LogText& log, const DiagnosisContext& context);

/// A rule's match, and all that a mechanism may consult.
struct RuleHit {
    const QRegularExpressionMatch& match;
    const Surroundings& around;
    const LogText& log;
    const LoggedSetup& setup;
    const DiagnosisContext& context;

    /// A named group of the match; empty if the pattern has none.
    QString operator[](const char* group) const { return match.captured(group); }
};

/// A finding before it is ranked against the others. For noise and code bugs, only its place and its cause count.
struct Suspect {
    Finding finding;
    Weight weight = Weight::Cause;
    qsizetype position = 0; ///< In the log's text.
    /// For the index, likeliest first, where the tables have no answer. The weight is then that of a guess, or Nothing.
    QList<lookup::Question> questions;

    /// Sets category, package, range, remedy and fix. "python" is the interpreter; an empty range is an unknown one.
    void blameVersion(const QString& package, const Specifier& range);
    void blameAbsence(const QString& package);
    void blameCode(const Message& cause);
};

// Each refines the suspect that a rule has made, or sets its weight to Nothing.
// docs/doctor-rules.md lists their groups.
void blameModule(const RuleHit& hit, Suspect& suspect);
void blameAttribute(const RuleHit& hit, Suspect& suspect);
void blameMember(const RuleHit& hit, Suspect& suspect);
void blameCall(const RuleHit& hit, Suspect& suspect);
void blameBuild(const RuleHit& hit, Suspect& suspect);
void blameLimit(const RuleHit& hit, Suspect& suspect);
void blameDistribution(const RuleHit& hit, Suspect& suspect);
void blameFile(const RuleHit& hit, Suspect& suspect);
void blameCard(const RuleHit& hit, Suspect& suspect);
void blameDriver(const RuleHit& hit, Suspect& suspect);
void blameGcc(const RuleHit& hit, Suspect& suspect);

} // namespace rw::doctor
