#include "core/reading/python_source.h"

#include <unordered_map>
#include <unordered_set>

namespace rw {
namespace {

using Names = std::initializer_list<std::string_view>;

bool mentionsAny(const Statement& statement, Names words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return statement.contains(word); });
}

bool testsVersion(const Statement& statement) {
    return std::ranges::any_of(statement.tokens, [](const Token& token) {
        const auto has = [&](std::string_view part) { return token.text.find(part) != std::string_view::npos; };
        return token.kind == Token::Name && (has("ersion") || has("VERSION") || token.text.starts_with("PY") ||
                                             token == "hasattr" || token == "TYPE_CHECKING" || token == "platform");
    });
}

/// The "*.name" rows, by name.
const std::unordered_map<std::string, const Symbol*>& looseAttributes() {
    static const auto attributes = [] {
        std::unordered_map<std::string, const Symbol*> found;
        for (const Symbol& symbol : Libraries::builtIn().symbols()) {
            if (symbol.name.startsWith("*.")) {
                found.emplace(symbol.name.mid(2).toStdString(), &symbol);
            }
        }
        return found;
    }();
    return attributes;
}

/// A name is copied at each use, and looking it up takes time that grows with its square.
constexpr size_t longestName = 300;

/// Reads "a.b.c" at `at`, and moves past it.
std::string dottedName(const Statement& statement, size_t& at) {
    std::string name(statement[at++].text.substr(0, longestName));
    for (; statement[at] == "." && statement[at + 1].kind == Token::Name; at += 2) {
        if (name.size() < longestName) {
            name.append(".").append(statement[at + 1].text.substr(0, longestName));
        }
    }
    return name;
}

class Scanner {
public:
    SourceFacts scan(std::string_view source) {
        PythonLexer lexer(source);
        for (Statement statement; lexer.next(statement);) {
            enterBlock(statement);
            m_dialect.see(statement, m_guarded);
            if (statement.indent == 0) {
                m_inTopBranch = statement[0] == "if" && !statement.contains("__name__");
            }
            if (statement.indent == 0 || m_inTopBranch) {
                m_facts.worksOnImport = m_facts.worksOnImport || doesWork(statement);
            }
            // "try: import x" has its statement after the colon.
            const auto colon = std::ranges::find(statement.tokens, ":", &Token::text);
            const size_t start = colon == statement.tokens.end() ? 0 : colon - statement.tokens.begin() + 1;
            const bool isImport = statement[start] == "import" || statement[start] == "from";
            m_isLazy = isImport && (statement.indent > 0 || start > 0);
            if (isImport) {
                readImport(statement, start);
            } else {
                readUses(statement);
            }
            if (statement[0] == "assert" && !m_guarded) {
                readVersionCheck(statement);
            }
        }
        m_facts.dialect = m_dialect.marks();
        m_facts.isBroken = lexer.foundFault();
        return m_facts;
    }

private:
    void enterBlock(const Statement& statement) {
        const Token& first = statement[0];
        const bool continuesBlock = first == "else" || first == "elif" || first == "except";
        if (statement.indent < m_guardIndent || (statement.indent == m_guardIndent && !continuesBlock)) {
            m_guardIndent = -1;
        }
        const bool isTest = (statement.contains("if") || first == "elif") && testsVersion(statement);
        if (m_guardIndent < 0 && (first == "try" || isTest)) {
            m_guardIndent = statement.indent;
        }
        m_guarded = m_guardIndent >= 0;
    }

    static bool doesWork(const Statement& statement) {
        const Token& first = statement[0];
        if (first == "for" || first == "while" || first == "with" ||
            mentionsAny(statement, {"parse_args", "argv", "Session", "InteractiveSession"})) {
            return true;
        }
        size_t at = 0;
        const std::string called = dottedName(statement, at);
        const Names settings{"path.", "DEFINE",   "add_argument", "warn",  "logg",   "seed",
                             ".use",  "register", "set",          "print", "assert", "if"};
        return first.kind == Token::Name && statement[at] == "(" &&
               std::ranges::none_of(settings, [&](auto part) { return called.find(part) != std::string::npos; });
    }

    void readImport(const Statement& statement, size_t at) {
        std::string from;
        if (statement[at++] == "from") {
            if (statement[at] == ".") {
                return;
            }
            from = dottedName(statement, at);
            if (statement[at++] != "import") {
                return;
            }
        }
        for (; at < statement.size(); ++at) {
            const int line = statement[at].line;
            if (statement[at] == "*") {
                addImport(from, line);
            } else if (statement[at].kind == Token::Name) {
                const std::string_view head = statement[at].text;
                const std::string module = (from.empty() ? "" : from + '.') + dottedName(statement, at);
                addImport(module, line);
                if (m_isLazy || m_guarded) {
                    m_lazyModules.insert(module);
                }
                if (statement[at] == "as") {
                    m_aliases[statement[at + 1].text] = module;
                    at += 2;
                } else {
                    m_aliases[head] = from.empty() ? module.substr(0, head.size()) : module;
                }
            }
        }
    }

    void addImport(const std::string& module, int line) {
        const QString name = QString::fromStdString(module);
        m_facts.imports.append({name, line, m_guarded});
        // "from scipy.misc import imread" needs Pillow, and SciPy all the same.
        const Library* outer = Libraries::builtIn().providerOf(name.section('.', 0, 0));
        if (outer != nullptr && outer != Libraries::builtIn().providerOf(name)) {
            m_facts.imports.append({name.section('.', 0, 0), line, m_guarded});
        }
        use(module, line);
    }

