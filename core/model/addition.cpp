#include "core/model/addition.h"

#include <QUrl>

namespace rw {

QString Addition::fileIn(const QString& project) const {
    const QString path =
        source.startsWith("./") ? source : Addition{.source = QUrl(source).toLocalFile()}.folderFrom(project);
    return kind == Kind::Address && path.startsWith("./") ? path : QString();
}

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
    const auto kind = field["kind"].choice<Addition::Kind>();
    // A folder goes by its path in the project. Any other name may become that of a checkout.
    const char* nameForm = kind == Addition::Kind::Folder ? R"([^\n]+)" : R"((?!\.\.?\z)[^/\n]+)";
    return {kind,
            field["name"].textMatching(nameForm, Message::tr("a package's name")),
            field["source"].text(),
            field["revision"].textOr(),
            field["wheel_page"].textOr(),
            field["compiles"].flagOr(),
            field["obstacle"].message(),
            field["brings"].list([](const Field& pin) { return pin.requirement().text(); }),
            field["subdirectory"].exists()
                ? field["subdirectory"].textMatching(R"((?!/|.*\.\.).*)", Message::tr("a folder inside the repository"))
                : QString(),
            field["editable"].flagOr()};
}

} // namespace rw
