#pragma once

#include "core/remote/ssh.h"

namespace rw {

/// ssh could not connect, and may yet.
struct Unreachable : std::exception {
    explicit Unreachable(Message why) : message(std::move(why)) {}
    Message message;
};

/// The server's copy of this program, as a word for sh. It lies in that machine's own data folder.
QString farProgram();

/// Logs in if need be, uploads the program if it is not there, and starts or rejoins its `session`. The process's next
/// output is the session's. Null if it was to be rejoined and is gone. Throws Unreachable, or a Failure.
QCoro::Task<std::shared_ptr<SshProcess>> reachSession(Ssh* ssh, QString session, bool rejoins, const Visit* visit,
                                                      Operation* operation);

} // namespace rw
