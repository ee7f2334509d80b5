#pragma once

#include "core/network/user_settings.h"

#include <QFile>

#include <git2.h>
#include <memory>

/// What the files that call libgit2 share.
namespace rw::git {

template <typename Object>
using Handle = std::unique_ptr<Object, void (*)(Object*)>;

/// Calls a libgit2 function whose first parameter receives a new object. The handle is null if it failed.
template <typename Object, typename Create, typename... Arguments>
Handle<Object> make(void (*release)(Object*), Create create, Arguments... arguments) {
    Object* object = nullptr;
    return {create(&object, arguments...) == 0 ? object : nullptr, release};
}

inline void initialise() {
    [[maybe_unused]] static const bool done = [] {
        constexpr int timeoutMilliseconds = 30'000;
        git_libgit2_init();
        // Files under /mnt/c and on shared servers belong to others. libgit2 runs no hook, so they are safe to read.
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
        git_libgit2_opts(GIT_OPT_SET_SERVER_CONNECT_TIMEOUT, timeoutMilliseconds);
        git_libgit2_opts(GIT_OPT_SET_SERVER_TIMEOUT, timeoutMilliseconds);
        if (const QByteArray certificates = QFile::encodeName(systemCertificates()); !certificates.isEmpty()) {
            git_libgit2_opts(GIT_OPT_SET_SSL_CERT_LOCATIONS, certificates.constData(), nullptr);
        }
        return true;
    }();
}

} // namespace rw::git
