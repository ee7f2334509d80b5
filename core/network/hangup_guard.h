#pragma once

#include <QtGlobal>

#include <csignal>

namespace rw {

/// While it lives, this thread gets an error rather than SIGPIPE for writing to a connection that was closed.
/// libgit2 does that when a server or proxy hangs up first, and the signal would end the program.
class HangupGuard {
public:
    HangupGuard() {
        sigemptyset(&m_signal);
        sigaddset(&m_signal, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &m_signal, &m_before);
    }
    ~HangupGuard() {
        const timespec atOnce{};
        sigtimedwait(&m_signal, nullptr, &atOnce);
        pthread_sigmask(SIG_SETMASK, &m_before, nullptr);
    }
    Q_DISABLE_COPY_MOVE(HangupGuard)

private:
    sigset_t m_signal{};
    sigset_t m_before{};
};

} // namespace rw
