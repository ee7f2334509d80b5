#pragma once

#include "core/base/message.h"
#include "core/base/status.h"

#include <QColor>
#include <QFont>
#include <QPixmap>

namespace rw {

struct Colours {
    QColor window, panel, line, text, muted, accent, onAccent, tint, good, warning, bad;
};

/// Loads the bundled fonts, styles the application light or dark as the system is, and sets the tab order.
void applyTheme();
/// The two halves of applyTheme(). Under a style sheet a widget is styled anew each time that it or an ancestor joins
/// a layout, so a window that is built between them opens sooner.
void prepareTheme();
void applyStyleSheet();

const Colours& colours();
QFont monoFont();

QColor statusColour(Status status);
/// A status is always a shape as well as a colour, and has a name for screen readers.
QPixmap statusIcon(Status status, int size = 18);
Message statusName(Status status);
QPixmap icon(const QString& name, const QColor& colour, int size);

} // namespace rw
