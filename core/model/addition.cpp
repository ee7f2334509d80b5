#include "core/model/addition.h"

namespace rw {

Json toJson(const Addition& addition) {
    return {{"kind", nameOf(addition.kind)},
            {"name", addition.name},
            {"source", addition.source},
            {"revision", textOrNull(addition.revision)},
            {"wheel_page", textOrNull(addition.wheelPage)},
            {"compiles", addition.compiles},
            {"obstacle", addition.obstacle.isEmpty() ? Json() : toJson(addition.obstacle)},
            {"brings", toJson(addition.brings)}};
}

template <>
Addition fromJson<Addition>(const Field& field) {
    return {field["kind"].choice<Addition::Kind>(),
            // It names a folder.
            field["name"].textMatching(R"((?!\.\.?\z)[^/\n]+)", Message::tr("a package's name")),
            field["source"].text(), field["revision"].textOr(), field["wheel_page"].textOr(),
            field["compiles"].flagOr(), field["obstacle"].message(),
            field["brings"].list([](const Field& pin) { return pin.requirement().text(); })};
}

} // namespace rw
