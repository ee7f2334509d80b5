#include "ui/widgets/choice_card.h"

#include "ui/widgets/live_text.h"

#include <QStyle>

namespace rw {

ChoiceCard::ChoiceCard(const Message& title, const QString& id, QButtonGroup* group)
    : m_button(new QRadioButton), m_top(new QHBoxLayout), m_body(new QVBoxLayout) {
    setObjectName("card");
    setCursor(Qt::PointingHandCursor);
    m_button->setObjectName(id);
    setText(m_button, title);
    group->addButton(m_button);
    connect(m_button, &QRadioButton::toggled, this, [this](bool chosen) {
        setProperty("chosen", chosen);
        style()->polish(this);
        update();
    });

    m_top->setSpacing(6);
    m_top->addWidget(m_button);
    m_top->addStretch();
    m_body->setContentsMargins(24, 0, 0, 0);
    m_body->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(3);
    layout->addLayout(m_top);
    layout->addLayout(m_body);
    layout->addStretch();
}

void ChoiceCard::addBadge(const Message& text, const Message& meaning, const char* role) {
    QLabel* badge = makeShortLabel(text, role);
    whenTranslated(badge, "tip", [badge, meaning] { badge->setToolTip(meaning.text()); });
    m_top->addWidget(badge, 0, Qt::AlignVCenter);
}

void ChoiceCard::addLine(const Message& text, const char* role) {
    m_body->addWidget(makeLabel(text, role));
    m_lines.append(text);
    whenTranslated(m_button, "description",
                   [this] { m_button->setAccessibleDescription(Message::sentences(m_lines).text()); });
}

void ChoiceCard::addBesideTitle(QWidget* widget) {
    m_top->addWidget(widget);
}

void ChoiceCard::addRow(QLayout* row) {
    m_body->addLayout(row);
}

void ChoiceCard::mousePressEvent(QMouseEvent* /*event*/) {
    m_button->setFocus();
    m_button->click();
}

} // namespace rw
