#pragma once

#include "core/model/server.h"

#include <QWidget>

namespace rw {

/// Shows what ssh asks, over whatever of `window` is in front.
void askLoginPrompt(QWidget* window, const LoginPrompt& prompt, const Visit::Answer& answer);

} // namespace rw
