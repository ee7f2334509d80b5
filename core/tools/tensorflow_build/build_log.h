#pragma once

#include "core/base/message.h"
#include "core/model/operation.h"

#include <QStringList>

#include <optional>

namespace rw {

/// Reads Bazel's "[1,234 / 5,678] Compiling ...".
std::optional<Progress> bazelProgress(const QString& line);

/// Finds why a build failed. The log runs to many megabytes, so it is read as it passes.
class BuildDiagnosis {
public:
    void read(const QString& line);
    /// What went wrong and what to do about it; empty if nothing known was seen.
    const Message& cause() const { return m_cause; }

private:
    Message explain(const QString& line) const;

    QStringList m_servedAltered;
    Message m_cause;
};

} // namespace rw
