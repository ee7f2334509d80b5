#pragma once

#include "core/doctor/lookup/question.h"
#include "core/knowledge/catalog.h"
#include "core/model/diagnosis.h"

#include <QIODevice>

#include <functional>

namespace rw {

/// What is known apart from the log. All but the catalog may be left out.
struct DiagnosisContext {
    const Catalog* catalog = nullptr;
    std::optional<Machine> machine; ///< A GPU or driver that the log names takes precedence.
    Version python;
    QMap<QString, Version> installed; ///< By normalised name.
    QDate codeDate;
    QStringList localModules; ///< Top-level modules of the project itself.
    Version cuda;
    QString prefix; ///< Set for an environment of ours, which `add` can change.
    /// Asks the index where the tables have no answer. The version is the one to stay near.
    std::function<std::optional<lookup::Answer>(const lookup::Question&, const Version&)> lookUp;

    /// Also under another name of the package, as "tensorflow-gpu" is for "tensorflow". Null if absent or unknown.
    Version versionOf(const QString& package) const;
};

/// Reads `log` to its end in constant memory. Thread-safe. Throws bad input if it is empty or binary.
Diagnosis diagnose(QIODevice& log, const DiagnosisContext& context);
Diagnosis diagnose(const QString& text, const DiagnosisContext& context);

/// Markdown to paste into a forum, with user names and secrets masked.
QString forumReport(const Diagnosis& diagnosis, const DiagnosisContext& context);

} // namespace rw