    void note(const Symbol* symbol, int line) {
        if (symbol != nullptr && !m_guarded && m_noted.insert(symbol).second) {
            m_facts.symbols.append({symbol, line, m_isLazy});
        }
    }

    void use(const std::string& name, int line) {
        if (m_guarded || !m_looked.insert(name).second) {
            return;
        }
        const Libraries& libraries = Libraries::builtIn();
        const QString dotted = QString::fromStdString(name);
        for (const Symbol* symbol : libraries.symbolsAlong(dotted)) {
            note(symbol, line);
        }
        if (libraries.providerOf(dotted) != libraries.providerOf(dotted.section('.', 0, 0))) {
            m_facts.imports.append({dotted, line});
        }
    }

    void readUses(const Statement& statement) {
        for (size_t at = 0; at < statement.size(); ++at) {
            const Token& token = statement[at];
            if (token.kind != Token::Name) {
                continue;
            }
            if (statement[at - 1] == ".") {
                const auto found = looseAttributes().find(std::string(token.text));
                note(found == looseAttributes().end() || statement[at - 2] == "self" ? nullptr : found->second,
                     token.line);
            } else if (const auto alias = m_aliases.find(token.text);
                       alias != m_aliases.end() && statement[at + 1] != "=") {
                size_t end = at;
                m_isLazy = m_lazyModules.contains(alias->second);
                const std::string written = dottedName(statement, end);
                readUse(statement, at, alias->second + written.substr(std::min(token.text.size(), written.size())));
            }
        }
    }

    void readUse(const Statement& statement, size_t at, const std::string& name) {
        const int line = statement[at].line;
        size_t end = at;
        dottedName(statement, end);
        if (statement[end] == "=") {
            // The code supplies the name itself, as in "np.float = float".
            m_noted.insert(Libraries::builtIn().symbol(QString::fromStdString(name)));
            return;
        }
        use(name, line);
        if (statement[end] == "(") {
            readCall(statement, end, name);
        } else if (at == 2 && end == statement.size() && statement[1] == "=" && statement.indent == 0) {
            m_aliases[statement[0].text] = name.substr(0, longestName); // "tf = tf.compat.v1"
        }
    }

    void readCall(const Statement& statement, size_t at, const std::string& function) {
        constexpr size_t longestCall = 400;
        const int line = statement[at].line;
        const bool buildsExtension = function.ends_with("Extension");
        if (function.ends_with("CUDAExtension") || function.find("cpp_extension.load") != std::string::npos ||
            function.ends_with(".load_op_library")) {
            m_facts.cudaBuildLine = line;
        }
        int depth = 0;
        int arguments = 0;
        for (const size_t last = std::min(statement.size(), at + longestCall); at < last; ++at) {
            const Token& token = statement[at];
            const bool closes = token == ")" || token == "]" || token == "}";
            if (depth == 1 && !closes && (statement[at - 1] == "," || arguments == 0)) {
                ++arguments;
                const bool isKeyword = statement[at + 1] == "=";
                if (isKeyword) {
                    use(function + '(' + std::string(token.text) + "=)", token.line);
                }
                if (const Token& value = statement[isKeyword ? at + 2 : at]; buildsExtension && arguments == 1) {
                    m_facts.extensions.append(value.stringValue());
                }
            }
            depth += token == "(" || token == "[" || token == "{" ? 1 : 0;
            if (closes && --depth == 0) {
                use(function + '(' + std::to_string(arguments) + ')', line);
                return;
            }
        }
    }

    void readVersionCheck(const Statement& statement) {
        size_t at = 1;
        while (at < statement.size() && statement[at] != "__version__" && statement[at] != "version_info") {
            ++at;
        }
        const auto alias = m_aliases.find(statement[at - 2].text);
        if (at == statement.size() || alias == m_aliases.end() || mentionsAny(statement, {"or", "not", "[", "split"})) {
            return;
        }
        const bool isPython = statement[at] == "version_info";
        QString comparison;
        QString version;
        for (++at; at < statement.size() && version.isEmpty(); ++at) {
            const Token& token = statement[at];
            if (token == "==" || token == ">=" || token == "<=" || token == ">" || token == "<" ||
                token == "startswith") {
                comparison = token.toString();
            } else if (isPython && token.kind == Token::Number) {
                version = token.toString() + (statement[at + 1] == "," ? '.' + statement[at + 2].toString() : "");
            } else {
                version = token.stringValue();
            }
        }
        const QString range =
            comparison == "startswith" ? "==" + version + (version.endsWith('.') ? "*" : ".*") : comparison + version;
        if (const auto versions = Specifier::parse(range); versions && !versions->isEmpty()) {
            m_facts.versionChecks.append({QString::fromStdString(alias->second), *versions, statement[0].line});
        }
    }

    SourceFacts m_facts;
    DialectWatcher m_dialect;
    std::unordered_map<std::string_view, std::string> m_aliases;
    std::unordered_set<std::string> m_looked;
    std::unordered_set<const Symbol*> m_noted;
    std::unordered_set<std::string> m_lazyModules;
    bool m_isLazy = false;
    bool m_inTopBranch = false;
    int m_guardIndent = -1;
    bool m_guarded = false;
};

} // namespace

SourceFacts scanPython(std::string_view source) {
    return Scanner().scan(source);
}

} // namespace rw
