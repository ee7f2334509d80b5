#include "core/patch/renamer.h"

#include "core/patch/python_scopes.h"

#include <set>

namespace rw {
namespace {

/// "a.b" for "a.b.c", and nothing for "a".
QString moduleOf(const QString& name) {
    return name.contains('.') ? name.section('.', 0, -2) : QString();
}

QString latin(std::string_view text) {
    return QString::fromLatin1(text);
}

struct Rename {
    QString from;
    QString to;
    const PortRule* rule = nullptr;

    QString appliedTo(const QString& name) const { return to + name.mid(from.size()); }
};

class Renamer {
public:
    Renamer(std::string_view source, QList<Rename> renames)
        : m_source(source), m_scopes(source), m_renames(std::move(renames)) {}

    void renameInto(FileEdit& edit) {
        if (m_scopes.isBroken()) {
            return;
        }
        leaveWhatTheCodeSupplies();
        for (const ScopedStatement& statement : m_scopes.statements()) {
            if (statement.imports.empty()) {
                renameUses(statement);
            } else {
                statement.isFromImport() ? renameFromImport(statement) : renameImport(statement);
            }
        }
        write(edit);
    }

private:
    struct Splice {
        size_t from = 0;
        size_t to = 0;
        QString text;
        const PortRule* rule = nullptr;
    };

    /// A dotted name in a statement, with its first part resolved.
    struct Use {
        Meaning head;
        QString full;
        size_t first = 0;
        size_t end = 0;
    };

    size_t startOf(const Token& token) const { return token.text.data() - m_source.data(); }
    size_t endOf(const Token& token) const { return startOf(token) + token.text.size(); }

    void replace(const Token& first, const Token& last, const QString& text, const Rename& rename) {
        m_splices.push_back({startOf(first), endOf(last), text, rename.rule});
    }

    const Rename* renameOf(const QString& name) const {
        const auto found =
            std::ranges::find_if(m_renames, [&](const Rename& each) { return isWithin(name, each.from); });
        return found == m_renames.end() ? nullptr : &*found;
    }

    std::optional<Use> useAt(const ScopedStatement& statement, size_t at) const {
        const bool isKeywordArgument = statement[at + 1] == "=";
        if (statement[at].kind != Token::Name || statement[at - 1] == "." || isKeywordArgument) {
            return std::nullopt;
        }
        const std::optional<Meaning> head = m_scopes.meaningOf(statement[at].text, statement.scope);
        if (!head) {
            return std::nullopt;
        }
        Use use{*head, latin(head->dotted), at, at + 1};
        for (; statement[use.end] == "." && statement[use.end + 1].kind == Token::Name; use.end += 2) {
            use.full += '.' + latin(statement[use.end + 1].text);
        }
        return use;
    }

    /// As in "np.float = float" or "def iteritems(self)".
    void leaveWhatTheCodeSupplies() {
        for (const ScopedStatement& statement : m_scopes.statements()) {
            const std::optional<Use> use = useAt(statement, 0);
            const QString supplied = statement[0] == "def"               ? "*." + latin(statement[1].text)
                                     : use && statement[use->end] == "=" ? use->full
                                                                         : QString();
            m_renames.removeIf([&](const Rename& each) { return each.from == supplied; });
        }
    }

    /// On a line of its own where the statement has one.
    void addAfter(const ScopedStatement& statement, const QString& text, const Rename& rename) {
        if (!m_added.emplace(statement.scope, text).second) {
            return;
        }
        const size_t start = startOf(statement[statement.importAt]);
        const size_t end = endOf(statement[statement.size() - 1]);
        const size_t lineStart = m_source.substr(0, start).find_last_of("\r\n") + 1;
        const size_t lineEnd = std::min(m_source.find_first_of("\r\n", end), m_source.size());
        const QString indent = latin(m_source.substr(lineStart, start - lineStart));
        const QString rest = latin(m_source.substr(end, lineEnd - end)).trimmed();
        if (indent.trimmed().isEmpty() && !rest.startsWith(';')) {
            const QString newLine = m_source.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
            m_splices.push_back({lineEnd, lineEnd, newLine + indent + text, rename.rule});
        } else {
            m_splices.push_back({end, end, "; " + text, rename.rule});
        }
    }

