#pragma once

#include "core/base/language.h"

namespace rw {

/// The language last chosen in the window. Unreadable settings count as none.
std::optional<Language> savedLanguage();
/// Keeps the other settings. A home that cannot be written only means that the choice is not remembered.
void saveLanguage(Language language);

} // namespace rw
