#include "app/commands/subcommand.h"

namespace rw {
namespace {

int listRecipes(Terminal& terminal) {
    const QList<Needs> recipes = terminal.call(&Backend::offerings).recipes;
    if (terminal.has("json")) {
        const auto entry = [](const Needs& recipe) {
            return Json{{"id", recipe.id}, {"title", recipe.title.text()}, {"summary", recipe.summary.text()}};
        };
        console::printJson({{"recipes", jsonArray(recipes, entry)}});
        return Done;
    }
    for (const Needs& recipe : recipes) {
        console::print(console::cell(recipe.id, 18) + recipe.summary.text());
    }
    return Done;
}

} // namespace

Subcommand recipesCommand() {
    return {"recipes", "", Message::tr("list the built-in recipes"), {}, listRecipes};
}

} // namespace rw