    /// How `name` is written at the place of `use`, after importing what that takes. Empty if it cannot be.
    QString spell(const QString& name, const Use& use, const ScopedStatement& statement, const Rename& rename) {
        const QString head = latin(use.head.dotted);
        const bool isBuiltIn = name.startsWith("builtins.");
        const auto meaningOf = [&](const QString& word) {
            return m_scopes.meaningOf(word.toStdString(), statement.scope);
        };
        if (const auto plain = meaningOf(name.section('.', 1)); isBuiltIn && plain && latin(plain->dotted) == name) {
            return name.section('.', 1);
        }
        const bool isBelowHead = name.startsWith(head + '.');
        const QString top = name.section('.', 0, 0);
        const std::optional<Meaning> taken = meaningOf(top);
        const bool isTopFree = taken && (taken->import == nullptr || latin(taken->dotted) == top);
        const QString module = name.contains('.') ? moduleOf(name) : name;
        const bool needsImport = !isBelowHead || !isWithin(moduleOf(rename.from), module);
        if (use.head.import == nullptr || (needsImport && !isTopFree)) {
            return {};
        }
        if (needsImport) {
            addAfter(*use.head.import, "import " + module, rename);
        }
        return isBelowHead ? latin(statement[use.first].text) + name.mid(head.size()) : name;
    }

    void renameUses(const ScopedStatement& statement) {
        for (size_t at = 0; at < statement.size(); ++at) {
            const Token& token = statement[at];
            if (token.kind != Token::Name || renameWord(statement, at)) {
                continue;
            }
            const std::optional<Use> use = useAt(statement, at);
            const Rename* rename = use ? renameOf(use->full) : nullptr;
            // What the import itself names is renamed there.
            if (rename != nullptr &&
                (use->head.import == nullptr || !isWithin(latin(use->head.dotted), rename->from))) {
                const qsizetype parts = rename->from.count('.') - latin(use->head.dotted).count('.');
                if (const QString text = spell(rename->to, *use, statement, *rename); !text.isEmpty() && parts >= 0) {
                    replace(token, statement[at + 2 * parts], text, *rename);
                }
            } else if (use && statement[use->end] == "(") {
                addKeyword(statement, *use);
            }
        }
    }

    /// A word that has become a keyword, wherever it is not used as one; or an attribute of any object but a module.
    bool renameWord(const ScopedStatement& statement, size_t at) {
        const QString word = latin(statement[at].text);
        const Token& next = statement[at + 1];
        for (const Rename& rename : std::as_const(m_renames)) {
            const bool isWord = rename.from == word && next != "def" && next != "for" && next != "with";
            const auto isOfModule = [&] {
                const std::optional<Use> owner = useAt(statement, at - 2);
                return owner && owner->head.import != nullptr;
            };
            if (isWord || (statement[at - 1] == "." && rename.from == "*." + word && !isOfModule())) {
                replace(statement[at], statement[at], rename.to.section('.', -1), rename);
                return true;
            }
        }
        return false;
    }

    /// For "f(1)" → "f(key=value)": a call with that many positional arguments gains the keyword.
    void addKeyword(const ScopedStatement& statement, const Use& use) {
        const auto rename =
            std::ranges::find_if(m_renames, [&](const Rename& each) { return each.from.startsWith(use.full + '('); });
        if (rename == m_renames.end()) {
            return;
        }
        const QString key = rename->to.section('(', 1).section('=', 0, 0);
        int positional = 0;
        size_t at = use.end + 1;
        for (int depth = 1; at < statement.size() && depth + bracketStep(statement[at]) > 0;
             depth += bracketStep(statement[at++])) {
            if (depth == 1 && (at == use.end + 1 || statement[at - 1] == ",")) {
                const bool isKeyword = statement[at + 1] == "=";
                if (statement[at] == "*" || (isKeyword && latin(statement[at].text) == key)) {
                    return;
                }
                positional += isKeyword ? 0 : 1;
            }
        }
        if (rename->from != use.full + '(' + QString::number(positional) + ')') {
            return;
        }
        const QString given = rename->to.section('=', 1).chopped(1);
        const QString value = given.contains('.') ? spell(given, use, statement, *rename) : given;
        if (const size_t end = endOf(statement[statement[at - 1] == "," ? at - 2 : at - 1]); !value.isEmpty()) {
            m_splices.push_back({end, end, ", " + key + '=' + value, rename->rule});
        }
    }

    void renameImport(const ScopedStatement& statement) {
        for (const ImportedName& name : statement.imports) {
            if (const Rename* rename = renameOf(latin(name.full))) {
                replace(statement[name.first], statement[name.nameEnd - 1], rename->appliedTo(latin(name.full)),
                        *rename);
            }
        }
    }

