#pragma once

#include "core/model/operation.h"

#include <optional>

namespace rw {

/// Where detection looks. Tests point it at a fixture tree.
struct System {
    QString root; ///< Put before every absolute path; empty for the real system.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::chrono::milliseconds timeLimit = std::chrono::seconds(15);
    bool asksCuda = true;
    /// Hears what each program answered.
    std::function<void(const QStringList& words, const ProcessResult& result)> onAnswer;

    QString read(const QString& path) const;
    /// The entries of `folder` that match a wildcard pattern, as paths below the root.
    QStringList list(const QString& folder, const QString& pattern) const;
    /// The full path of a program in `firstFolders` or on PATH; empty if there is none.
    QString findProgram(const QString& name, const QStringList& firstFolders = {}) const;

    /// 0 for native Linux.
    int wslVersion() const;
    /// WSL 2's own disk is a file that grows on a Windows drive, so its free space can be fiction.
    std::optional<qint64> freeWindowsBytes() const;
    bool isOnWindowsDrive(const QString& path) const;
};

/// Runs a program that describes the system, in English and within the time limit.
QCoro::Task<ProcessResult> ask(System system, QStringList words, Operation* operation);

} // namespace rw
