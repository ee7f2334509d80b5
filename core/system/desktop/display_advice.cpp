#include "core/system/desktop/display_advice.h"

#include <QFileInfo>

namespace rw {
namespace {

Message wayToADisplay(const System& system) {
    if (system.environment.contains("SSH_CONNECTION")) {
        return Message::tr(
            "You are logged in over SSH. Log in again with \"ssh -X\" from a Linux desktop or from WSL, or use a "
            "client with an X server, such as MobaXterm. The server needs xauth, and \"X11Forwarding yes\" in its "
            "sshd_config.");
    }
    if (system.wslVersion() == 0) {
        return Message::tr("Start it from a terminal on the desktop, without sudo. Over SSH, use \"ssh -X\". In a "
                           "container under WSL, run \"wsl --update\" in PowerShell and start it in WSL itself.");
    }
    if (system.wslVersion() == 1) {
        return Message::tr(
                   "This is WSL 1, which has no windows of its own and cannot use the GPU. To move to WSL 2, run in "
                   "PowerShell:\n  wsl --update\n  wsl --set-version %1 2\n"
                   "To stay on WSL 1, start an X server such as VcXsrv in Windows, and run here:\n"
                   "  export DISPLAY=localhost:0")
            .arg(system.environment.value("WSL_DISTRO_NAME", "Ubuntu"));
    }
    if (QFileInfo::exists(system.root + "/mnt/wslg/.X11-unix/X0")) {
        return Message::tr("WSLg, which shows Linux windows in Windows, is there but was not reached. Remove any line "
                           "that sets DISPLAY from ~/.bashrc, and run:\n  export DISPLAY=:0\n"
                           "If that does not help, run \"wsl --update\" and then \"wsl --shutdown\" in PowerShell.");
    }
    return Message::tr(
               "This WSL 2 lacks WSLg, which shows Linux windows in Windows. On Windows 11, or Windows 10 from 21H2 "
               "on, remove any guiApplications=false from .wslconfig and run in PowerShell:\n"
               "  wsl --update\n  wsl --shutdown\n"
               "On older Windows, start the X server VcXsrv with \"Disable access control\", let only WSL reach it "
               "through the firewall, and run here:\n  %1")
        .arg("export DISPLAY=$(ip route show default | cut -d ' ' -f 3):0");
}

} // namespace

Message adviceWithoutDisplay(const System& system) {
    return Message::tr("There is no display to open the window on.\n\n%1\n\n"
                       "Everything also works on the command line:\n"
                       "  repro-wizard plan --recipe tensor2tensor\n"
                       "  repro-wizard --help")
        .arg(wayToADisplay(system));
}

} // namespace rw
