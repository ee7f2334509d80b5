#pragma once

#include "core/base/message.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

/// Widgets whose text follows the language. Text is always plain, never markup.
namespace rw {

/// Calls `refresh` now and whenever the language changes. A later call for the same widget and `aspect` replaces it.
void whenTranslated(QWidget* widget, const QString& aspect, std::function<void()> refresh);

/// An empty message hides the label.
void setText(QLabel* label, const Message& text);
void setText(QAbstractButton* button, const Message& text);
void setAccessibleName(QWidget* widget, const Message& name);

/// `role` picks a look from style.qss.
QLabel* makeLabel(const Message& text = {}, const char* role = "");
/// A label that never wraps.
QLabel* makeShortLabel(const Message& text, const char* role = "");
QPushButton* makeButton(const Message& text, const QString& objectName);
/// `hint` is its placeholder and its accessible name.
QLineEdit* makeLineEdit(const Message& hint, const QString& objectName);

/// A white, rounded surface.
QFrame* makePanel();
/// Titles a dialog, and gives it a column that starts with the title.
QVBoxLayout* makeDialogColumn(QWidget* dialog, const Message& title);

/// Removes a layout's widgets, for filling it anew.
void clearLayout(QLayout* layout);

} // namespace rw
