#include "core/project/addition.h"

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

Json toJson(const ProjectIndex& index) {
    return {{"address", index.address}, {"is_page", index.isPage}};
}

Json toJson(const OwnCode& code) {
    return {{"folder", textOrNull(code.folder)},          {"modules", toJson(code.modules)},
            {"search_path", toJson(code.searchPath)},     {"local_names", toJson(code.localNames)},
            {"run_command", textOrNull(code.runCommand)}, {"may_run", code.mayRun}};
}

Addition readAddition(const Field& field) {
    return {field["kind"].choice<Addition::Kind>(),
            // It names a folder.
            field["name"].textMatching(R"((?!\.\.?\z)[^/\n]+)", Message::tr("a package's name")),
            field["source"].text(), field["revision"].textOr(), field["wheel_page"].textOr(),
            field["compiles"].flagOr(), field["obstacle"].message(),
            field["brings"].list([](const Field& pin) { return pin.requirement().text(); })};
}

ProjectIndex readProjectIndex(const Field& field) {
    return {field["address"].text(), field["is_page"].flagOr()};
}

OwnCode readOwnCode(const Field& field) {
    return {field["folder"].textOr(),     field["modules"].texts(),      field["search_path"].texts(),
            field["local_names"].texts(), field["run_command"].textOr(), field["may_run"].flagOr()};
}

} // namespace rw
