#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/needs.h"

namespace rw {

/// The recipes that come with the program. The format is in docs/recipes.md.
QList<Needs> builtInRecipes(const Catalog& catalog);
/// A built-in recipe by id, or the recipe in a file.
Needs loadRecipe(const QString& idOrPath, const Catalog& catalog);

} // namespace rw
