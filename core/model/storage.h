#pragma once

#include "core/base/fields.h"

namespace rw {

/// Where environments and their packages lie. What is empty is as usual.
struct Storage {
    QString environments;
    QString labStore;
};
RW_FIELDS(Storage, environments, lab_store)

} // namespace rw
