#include "ui/panels/menu_entry_button.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {

MenuEntryButton::MenuEntryButton(std::shared_ptr<Backend> backend) : m_tasks(std::move(backend), this) {
    setObjectName("menuEntry");
    setAutoDefault(false);
    rw::setText(this, Message::tr("Add to the applications menu"));
    connect(this, &QPushButton::clicked, this, [this] { act(m_isAdded ? MenuAction::Remove : MenuAction::Add); });
    act(MenuAction::Status);
}

void MenuEntryButton::act(MenuAction action) {
    m_tasks.start(call(&Backend::menuEntry, action), [this, action](const MenuStatus& status) {
        m_isAdded = status.state == MenuState::Added;
        rw::setText(this, m_isAdded ? Message::tr("Remove from the applications menu")
                                    : Message::tr("Add to the applications menu"));
        if (status.state == MenuState::SystemWide) {
            hide();
        }
        // Elsewhere the button's new text says it all.
        if (action == MenuAction::Add && status.needsWindowsStep) {
            showNotice(this, status.description);
        }
    });
}

} // namespace rw
