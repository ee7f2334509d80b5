#pragma once

#include "core/base/message.h"
#include "core/base/names.h"
#include "core/base/wsl.h"
#include "core/model/menu.h"

#include <QCoreApplication>

namespace rw {

/// The program's entry in the desktop's menu: two files in the user's XDG data folder.
struct MenuEntry {
    QString program = QCoreApplication::applicationFilePath();
    Wsl wsl;

    static QString file();
    MenuState state() const;
    /// Says what `state` means, and under WSL what is still needed for the Windows Start menu.
    Message description() const;

    // Both throw rather than touch an entry of the same name that somebody else wrote.
    void add(const QByteArray& svgIcon) const;
    static void remove();
};

} // namespace rw
