#pragma once

#include <QString>

class QSslConfiguration;

namespace rw {

/// What the user has told pip, in its variables and files. uv reads none of them, so we pass them on.
struct PipSettings {
    QString index;
    QString certificate;
    QString proxy;
    QString trustedHosts;
    bool installsElsewhere = false; ///< A file sends packages to a folder outside the environment.

    static PipSettings read();
};

/// What the user has told conda about the network.
struct CondaSettings {
    QString channel; ///< Where conda-forge is, if they have moved it.
    QString proxy;
    QString certificate;
    bool choosesCertificates = false;

    static CondaSettings read();
};

/// The certificate file named by the usual variables, else the distribution's; empty if there is none.
QString systemCertificates();
/// For our own connections: they trust what the installers will, or their answer would say nothing about those.
QSslConfiguration trustedCertificates();

} // namespace rw
