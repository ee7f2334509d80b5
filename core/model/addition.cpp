#include "core/model/addition.h"

namespace rw {

Json toJson(const Addition& addition) {
    Json json{{"kind", nameOf(addition.kind)},
              {"name", addition.name},
              {"source", addition.source},
              {"revision", textOrNull(addition.revision)},
              {"wheel_page", textOrNull(addition.wheelPage)},
              {"compiles", addition.compiles},
              {"obstacle", addition.obstacle.isEmpty() ? Json() : toJson(addition.obstacle)},
              {"brings", toJson(addition.brings)}};
    if (addition.kind == Addition::Kind::Git) {
        json["subdirectory"] = addition.subdirectory;
        json["editable"] = addition.isEditable;
    }
    return json;
}

template <>
Addition fromJson<Addition>(const Field& field) {
    return {field["kind"].choice<Addition::Kind>(),
            // It names a folder.
            field["name"].textMatching(R"((?!\.\.?\z)[^/\n]+)", Message::tr("a package's name")),
            field["source"].text(), field["revision"].textOr(), field["wheel_page"].textOr(),
            field["compiles"].flagOr(), field["obstacle"].message(),
            field["brings"].list([](const Field& pin) { return pin.requirement().text(); }),
            field["subdirectory"].exists()
                ? field["subdirectory"].textMatching(R"((?!/|.*\.\.).*)", Message::tr("a folder inside the repository"))
                : QString(),
            field["editable"].flagOr()};
}

} // namespace rw
