#include "core/project/scan/python_dialect.h"

#include <algorithm>

namespace rw {
namespace {

constexpr const char* python2 = "<3";
constexpr const char* python3 = ">=3";

bool isAmong(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return token == word; });
}

bool hasBareComma(const Statement& statement) {
    int depth = 0;
    return std::ranges::any_of(statement.tokens, [&](const Token& token) {
        depth += bracketStep(token);
        return depth == 0 && token == ",";
    });
}

} // namespace

void DialectWatcher::mark(const char* pythons, const QString& text, int line) {
    if (std::ranges::none_of(m_marks, [&](const DialectMark& each) { return qstrcmp(each.pythons, pythons) == 0; })) {
        m_marks.append({pythons, text, line});
    }
}

void DialectWatcher::seeStatementForm(const Statement& statement) {
    const Token& first = statement[0];
    const bool endsInColon = statement[statement.size() - 1] == ":";
    if (first == "import" || first == "from") {
        for (const Token& token : statement.tokens) {
            m_provided.insert(token.text);
        }
    } else if (first == "def") {
        m_provided.insert(statement[1].text);
    } else if (statement[1] == "=") {
        m_provided.insert(first.text);
    } else if ((first == "except" && endsInColon && hasBareComma(statement)) ||
               (first == "raise" && hasBareComma(statement))) {
        mark(python2, first.toString() + " X, e", first.line);
    } else if (first == "match" && endsInColon && statement[1].kind == Token::Name) {
        mark(">=3.10", "match", first.line);
    } else if (first == "nonlocal" || (first == "async" && statement[1] == "def")) {
        mark(python3, first.toString(), first.line);
    } else if (first == "print" && statement[1] == "(" && statement.contains("=") &&
               (statement.contains("end") || statement.contains("flush")) && !m_provided.contains("print_function")) {
        mark(python3, "print(end=)", first.line);
    }
}

void DialectWatcher::seeName(const Statement& statement, size_t at, bool guarded) {
    const Token& name = statement[at];
    const Token& before = statement[at - 1];
    const Token& after = statement[at + 1];
    const bool isCalledBare = after == "(" && statement[at + 2] == ")";
    if (before == ".") {
        if (!guarded && ((isCalledBare && isAmong(name, {"iteritems", "itervalues", "iterkeys"})) ||
                         (name == "has_key" && after == "("))) {
            m_idioms.append({python2, name.toString(), name.line});
        }
    } else if (isAmong(name, {"print", "exec"}) && (at == 0 || before == ":") &&
               (after.kind == Token::String || after.kind == Token::Number || after == ">>" ||
                (after.kind == Token::Name && !isAmong(after, {"if", "for", "in", "is", "or", "and", "else"})))) {
        mark(python2, name.toString() + " \"…\"", name.line);
    } else if (name == "async" && after == "=") {
        mark("<3.7", "async=", name.line);
    } else if (name == "super" && isCalledBare) {
        mark(python3, "super()", name.line);
    } else if (!guarded && (name == "basestring" || (after == "(" && isAmong(name, {"xrange", "unicode", "unichr",
                                                                                    "raw_input", "execfile"})))) {
        m_idioms.append({python2, name.toString(), name.line});
    }
}

void DialectWatcher::see(const Statement& statement, bool guarded) {
    seeStatementForm(statement);
    for (size_t at = 0; at < statement.size(); ++at) {
        const Token& token = statement[at];
        if (token.kind == Token::Name) {
            seeName(statement, at, guarded);
        } else if (token.kind == Token::String) {
            const std::string_view prefix = token.text.substr(0, token.text.find_first_of("\"'"));
            if (prefix.find_first_of("fF") != std::string_view::npos) {
                mark(">=3.6", "f\"…\"", token.line);
            } else if (prefix == "ur") {
                mark(python2, "ur\"…\"", token.line);
            }
        } else if (token == ":=") {
            mark(">=3.8", ":=", token.line);
        } else if (token == "->" || (token == "@" && at > 0)) {
            mark(python3, token.toString(), token.line);
        } else if (token == "<>") {
            mark(python2, "<>", token.line);
        }
    }
}

QList<DialectMark> DialectWatcher::marks() const {
    DialectWatcher all;
    all.m_marks = m_marks;
    const bool hasShims = m_provided.contains("*") && (m_provided.contains("builtins") || m_provided.contains("moves"));
    for (const DialectMark& idiom : m_idioms) {
        // pandas had an iteritems() of its own.
        const bool isPandas = idiom.text == "iteritems" && m_provided.contains("pandas");
        if (!hasShims && !isPandas && !m_provided.contains(idiom.text.toStdString())) {
            all.mark(python2, idiom.text, idiom.line);
        }
    }
    return all.m_marks;
}

} // namespace rw
