#pragma once

#include <QAbstractButton>
#include <QButtonGroup>
#include <QTabBar>
#include <QTest>

namespace rw::test {
namespace keyboard {

inline QString nameOf(const QWidget* control) {
    if (!control->accessibleName().isEmpty()) {
        return control->accessibleName();
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(control)) {
        return tabs->tabText(tabs->currentIndex());
    }
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    return button == nullptr ? QString() : button->text();
}

inline QString describe(const QWidget* control) {
    return QString("%1 %2 \"%3\"").arg(control->metaObject()->className(), control->objectName(), nameOf(control));
}

inline bool isControl(const QWidget* widget, const QWidget* window) {
    const bool takesInput = widget->inherits("QAbstractButton") || (widget->focusPolicy() & Qt::TabFocus) != 0;
    return takesInput && widget->isVisible() && widget->window() == window && widget->focusProxy() == nullptr;
}

/// Whether a reader meets `second` before `first`. It is judged by where they are drawn, not by their layouts.
inline bool isBehind(const QWidget* first, const QWidget* second) {
    if (first->isAncestorOf(second) || second->isAncestorOf(first)) {
        return second->isAncestorOf(first);
    }
    // What scrolls may lie anywhere, so the largest parts that hold only one of them are compared, if they lie apart.
    const auto partOf = [](const QWidget* own, const QWidget* other) {
        while (!own->parentWidget()->isAncestorOf(other)) {
            own = own->parentWidget();
        }
        return own->geometry();
    };
    const auto placeOf = [](const QWidget* own) { return QRect(own->mapTo(own->window(), QPoint()), own->size()); };
    const bool overlap = partOf(first, second).intersects(partOf(second, first));
    const QRect from = overlap ? placeOf(first) : partOf(first, second);
    const QRect to = overlap ? placeOf(second) : partOf(second, first);
    const bool opensColumn = to.left() > from.right();
    return !opensColumn && to.top() <= from.bottom();
}

} // namespace keyboard

/// Presses Tab once round a window or dialog, and returns what would stop a student who has no mouse or cannot see:
/// a control with no accessible name, one that Tab never reaches, or a jump against the reading order.
inline QStringList keyboardFaults(QWidget* window) {
    using namespace keyboard;
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window)) {
        return {"the window takes no keys"};
    }
    QWidget* const before = window->focusWidget();
    QWidgetList round;
    for (bool isNew = true; isNew;) {
        QTest::keyClick(window->focusWidget() == nullptr ? window : window->focusWidget(), Qt::Key_Tab);
        isNew = window->focusWidget() != nullptr && !round.contains(window->focusWidget());
        round.append(window->focusWidget());
    }
    if (before != nullptr) {
        before->setFocus();
    }

    QStringList faults;
    QStringList jumps;
    for (qsizetype at = 1; at < round.size(); ++at) {
        if (round[at] != round[at - 1] && isBehind(round[at - 1], round[at])) {
            jumps.append("Tab goes back from " + describe(round[at - 1]) + " to " + describe(round[at]));
        }
    }
    faults += jumps.size() > 1 ? jumps : QStringList(); // One jump leads from the end to the start.
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (!isControl(widget, window)) {
            continue;
        }
        if (nameOf(widget).isEmpty()) {
            faults.append("no accessible name: " + describe(widget));
        }
        // The arrow keys reach the other choices of a group, and the tabs that a bar's own buttons scroll to.
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool isByArrows = button != nullptr && (button->group() != nullptr || button->autoExclusive() ||
                                                      button->parent()->inherits("QTabBar"));
        if (widget->isEnabled() && !isByArrows && !round.contains(widget)) {
            faults.append("Tab never reaches " + describe(widget));
        }
    }
    return faults;
}

} // namespace rw::test
