#pragma once

#include "core/network/proxy.h"

namespace rw {

/// What the user's own git prints for these arguments, without asking anything. Empty if it fails or is not there.
QString askGit(const QStringList& arguments, const QByteArray& input = {});

struct GitLogin {
    QByteArray user;
    QByteArray password;
};

/// The login that git's credential helpers hold for this address.
std::optional<GitLogin> storedGitLogin(const QString& url);
/// The proxy of the other tools, or else git's own. The hosts that are exempt from one are exempt from both.
Proxy proxyForGit(const NetworkSettings& settings, const QString& url);
/// Makes libgit2 trust what git and pip trust.
void trustUsersCertificates();
/// Puts in ${VARIABLE}, as pip does in a requirements file.
QString withVariablesExpanded(QString address);

} // namespace rw
