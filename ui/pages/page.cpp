#include "ui/pages/page.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/live_text.h"

#include <QTimer>

namespace rw {

Message headingOf(PageId page) {
    const std::array headings{Message::tr("Start"),
                              Message::tr("This machine"),
                              Message::tr("What the code needs"),
                              Message::tr("Choose a stack"),
                              Message::tr("Review"),
                              Message::tr("Install"),
                              Message::tr("Your environment"),
                              Message::tr("Trial run")};
    return headings.at(page);
}

Page::Page(WizardState& shared, const Message& heading, const Message& purpose)
    : m_state(shared), m_column(new QVBoxLayout(this)), m_top(new QHBoxLayout) {
    rw::setAccessibleName(this, heading);
    setFocusPolicy(Qt::ClickFocus);
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(8);
    m_top->setSpacing(14);
    m_top->addWidget(makeShortLabel(heading, "title"));
    QLabel* aside = makeLabel(purpose, "muted");
    aside->setContentsMargins(0, 5, 0, 0); // On the title's baseline.
    m_top->addWidget(aside, 1);
    m_column->addLayout(m_top);

    auto* notice = new Banner;
    m_column->addWidget(notice);
    auto* expiry = new QTimer(this);
    expiry->setSingleShot(true);
    expiry->callOnTimeout(notice, &QWidget::hide);
    connect(&shared, &WizardState::serverChanged, expiry,
            [this, notice] { notice->setHidden(notice->isHidden() || !isCurrent()); });
    connect(&shared, &WizardState::noticed, this, [=, this](Status status, const Message& text) {
        // A lost connection is shown wherever the student goes, until it is back.
        const bool isShown = status == Status::Running || isCurrent();
        notice->announce(status, isShown ? text : Message());
        status == Status::Good ? expiry->start(std::chrono::seconds(5)) : expiry->stop();
    });
}

} // namespace rw
