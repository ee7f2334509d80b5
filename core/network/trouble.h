#pragma once

#include "core/base/message.h"

namespace rw {

/// How a download went wrong.
enum class Trouble {
    None,
    ProxyScheme,
    ProxyLogin,
    Socks,
    Certificate,
    Altered,
    Stalled,
    CutShort,
    Unreachable,
    Lacking
};

/// Reads the output of micromamba, uv, pip or libgit2.
Trouble troubleIn(const QString& output);
Message explainTrouble(Trouble trouble);
/// Whether a source or the way to it failed. One that only lacks a package did answer.
inline bool isNetworkFault(Trouble trouble) {
    return trouble != Trouble::None && trouble != Trouble::Lacking;
}

} // namespace rw
