#pragma once

#include "core/model/mirrors.h"

namespace rw {

/// Addresses that begin with `from` are fetched from `to`. Unless `from` ends in a slash, it names one repository.
struct RewriteRule {
    QString from;
    QString to;

    /// Reads "FROM=TO", or a lone address as a prefix proxy for GitHub. Throws bad input.
    static RewriteRule parse(const QString& text);
    QString text() const { return from + '=' + to; }
    /// Empty if the rule is not about `url`.
    QString applyTo(const QString& url) const;

    bool operator==(const RewriteRule& other) const = default;
};

/// Where downloads come from and how they get here. None of it is stored in an environment, a lock or an export.
struct NetworkSettings {
    static inline const QString noProxy = "none";

    QMap<Service, QList<Source>> sources; ///< In the order to try. Absent means the user's own settings.
    QString proxy;                        ///< An address, `noProxy`, or empty for the user's own settings.
    QList<RewriteRule> gitRules;
    int stallSeconds = 30;                ///< How long a source may be silent while there is another to try.
    QMap<Service, QList<Source>> givenUp; ///< Those that have let this job down. They are never saved.

    /// Never empty.
    QList<Source> choices(Service service) const;
    /// Those of the choices that may be contacted. Never empty.
    QList<Source> usable(Service service) const;
    /// The usable sources from the one in use onwards. Never empty.
    QList<Source> remaining(Service service) const;
    /// Moves this job on to the next source. False if there is none.
    bool giveUpSource(Service service);

    /// Where to fetch `url` from: by the most specific rule, or itself.
    QString rewritten(const QString& url) const;
    /// What every rule makes of `url`, the most specific first, and last `url` itself.
    QStringList routesTo(const QString& url) const;
    /// A framework's own `index`, on the PyTorch source in use if it is PyTorch's.
    QString vendorIndex(const QString& framework, const QString& index) const;
    /// An index or page that a project names, on the PyTorch source in use if it is PyTorch's.
    QString projectIndex(const QString& address) const;
};

/// Whether `address` is one of PyTorch's own indexes or pages of wheels.
bool isPyTorchs(const QString& address);

/// With passwords, so only for the settings file unless it is masked.
Json toJson(const NetworkSettings& settings);
template <>
NetworkSettings fromJson<NetworkSettings>(const Field& file);
/// Reads a proxy setting as people write it: "own", "none", "host:port" or a full address. Throws bad input.
QString parseProxySetting(const QString& text);

} // namespace rw
