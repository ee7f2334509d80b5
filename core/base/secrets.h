#pragma once

#include "core/base/json.h"

namespace rw {

// An address can hold a secret in three places: before its "@", as conda's "/t/TOKEN/", and in its query.

/// Puts "****" for the secrets of every address in `text`.
QString maskSecrets(QString text);
/// Takes them out, which leaves addresses that are still well formed. The "git" of an SSH address stays.
QString stripSecrets(QString text);
bool holdsSecret(const QString& text);

/// `json` with each of its texts, at any depth, put through `change`.
Json withEachText(Json json, const std::function<QString(QString)>& change);

} // namespace rw
