#include "ui/panels/menu_entry_button.h"

#include "core/base/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

#include <QMessageBox>

namespace rw {

MenuEntryButton::MenuEntryButton(MenuEntry entry) : m_entry(std::move(entry)) {
    setObjectName("menuEntry");
    setAutoDefault(false);
    connect(this, &QPushButton::clicked, this, [this] { showingFailure(this, [this] { toggleEntry(); }); });
    showState();
}

void MenuEntryButton::toggleEntry() {
    if (m_entry.state() == MenuState::Added) {
        MenuEntry::remove();
    } else {
        m_entry.add(readFile(":/icons/app.svg"));
    }
    showState();
    // Elsewhere the button's new text says it all; under WSL there is one more step to take.
    if (m_entry.state() == MenuState::Added && m_entry.wsl.version() != 0) {
        auto* box = new QMessageBox(QMessageBox::Information, Message::tr("Repro Wizard").text(),
                                    m_entry.description().text(), QMessageBox::Ok, this);
        box->setTextFormat(Qt::PlainText);
        box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
}

void MenuEntryButton::showState() {
    const MenuState state = m_entry.state();
    rw::setText(this, state == MenuState::Added ? Message::tr("Remove from the applications menu")
                                                : Message::tr("Add to the applications menu"));
    if (state == MenuState::SystemWide) {
        hide();
    }
}

} // namespace rw
