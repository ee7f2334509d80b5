#pragma once

#include <QString>

#include <cstring>
#include <string_view>
#include <vector>

namespace rw {

struct Token {
    enum Kind { End, Name, Number, String, Sign };

    Kind kind = End;
    std::string_view text;
    int line = 0;

    /// Reading a project is mostly this. Inlined, it compares with a literal without calling memcmp.
    [[gnu::always_inline]] bool operator==(std::string_view other) const {
        return text.size() == other.size() &&
               (other.empty() || (text[0] == other[0] && std::memcmp(text.data(), other.data(), other.size()) == 0));
    }
    QString toString() const { return QString::fromUtf8(text); }
    /// A string's text without prefix and quotes.
    QString stringValue() const;
};

/// 1 for an opening bracket, -1 for a closing one, else 0.
inline int bracketStep(const Token& token) {
    if (token == "(" || token == "[" || token == "{") {
        return 1;
    }
    return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

/// A statement, which may span several lines.
struct Statement {
    int indent = 0;
    std::vector<Token> tokens;

    /// An End token beyond either end, so that looking around needs no bounds check.
    const Token& operator[](size_t at) const {
        static const Token end;
        return at < tokens.size() ? tokens[at] : end;
    }
    size_t size() const { return tokens.size(); }
    bool contains(std::string_view text) const;
};

/// Splits Python 2 or 3 into statements. It never fails: after a fault in the source it picks up at the next line.
/// Python's own parser cannot serve, as it reads one version and stops at the first error.
class PythonLexer {
public:
    /// `source` is UTF-8, and must outlive the tokens.
    explicit PythonLexer(std::string_view source) : m_source(source) {}

    bool next(Statement& statement);
    /// Whether a string or bracket was left open.
    bool isBroken() const { return m_isBroken; }

private:
    char peek(size_t ahead = 0) const { return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : '\0'; }
    bool skipLineEnd();
    Token::Kind scanToken();
    void scanString();

    std::string_view m_source;
    size_t m_at = 0;
    size_t m_lineStart = 0;
    int m_line = 1;
    bool m_isBroken = false;
};

} // namespace rw
