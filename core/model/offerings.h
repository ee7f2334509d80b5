#pragma once

#include "core/model/machine.h"
#include "core/model/needs.h"

namespace rw {

struct OfferedRelease {
    Version version;
    QDate date;
};
RW_FIELDS(OfferedRelease, version, date)

struct OfferedFramework {
    QString name;
    QString title;
    QList<OfferedRelease> releases; ///< Oldest first.
};
RW_FIELDS(OfferedFramework, name, title, releases)

/// What there is to choose from.
struct Offerings {
    QList<Needs> recipes;
    QList<OfferedFramework> frameworks; ///< Without the vendors' forks.
    QList<Version> pythons;             ///< Series, oldest first.
    QList<Gpu> cards;
    QString environmentsFolder; ///< Where an environment that is given by name goes.
};
RW_FIELDS(Offerings, recipes, frameworks, pythons, cards, environments_folder)

} // namespace rw
