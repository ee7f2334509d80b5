#include "core/project/scan/python_source.h"

#include "core/knowledge/port_rules.h"

#include <QRegularExpression>

#include <unordered_map>
#include <unordered_set>

namespace rw {
namespace {

using Names = std::initializer_list<std::string_view>;

bool mentionsAny(const Statement& statement, Names words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return statement.contains(word); });
}

bool takesTrainingStep(const Statement& statement) {
    static const std::unordered_set<std::string_view> calls{
        "backward",     "minimize",       "apply_gradients", "apply_updates",     "train_on_batch",
        "fit",          "fit_generator",  "learn",           "Trainer",           "Estimator",
        "TPUEstimator", "value_and_grad", "fmin_l_bfgs_b",   "train_and_evaluate"};
    for (size_t at = 1; at < statement.size(); ++at) {
        // Theano's functions train through their updates.
        const bool isUpdate = statement[at] == "=" && statement[at - 1] == "updates" && statement[at - 2] == ",";
        if (isUpdate ||
            (statement[at] == "(" && statement[at - 2] != "def" && calls.contains(statement[at - 1].text))) {
            return true;
        }
    }
    return false;
}

/// "TF_VERSION", "LooseVersion" or "platform", but not "inversion".
bool namesVersion(const Token& token) {
    static const QRegularExpression word("(?<![a-z])(?:hex)?versions?(?![a-z])|Versions?(?![a-z])|(?<![A-Z])VERSION");
    return token == "platform" || token.toString().contains(word);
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

/// Longer names are cut, since a look-up takes time that grows with the square of the length.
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
                m_facts.mainLine = statement[0] == "if" && !m_inTopBranch ? statement[0].line : m_facts.mainLine;
            }
            m_facts.trains = m_facts.trains || takesTrainingStep(statement);
            if (statement.indent == 0 || m_inTopBranch) {
                m_facts.worksOnImport = m_facts.worksOnImport || doesWork(statement);
            }
            // "try: import x" has its statement after the colon.
            const auto colon = std::ranges::find_if(statement.tokens, [](const Token& token) { return token == ":"; });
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
        m_facts.isBroken = lexer.isBroken();
        return m_facts;
    }

