#pragma once

#include "ui/widgets/task_scope.h"

#include <QPushButton>

namespace rw {

/// Adds the wizard to the desktop's menu, or takes it out. Hidden where an administrator has added it for everyone.
class MenuEntryButton : public QPushButton {
public:
    explicit MenuEntryButton(std::shared_ptr<Backend> backend);

private:
    void act(MenuAction action);

    bool m_isAdded = false;
    TaskScope m_tasks;
};

} // namespace rw
