#pragma once

#include "core/base/message.h"

#include <QFileDialog>

#include <functional>

/// Dialogs that call back when accepted, so that none runs an event loop of its own.
namespace rw {

using PathHandler = std::function<void(const QString& path)>;

// A Failure that the handler throws is shown to the user.
void askOpenFile(QWidget* parent, const Message& title, PathHandler handler);
void askSaveFile(QWidget* parent, const Message& title, const QString& suggestion, PathHandler handler);
void askFolder(QWidget* parent, const Message& title, const QString& start, PathHandler handler);
/// Calls back only while `context` lives. Closing the box means no.
QDialog* askYesOrNo(QWidget* parent, const Message& question, QObject* context, std::function<void(bool)> onAnswer);
void askConsent(QWidget* parent, const Message& question, std::function<void()> onYes);
/// Shows nothing if the text is empty.
void showNotice(QWidget* parent, const Message& text);

/// Work that leaving a page or closing a window would interrupt.
struct Activity {
    Message question; ///< Whether to stop it.
    std::function<bool()> isBusy;
    std::function<void()> stop;
};

/// Calls `leave` at once if nothing is running. Otherwise it asks, and on "Stop" waits for the work to end first.
void leaveAfterAsking(QWidget* parent, const Activity& activity, const std::function<void()>& leave);

/// Runs `action`, and shows a Failure that it throws.
void showingFailure(QWidget* parent, const std::function<void()>& action);

} // namespace rw
