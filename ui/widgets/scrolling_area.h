#pragma once

#include <QScrollArea>
#include <QVBoxLayout>

namespace rw {

/// A column that scrolls. While it has more than fits, Tab stops at it, so that the arrow keys can scroll it.
class ScrollingArea : public QScrollArea {
public:
    ScrollingArea();
    QVBoxLayout* content() const { return m_content; }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void markScrollBar(bool isSteered);

    QVBoxLayout* m_content;
};

/// A scrolling area with room above it, and in `content` the column to fill.
QWidget* makeScrolling(QVBoxLayout*& content);

} // namespace rw
