#pragma once

#include "core/project/scan/python_lexer.h"

#include <map>
#include <optional>
#include <string>

namespace rw {

/// One name of an import statement. Its tokens run from `first` up to `end`, with any "as".
struct ImportedName {
    std::string full; ///< "a.b" for both "import a.b" and "from a import b".
    std::string_view bound;
    size_t first = 0;
    size_t nameEnd = 0;
    size_t end = 0;
};

/// A statement, with what it imports.
struct ScopedStatement : Statement {
    size_t scope = 0;
    size_t importAt = 0; ///< The token "from" or "import", if there are `imports`.
    std::vector<ImportedName> imports;

    bool isFromImport() const { return (*this)[importAt] == "from"; }
};

/// What a name stands for.
struct Meaning {
    std::string dotted; ///< "numpy" for "np", and "builtins.len" for "len".
    const ScopedStatement* import = nullptr;
};

/// Tells which of a file's names stand for something imported, by Python's rules of scope.
class PythonScopes {
public:
    /// `source` must outlive this.
    explicit PythonScopes(std::string_view source);

    const std::vector<ScopedStatement>& statements() const { return m_statements; }
    bool isBroken() const { return m_isBroken; }
    /// Nothing if the code itself binds the name, or binds it in several ways.
    std::optional<Meaning> meaningOf(std::string_view name, size_t scope) const;

private:
    struct Binding {
        std::string dotted; ///< Empty for the code's own.
        size_t statement = 0;
    };
    struct Scope {
        size_t parent = 0;
        int indent = -1;
        bool isClass = false;
        std::map<std::string_view, Binding> names;
    };

    void bind(size_t scope, std::string_view name, const std::string& dotted = {});
    void bindTargets(const ScopedStatement& statement);
    size_t openScope(const ScopedStatement& statement, size_t keyword);

    std::vector<ScopedStatement> m_statements;
    std::vector<Scope> m_scopes{1};
    bool m_isBroken = false;
};

} // namespace rw