private:
    /// Whether the statement asks what is installed. "args.version" is only a setting of the project's own.
    bool testsVersion(const Statement& statement) const {
        static const QRegularExpression python(R"(\APY(?:THON|PY)?(?:_?\d|_M[AI]|\z))"); // "PY2", "PY_MAJOR"
        for (size_t at = 0; at < statement.size(); ++at) {
            const Token& token = statement[at];
            if (token == "__version__" || token == "version_info" || token == "hasattr" || token == "TYPE_CHECKING" ||
                (token.text.starts_with("PY") && token.toString().contains(python))) {
                return true;
            }
            if (token.kind == Token::Name && namesVersion(token) &&
                (statement[at - 1] != "." || statement[at + 1] == "(" || isLibrary(statement[at - 2]))) {
                return true;
            }
        }
        return false;
    }

    /// Whether the name stands for a library, as "tf" does and "FLAGS" does not.
    bool isLibrary(const Token& name) const {
        const auto alias = m_aliases.find(name.text);
        const QString module = alias == m_aliases.end() ? QString() : QString::fromStdString(alias->second);
        return module == "sys" || (Libraries::builtIn().providerOf(module) != nullptr && !module.endsWith("FLAGS"));
    }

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
        if (statement.indent <= m_branchIndent) {
            m_branchIndent = -1;
        }
        if (m_branchIndent < 0 && (continuesBlock || (first == "if" && !statement.contains("__name__")))) {
            m_branchIndent = statement.indent;
        }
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
                readRelativeImport(statement, at);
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

    void readRelativeImport(const Statement& statement, size_t at) {
        QString from;
        for (; at < statement.size() && statement[at] != "import"; ++at) {
            from += statement[at].toString();
        }
        for (++at; at < statement.size(); ++at) {
            if (statement[at].kind == Token::Name || statement[at] == "*") {
                m_facts.relativeImports.append({from + (from.endsWith('.') ? "" : ".") + statement[at].toString(),
                                                statement[at].line, m_guarded, m_isLazy});
            }
        }
    }

    void addImport(const std::string& module, int line) {
        const QString name = QString::fromStdString(module);
        const QString top = name.left(name.indexOf('.'));
        m_facts.imports.append({name, line, m_guarded, m_isLazy});
        watch(module.substr(0, module.find('.')), line);
        // "from scipy.misc import imread" needs Pillow, and SciPy all the same.
        const Library* outer = Libraries::builtIn().providerOf(top);
        if (outer != nullptr && outer != Libraries::builtIn().providerOf(name)) {
            m_facts.imports.append({top, line, m_guarded, m_isLazy});
        }
        use(module, line);
    }

    void note(const Symbol* symbol, int line) {
        if (symbol != nullptr && !m_guarded && m_noted.insert(symbol).second) {
            m_facts.symbols.append({symbol, line, m_isLazy});
        }
    }

    /// Unlike a sign of the version, this counts in guarded code too, which must compute the same after a port.
    void watch(const std::string& name, int line) {
        const bool isInBranch = m_guarded || m_branchIndent >= 0;
        if (!(isInBranch ? m_watchedInBranch : m_watched).insert(name).second) {
            return;
        }
        const QString whole = QString::fromStdString(name);
        // A call counts only as itself, and any other name also through the modules above it.
        const bool isCall = whole.endsWith(')');
        for (QString part = whole; !part.isEmpty(); part.truncate(isCall ? 0 : part.lastIndexOf('.'))) {
            const bool isTop = !part.contains('.') && part != whole;
            if (!isTop && (PortRules::builtIn().watches(part) || Libraries::builtIn().symbol(part) != nullptr)) {
                m_facts.names.append({whole, line, isInBranch});
                return;
            }
        }
    }

    void use(const std::string& name, int line) {
        watch(name, line);
        if (m_guarded || !m_looked.insert(name).second) {
            return;
        }
        const Libraries& libraries = Libraries::builtIn();
        const QString dotted = QString::fromStdString(name);
        for (const Symbol* symbol : libraries.symbolsAlong(dotted)) {
            note(symbol, line);
        }
        if (libraries.providerOf(dotted) != libraries.providerOf(dotted.left(dotted.indexOf('.')))) {
            m_facts.imports.append({dotted, line, false, true});
        }
    }

    void readUses(const Statement& statement) {
        for (size_t at = 0; at < statement.size(); ++at) {
            const Token& token = statement[at];
            if (token.kind != Token::Name) {
                continue;
            }
            if (statement[at + 1] == "=" && (statement[at - 1] == "(" || statement[at - 1] == ",")) {
                watch("*(" + std::string(token.text) + "=)", token.line);
            } else if (statement[at - 1] == ".") {
                watch("*." + std::string(token.text), token.line);
                const auto found = looseAttributes().find(std::string(token.text));
                note(found == looseAttributes().end() || statement[at - 2] == "self" ? nullptr : found->second,
                     token.line);
            } else if (const auto alias = m_aliases.find(token.text);
                       alias != m_aliases.end() && statement[at + 1] != "=") {
                size_t end = at;
                m_isLazy = m_lazyModules.contains(alias->second);
                const std::string written = dottedName(statement, end);
                readUse(statement, at, end,
                        alias->second + written.substr(std::min(token.text.size(), written.size())));
            }
        }
    }

    /// The tokens from `at` up to `end` spell `name`, perhaps through an alias.
    void readUse(const Statement& statement, size_t at, size_t end, const std::string& name) {
        const int line = statement[at].line;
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
            const bool closes = bracketStep(token) < 0;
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
            depth += bracketStep(token);
            if (closes && depth == 0) {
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
        if (statement[at + 2] == "minor" || statement[at + 2] == "micro") {
            return; // One part alone names no version.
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
    std::unordered_set<std::string> m_watched;
    std::unordered_set<std::string> m_watchedInBranch;
    std::unordered_set<const Symbol*> m_noted;
    std::unordered_set<std::string> m_lazyModules;
    bool m_isLazy = false;
    bool m_inTopBranch = false;
    int m_guardIndent = -1;
    int m_branchIndent = -1;
    bool m_guarded = false;
};

} // namespace

SourceFacts scanPython(std::string_view source) {
    return Scanner().scan(source);
}

} // namespace rw
