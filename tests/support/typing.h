#pragma once

#include "core/base/failure.h"

#include <QApplication>
#include <QPointer>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

namespace rw::test {

/// Sends each key to the active window, as a keyboard does, so that it reaches whatever has the focus by then.
inline void typeKeys(const QString& text) {
    for (const QChar character : text) {
        QWindow* window = QGuiApplication::focusWindow();
        if (character == '\n') {
            QTest::keyClick(window, Qt::Key_Return);
        } else if (character.unicode() < 128) {
            QTest::keyClick(window, character.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, window, Qt::Key_unknown, QString(character), {});
        }
    }
}

/// Scrolls to a text field, clicks where it is drawn, and types over what it holds. Throws if it loses the focus.
inline void typeInto(QWidget* field, const QString& text) {
    QWidget* window = field->window();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window)) {
        throw Failure(Message::verbatim("the window takes no keys"));
    }
    for (QWidget* above = field; above != window; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            const QPoint middle = field->mapTo(area->widget(), field->rect().center());
            area->ensureVisible(middle.x(), middle.y());
        }
    }
    const QString name = field->objectName();
    const QPointer<QWidget> same(field);
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, field->mapTo(window, field->rect().center()));
    QTest::qWait(1);
    QTest::keyClick(window->windowHandle(), Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text) {
        // A page may have replaced the field with one of the same name.
        const QWidget* focused = window->focusWidget();
        if (!(same && same->hasFocus()) && (name.isEmpty() || focused == nullptr || focused->objectName() != name)) {
            throw Failure(Message::verbatim(QString("%1 has no focus for \"%2\" of %3").arg(name, character, text)));
        }
        typeKeys(character);
    }
}

} // namespace rw::test
