#pragma once

#include "core/base/wsl.h"

#include <QFileDialog>

namespace rw {

/// Turns a Windows path that is pasted as the file name into the Linux one.
void acceptWindowsPaths(QFileDialog* dialog, const Wsl& wsl = {});

} // namespace rw
