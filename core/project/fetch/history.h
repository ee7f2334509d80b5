#pragma once

#include "core/model/operation.h"

#include <QDate>

namespace rw {

/// One file as it was before and after a bot's commit.
struct BotEdit {
    QString file;
    QByteArray before;
    QByteArray after;
};

struct History {
    QDate date; ///< Of the last substantive change to the code. Invalid without history.
    QString commit;
    QString subject;
    /// The change is the first commit that the clone has, so the code may be older.
    bool isFirstCommit = false;
    bool isCutOff = false;   ///< That is because the clone is shallow, so the commit may not have touched the code.
    QList<BotEdit> botEdits; ///< Newest first.
};

/// Reads the git history of `folder`, which may be a part of a repository.
History readHistory(const QString& folder, Operation* operation);

} // namespace rw
