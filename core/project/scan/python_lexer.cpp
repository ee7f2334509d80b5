#include "core/project/scan/python_lexer.h"

#include <algorithm>

namespace rw {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c) ||
           static_cast<unsigned char>(c) >= 0x80;
}

bool isQuote(char c) {
    return c == '"' || c == '\'';
}

bool beginsStatement(std::string_view rest) {
    return rest.starts_with("import ") || rest.starts_with("from ") || rest.starts_with("def ") ||
           rest.starts_with("class ");
}

} // namespace

QString Token::stringValue() const {
    const size_t first = text.find_first_not_of("\"'", text.find_first_of("\"'"));
    return kind != String || first == std::string_view::npos
               ? QString()
               : QString::fromUtf8(text.substr(first, text.find_last_not_of(text.back()) + 1 - first));
}

bool Statement::contains(std::string_view text) const {
    return std::ranges::any_of(tokens, [&](const Token& token) { return token == text; });
}

bool PythonLexer::skipLineEnd() {
    if (peek() != '\n' && peek() != '\r') {
        return false;
    }
    m_at += peek() == '\r' && peek(1) == '\n' ? 2 : 1;
    m_lineStart = m_at;
    ++m_line;
    return true;
}

void PythonLexer::scanString() {
    const char quote = peek();
    const bool isLong = peek(1) == quote && peek(2) == quote;
    m_at += isLong ? 3 : 1;
    while (m_at < m_source.size()) {
        const char c = m_source[m_at];
        if (c == quote && (!isLong || (peek(1) == quote && peek(2) == quote))) {
            m_at += isLong ? 3 : 1;
            return;
        }
        if (!isLong && (c == '\n' || c == '\r')) {
            return; // Not always an error: since 3.12 an f-string may nest its own quotes.
        }
        m_at += c == '\\' ? 1 : 0;
        m_at += skipLineEnd() ? 0 : 1;
    }
    m_at = m_source.size();
    m_isBroken = true;
}

Token::Kind PythonLexer::scanToken() {
    const size_t start = m_at;
    const char first = peek();
    if (isWordCharacter(first)) {
        while (isWordCharacter(peek()) || (isDigit(first) && peek() == '.')) {
            ++m_at;
        }
        const std::string_view word = m_source.substr(start, m_at - start);
        if (!isQuote(peek()) || word.size() > 2 || word.find_first_not_of("rRbBuUfF") != std::string_view::npos) {
            return isDigit(first) ? Token::Number : Token::Name;
        }
    }
    if (isQuote(peek())) {
        scanString();
        return Token::String;
    }
    const char second = peek(1);
    const bool isPair = (second == '=' && std::string_view("=!<>:+-*/|&%").find(first) != std::string_view::npos) ||
                        (second == '>' && (first == '-' || first == '<' || first == '>'));
    m_at += isPair ? 2 : 1;
    return Token::Sign;
}

bool PythonLexer::next(Statement& statement) {
    statement.tokens.clear();
    int depth = 0;
    bool sharesLine = m_at != m_lineStart;
    while (m_at < m_source.size()) {
        const char c = m_source[m_at];
        if (c == ' ' || c == '\t' || c == '\f') {
            ++m_at;
        } else if (c == '#') {
            m_at = std::min(m_source.find_first_of("\r\n", m_at), m_source.size());
        } else if (c == '\\') {
            ++m_at;
            skipLineEnd();
        } else if (skipLineEnd()) {
            sharesLine = false;
            if (!statement.tokens.empty() && (depth == 0 || beginsStatement(m_source.substr(m_at)))) {
                break;
            }
        } else if (c == ';' && depth == 0) {
            ++m_at;
            if (!statement.tokens.empty()) {
                break;
            }
        } else {
            if (statement.tokens.empty() && !sharesLine) {
                const std::string_view spacing = m_source.substr(m_lineStart, m_at - m_lineStart);
                statement.indent = static_cast<int>(std::ssize(spacing) + 7 * std::ranges::count(spacing, '\t'));
            }
            const size_t start = m_at;
            const int line = m_line;
            const Token::Kind kind = scanToken();
            statement.tokens.push_back({kind, m_source.substr(start, m_at - start), line});
            depth += c == '(' || c == '[' || c == '{' ? 1 : 0;
            depth -= depth > 0 && (c == ')' || c == ']' || c == '}') ? 1 : 0;
        }
    }
    m_isBroken = m_isBroken || depth > 0;
    return !statement.tokens.empty();
}

} // namespace rw
