#pragma once

#include "core/model/backend.h"

namespace rw {

/// What must be known before there is an application object, and so before the words can be parsed.
struct Glance {
    QStringList words; ///< Without the subcommand's name.
    QString command;
    std::optional<QString> language;
    bool json = false;
    int plainWords = 0; ///< Other than --lang and its value.
};

Glance glanceAt(const QStringList& words);
bool isSubcommand(const QString& word);

using MakeBackend = std::function<std::shared_ptr<Backend>(const QStringList& catalogFiles)>;

/// Runs the subcommand or shows the help, reports any failure, and returns the exit status.
int runSubcommand(const Glance& glance, const MakeBackend& makeBackend);

} // namespace rw
