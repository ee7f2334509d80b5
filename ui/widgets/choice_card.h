#pragma once

#include "core/base/message.h"

#include <QButtonGroup>
#include <QFrame>
#include <QRadioButton>
#include <QVBoxLayout>

namespace rw {

/// One of several choices: a radio button with room for explanation. A click anywhere on it chooses it.
class ChoiceCard : public QFrame {
public:
    ChoiceCard(const Message& title, const QString& id, QButtonGroup* group);

    QRadioButton* button() const { return m_button; }
    void addBadge(const Message& text, const Message& meaning = {}, const char* role = "badge");
    void addBesideTitle(QWidget* widget);
    void addLine(const Message& text, const char* role = "muted");
    void addRow(QLayout* row);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QList<Message> m_lines;
    QRadioButton* m_button;
    QHBoxLayout* m_top;
    QVBoxLayout* m_body;
};

} // namespace rw