    /// The names that share a module stay in the statement, and each of the others gets one of its own.
    void renameFromImport(const ScopedStatement& statement) {
        const std::vector<ImportedName>& names = statement.imports;
        const auto renamed = [&](const ImportedName& name) {
            const Rename* rename = renameOf(latin(name.full));
            return rename == nullptr ? latin(name.full) : rename->appliedTo(latin(name.full));
        };
        const auto clause = [&](const ImportedName& name) {
            const QString last = renamed(name).section('.', -1);
            return last == latin(name.bound) ? last : last + " as " + latin(name.bound);
        };
        const auto whole = [&](const ImportedName& name) {
            const QString module = moduleOf(renamed(name));
            return (module.isEmpty() ? "import " : "from " + module + " import ") + clause(name);
        };
        const QString module = moduleOf(latin(names.front().full));
        const auto stays = std::ranges::min_element(names, {}, [&](const ImportedName& name) {
            return std::pair(moduleOf(renamed(name)) != module, moduleOf(renamed(name)).isEmpty());
        });
        const QString home = moduleOf(renamed(*stays));
        for (auto name = names.begin(); name != names.end(); ++name) {
            const Rename* rename = renameOf(latin(name->full));
            if (rename == nullptr) {
                continue;
            }
            if (name == stays && home.isEmpty()) {
                replace(statement[statement.importAt], statement[statement.size() - 1], whole(*name), *rename);
            } else if (moduleOf(renamed(*name)) == home && !home.isEmpty()) {
                replace(statement[name->first], statement[name->end - 1], clause(*name), *rename);
            } else {
                if (!home.isEmpty()) {
                    removeWithComma(statement, *name, name < stays, *rename);
                }
                addAfter(statement, whole(*name), *rename);
            }
            if (name == stays && home != module && !home.isEmpty()) {
                replace(statement[statement.importAt + 1], statement[statement.importAt + 1 + 2 * module.count('.')],
                        home, *rename);
            }
        }
    }

    void removeWithComma(const Statement& statement, const ImportedName& name, bool commaFollows,
                         const Rename& rename) {
        replace(statement[name.first], statement[name.end - 1], {}, rename);
        const Token& comma = statement[commaFollows ? name.end : name.first - 1];
        m_splices.push_back({startOf(comma), endOf(comma) + (m_source[endOf(comma)] == ' ' ? 1 : 0), {}, rename.rule});
    }

    void write(FileEdit& edit) {
        std::ranges::stable_sort(m_splices, {}, &Splice::from);
        QByteArray text = edit.after.first(m_source.data() - edit.after.constData());
        QList<std::pair<qsizetype, const PortRule*>> places;
        size_t done = 0;
        for (const Splice& splice : m_splices) {
            if (splice.from >= done) {
                text.append(m_source.substr(done, splice.from - done)).append(splice.text.toLatin1());
                places.append({text.size() - 1, splice.rule});
                done = splice.to;
            }
        }
        text.append(m_source.substr(done));
        for (const auto& [place, rule] : places) {
            const qsizetype start = text.lastIndexOf('\n', place) + 1;
            const qsizetype end = text.indexOf('\n', start);
            edit.notes.append({text.mid(start, end < 0 ? -1 : end - start).trimmed(), rule->reason});
        }
        edit.after = text;
    }

    std::string_view m_source;
    PythonScopes m_scopes;
    QList<Rename> m_renames;
    std::vector<Splice> m_splices;
    std::set<std::pair<size_t, QString>> m_added;
};

} // namespace

void renameIn(FileEdit& edit, const QList<const PortRule*>& rules, const std::function<bool(const QString&)>& isOwn) {
    QList<Rename> renames;
    for (const PortRule* rule : rules) {
        for (const auto& [from, to] : rule->rename.asKeyValueRange()) {
            if (edit.after.contains(from.section('(', 0, 0).section('.', -1).toLatin1()) &&
                !isOwn(from.section('.', 0, 0))) {
                renames.append({from, to, rule});
            }
        }
    }
    if (!renames.isEmpty()) {
        const QByteArrayView source = QByteArrayView(edit.after).sliced(edit.after.startsWith("\xef\xbb\xbf") ? 3 : 0);
        Renamer({source.data(), static_cast<size_t>(source.size())}, renames).renameInto(edit);
    }
}

} // namespace rw
