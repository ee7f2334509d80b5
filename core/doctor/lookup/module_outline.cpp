#include "core/doctor/lookup/module_outline.h"

#include "core/project/scan/python_lexer.h"

#include <algorithm>
#include <ranges>

namespace rw::lookup {
namespace {

QString dottedAt(const Statement& statement, size_t& at) {
    QString name;
    for (bool wantsName = true; (wantsName && statement[at].kind == Token::Name && statement[at] != "import") ||
                                statement[at].text.starts_with('.');
         ++at) {
        wantsName = statement[at].kind != Token::Name;
        name += statement[at].toString();
    }
    return name;
}

/// The places at which the items begin that the bracket at `open` holds.
QList<size_t> itemsFrom(const Statement& statement, size_t open) {
    QList<size_t> items;
    int depth = 0;
    for (size_t at = open; at < statement.size(); ++at) {
        const Token& token = statement[at];
        depth += token == "(" || token == "[" || token == "{" ? 1 : 0;
        if ((token == ")" || token == "]" || token == "}") && --depth == 0) {
            return items << at + 1; // As if another began after the end.
        }
        if (depth == 1 && (at == open || token == ",")) {
            items.append(at + 1);
        }
    }
    return {};
}

Signature signatureAt(const Statement& statement, size_t open) {
    Signature signature;
    const QList<size_t> items = itemsFrom(statement, open);
    for (qsizetype number = 0; number + 1 < items.size(); ++number) {
        const Token& first = statement[items[number]];
        signature.takesAnyKeyword =
            signature.takesAnyKeyword || first == "**" || (first == "*" && statement[items[number] + 1] == "*");
        if (first.kind == Token::Name) {
            signature.names.append(first.toString());
            const auto begin = statement.tokens.begin();
            const auto end = begin + static_cast<std::ptrdiff_t>(items[number + 1]);
            if (std::ranges::find(begin + static_cast<std::ptrdiff_t>(items[number]), end, "=", &Token::text) == end) {
                signature.required.append(first.toString());
            }
        }
    }
    return signature;
}

/// Overloads and branches can define one function several times. What any of them takes counts.
void addSignature(std::optional<Signature>& known, Signature added) {
    if (known) {
        added.names += known->names;
        added.required.removeIf([&](const QString& name) { return !known->required.contains(name); });
        added.takesAnyKeyword = added.takesAnyKeyword || known->takesAnyKeyword;
    }
    known = added;
}

/// The names that a statement assigns to, each after `owner` and a dot if there is one.
QStringList assignedIn(const Statement& statement, std::string_view owner) {
    QStringList names;
    const auto equals = std::ranges::find(statement.tokens | std::views::reverse, "=", &Token::text);
    const size_t end = statement[owner.empty() ? 1 : 3] == ":" ? (owner.empty() ? 1 : 3)
                                                               : static_cast<size_t>(statement.tokens.rend() - equals);
    int depth = 0;
    for (size_t at = 0; at < end; ++at) {
        depth += statement[at] == "(" && at > 0 ? 1 : 0;
        const bool isOwned =
            owner.empty() ? statement[at - 1] != "." : statement[at - 1] == "." && statement[at - 2] == owner;
        if (depth == 0 && isOwned && statement[at].kind == Token::Name &&
            (statement[at + 1] == "=" || statement[at + 1] == "," || statement[at + 1] == ":" ||
             statement[at + 1] == ")")) {
            names.append(statement[at].toString());
        }
    }
    return names;
}

class OutlineReader {
public:
    OutlineReader(ModuleOutline& outline, QString package) : m_outline(outline), m_package(std::move(package)) {}

    void read(const Statement& statement) {
        m_functionIndent = statement.indent <= m_functionIndent ? -1 : m_functionIndent;
        m_class = statement.indent <= m_classIndent ? QString() : m_class;
        const size_t first = statement[0] == "async" ? 1 : 0;
        if (m_functionIndent >= 0) {
            readInFunction(statement);
        } else if (statement[first] == "def") {
            const QString name = statement[first + 1].toString();
            addSignature(m_class.isEmpty() ? m_outline.names[name].signature : m_outline.names[m_class].members[name],
                         signatureAt(statement, first + 2));
            m_functionIndent = statement.indent;
        } else if (!m_class.isEmpty()) {
            addMembers(statement[0] == "class" ? QStringList{statement[1].toString()} : assignedIn(statement, {}));
        } else if (statement[0] == "class") {
            readClass(statement);
        } else if (statement[0] == "import" || statement[0] == "from") {
            readImport(statement);
        } else {
            readAssignment(statement);
        }
    }

private:
    void addMembers(const QStringList& names) {
        for (const QString& name : names) {
            m_outline.names[m_class].members.tryEmplace(name);
        }
    }

    void readInFunction(const Statement& statement) {
        if (!m_class.isEmpty()) {
            addMembers(assignedIn(statement, "self"));
            if (statement[0] == "self" &&
                (statement[2].text.starts_with("register_") || statement[2] == "add_module") &&
                statement[4].kind == Token::String) {
                addMembers({statement[4].stringValue()});
            }
        }
    }

    void readClass(const Statement& statement) {
        m_class = statement[1].toString();
        m_classIndent = statement.indent;
        Definition& definition = m_outline.names[m_class];
        definition.isClass = true;
        for (size_t at : statement[2] == "(" ? itemsFrom(statement, 2) : QList<size_t>()) {
            if (const QString base = dottedAt(statement, at);
                !base.isEmpty() && statement[at] != "=" && statement[at - 2] != ":") {
                definition.bases.append(base);
            }
        }
    }

    void readAssignment(const Statement& statement) {
        size_t at = 2;
        const QString value = statement[1] == "=" ? dottedAt(statement, at) : QString();
        for (const QString& name : assignedIn(statement, {})) {
            Definition& definition = m_outline.names[name];
            if (at == statement.size() && m_outline.names.contains(value.section('.', 0, 0)) &&
                value.section('.', 0, 0) != name) {
                definition.alias = '.' + value;
            }
        }
    }

    void readImport(const Statement& statement) {
        size_t at = 1;
        QString from;
        if (statement[0] == "from") {
            from = dottedAt(statement, at);
            const auto dots =
                static_cast<int>(std::ranges::find_if(from, [](QChar each) { return each != '.'; }) - from.begin());
            from =
                dots == 0 ? from : m_package.section('.', 0, -dots) + (dots == from.size() ? "" : '.' + from.mid(dots));
            ++at;
        }
        for (; at < statement.size(); ++at) {
            if (statement[at] == "*") {
                m_outline.starImports.append(from);
            } else if (statement[at].kind == Token::Name) {
                const QString name = dottedAt(statement, at);
                const bool isRenamed = statement[at] == "as";
                const QString own = isRenamed ? statement[++at].toString() : name.section('.', 0, 0);
                m_outline.names[own].alias = (from.isEmpty() ? "" : from + '.') + (isRenamed ? name : own);
            }
        }
    }

    ModuleOutline& m_outline;
    QString m_package;
    QString m_class; ///< The one whose body is being read.
    int m_classIndent = -1;
    int m_functionIndent = -1;
};

} // namespace

void ModuleOutline::read(const QByteArray& source, const QString& package) {
    PythonLexer lexer({source.constData(), static_cast<size_t>(source.size())});
    OutlineReader reader(*this, package);
    for (Statement statement; lexer.next(statement);) {
        reader.read(statement);
    }
}

} // namespace rw::lookup
