#pragma once

#include "core/base/specifier.h"

#include <QStringList>

namespace rw {

/// A pip requirement by name: "tensorflow[and-cuda]>=2.15; python_version >= '3.9'".
struct Requirement {
    QString name; ///< Normalised.
    Specifier specifier;
    QStringList extras;
    QString marker;

    /// Rejects options, paths and addresses, so that a parsed requirement is safe to hand to pip.
    static std::optional<Requirement> parse(const QString& text);
    QString text() const;
    bool operator==(const Requirement& other) const { return text() == other.text(); }
};

/// PEP 503: "Keras_Applications" becomes "keras-applications".
QString normalisedName(const QString& name);

QStringList textsOf(const QList<Requirement>& requirements);
void appendOnce(QList<Requirement>& requirements, const Requirement& requirement);

} // namespace rw
