#pragma once

#include "core/base/fields.h"

#include <QMap>

namespace rw {

/// A kind of download that has sources of its own.
enum class Service { Pip, Conda, Torch, HuggingFace };

template <>
inline constexpr std::array enumNames<Service>{"pip", "conda", "torch", "huggingface"};
inline constexpr std::array allServices{Service::Pip, Service::Conda, Service::Torch, Service::HuggingFace};

Message serviceTitle(Service service);

/// A public mirror that the program knows.
struct Mirror {
    QString id;
    Message title;
    QMap<Service, QString> addresses;
};

const QList<Mirror>& mirrors();
/// The makers' own address. Empty for the package registries, which only the tools know.
QString officialAddress(Service service);

/// One place to download from.
struct Source {
    static inline const QString own = "own";             ///< The user's settings for the tool, else its default.
    static inline const QString toolDefault = "default"; ///< The tool's default, whatever the user's settings say.

    QString choice = own; ///< One of the two above, a mirror's id, or an address.
    QString address;      ///< Empty where the tool decides.
    Message title;        ///< Without any password.

    /// Throws bad input, with the choices that there are.
    static Source parse(Service service, const QString& choice);
    /// The user's own, the default, then the mirrors that offer `service`.
    static QList<Source> offered(Service service);

    bool operator==(const Source& other) const { return choice == other.choice; }
};
RW_FIELDS(Source, choice, address, title)

} // namespace rw
