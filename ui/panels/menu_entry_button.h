#pragma once

#include "core/desktop/menu_entry.h"

#include <QPushButton>

namespace rw {

/// Adds the wizard to the desktop's menu, or takes it out. Hidden where an administrator has added it for everyone.
class MenuEntryButton : public QPushButton {
public:
    explicit MenuEntryButton(MenuEntry entry = {});

private:
    void toggleEntry();
    void showState();

    MenuEntry m_entry;
};

} // namespace rw
