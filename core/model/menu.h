#pragma once

#include "core/base/fields.h"

namespace rw {

enum class MenuAction { Status, Add, Remove };
template <>
inline constexpr std::array enumNames<MenuAction>{"status", "add", "remove"};

enum class MenuState {
    Absent,
    Added,
    OtherCopy,  ///< We added an entry, but for a program in another folder.
    SystemWide, ///< There is only the entry that an administrator installed.
};
template <>
inline constexpr std::array enumNames<MenuState>{"absent", "added", "other-copy", "system-wide"};

/// The program's entry in the desktop's menu.
struct MenuStatus {
    MenuState state = MenuState::Absent;
    QString file;
    Message description;
    bool needsWindowsStep = false; ///< The description says what WSL still needs for the Start menu.
};
RW_FIELDS(MenuStatus, state, file, description, needs_windows_step)

} // namespace rw
