#include "core/patch/python_scopes.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

std::string readDotted(const Statement& statement, size_t& at) {
    std::string name(statement[at++].text);
    for (; statement[at] == "." && statement[at + 1].kind == Token::Name; at += 2) {
        name.append(".").append(statement[at + 1].text);
    }
    return name;
}

void readImports(ScopedStatement& statement) {
    const auto keyword = std::ranges::find(statement.tokens, "import", &Token::text);
    if (keyword == statement.tokens.end()) {
        return;
    }
    size_t at = keyword - statement.tokens.begin();
    statement.importAt =
        std::min<size_t>(at, std::ranges::find(statement.tokens, "from", &Token::text) - statement.tokens.begin());
    std::string from;
    for (size_t part = statement.importAt + 1; part < at; ++part) {
        from += statement[part].text;
    }
    for (++at; at < statement.size(); ++at) {
        if (statement[at].kind == Token::Name || statement[at] == "*") {
            ImportedName& name = statement.imports.emplace_back(ImportedName{.bound = statement[at].text, .first = at});
            name.full = (from.empty() ? "" : from + '.') + readDotted(statement, at);
            name.nameEnd = at;
            if (statement[at] == "as") {
                name.bound = statement[at + 1].text;
                at += 2;
            }
            name.end = at;
        }
    }
}

} // namespace

PythonScopes::PythonScopes(std::string_view source) {
    PythonLexer lexer(source);
    size_t scope = 0;
    for (Statement read; lexer.next(read);) {
        while (read.indent <= m_scopes[scope].indent) {
            scope = m_scopes[scope].parent;
        }
        ScopedStatement& statement = m_statements.emplace_back(ScopedStatement{read, scope});
        readImports(statement);
        if (const size_t keyword = statement[0] == "async" ? 1 : 0;
            statement[keyword] == "def" || statement[keyword] == "class") {
            scope = statement.scope = openScope(statement, keyword);
        }
        for (const ImportedName& name : statement.imports) {
            const bool bindsTop = !statement.isFromImport() && name.end == name.nameEnd;
            bind(scope, name.bound, bindsTop ? std::string(name.bound) : name.full);
        }
        if (statement.imports.empty()) {
            bindTargets(statement);
        }
    }
    m_isBroken = lexer.isBroken();
}

void PythonScopes::bind(size_t scope, std::string_view name, const std::string& dotted) {
    Binding& binding = m_scopes[scope].names.try_emplace(name, dotted, m_statements.size() - 1).first->second;
    if (binding.dotted != dotted) {
        binding.dotted.clear();
    }
}

size_t PythonScopes::openScope(const ScopedStatement& statement, size_t keyword) {
    const bool isClass = statement[keyword] == "class";
    bind(statement.scope, statement[keyword + 1].text);
    m_scopes.push_back({statement.scope, statement.indent, isClass});
    int depth = 0;
    for (size_t at = keyword + 2; !isClass && at < statement.size() && (depth > 0 || at == keyword + 2); ++at) {
        depth += bracketStep(statement[at]);
        const Token& before = statement[at - 1];
        if (depth == 1 && statement[at].kind == Token::Name && (before == "(" || before == "," || before == "*")) {
            bind(m_scopes.size() - 1, statement[at].text);
        }
    }
    return m_scopes.size() - 1;
}

/// The names of a comprehension or a lambda count for the whole scope, which at worst leaves a line as it is.
void PythonScopes::bindTargets(const ScopedStatement& statement) {
    // "except ImportError: yaml = None" leaves the name to the import.
    if (statement[statement.size() - 1] == "None" && statement[statement.size() - 2] == "=") {
        return;
    }
    std::vector<std::string_view> targets;
    bool listsTargets = false;
    int depth = 0;
    for (size_t at = 0; at < statement.size(); ++at) {
        const Token& token = statement[at];
        const Token& next = statement[at + 1];
        depth += bracketStep(token);
        listsTargets = token == "for" || token == "lambda" || (listsTargets && token != "in" && token != ":");
        const bool isPlain =
            token.kind == Token::Name && statement[at - 1] != "." && next != "." && next != "(" && next != "[";
        if (isPlain && (listsTargets || statement[at - 1] == "as" || next == ":=")) {
            bind(statement.scope, token.text);
        } else if (isPlain && depth == 0) {
            targets.push_back(token.text);
        } else if (token == "=" && depth == 0) {
            std::ranges::for_each(std::exchange(targets, {}),
                                  [&](std::string_view name) { bind(statement.scope, name); });
        }
    }
}

std::optional<Meaning> PythonScopes::meaningOf(std::string_view name, size_t scope) const {
    for (size_t at = scope;; at = m_scopes[at].parent) {
        const auto found = m_scopes[at].names.find(name);
        if (found != m_scopes[at].names.end() && (at == scope || !m_scopes[at].isClass)) {
            const Binding& binding = found->second;
            return binding.dotted.empty() ? std::nullopt
                                          : std::optional(Meaning{binding.dotted, &m_statements[binding.statement]});
        }
        if (at == 0) {
            return Meaning{"builtins." + std::string(name)};
        }
    }
}

} // namespace rw
