#include "core/doctor/diagnose/keyword_matcher.h"

#include <queue>

namespace rw::doctor {
namespace {

constexpr char escape = '\x1b';

qsizetype afterColourCode(QByteArrayView text, qsizetype at) {
    const qsizetype limit = std::min(text.size(), at + 32);
    if (at == limit || text[at] != '[') {
        return at;
    }
    ++at;
    while (at < limit && text[at] >= '0' && text[at] < '@') {
        ++at;
    }
    return std::min(at + 1, limit);
}

} // namespace

KeywordMatcher::KeywordMatcher(const QByteArrayList& keywords) : m_moves(width), m_endings(1) {
    for (std::uint8_t digit = 0; digit < 10; ++digit) {
        m_columns['0' + digit] = digit + 1;
    }
    for (std::uint8_t letter = 0; letter < 26; ++letter) {
        m_columns['a' + letter] = m_columns['A' + letter] = letter + 11;
    }

    for (qsizetype index = 0; index < keywords.size(); ++index) {
        std::uint32_t row = 0;
        for (const char byte : keywords[index]) {
            const std::uint8_t column = m_columns[static_cast<std::uint8_t>(byte)];
            if (column != 0 && m_moves[row + column] == 0) {
                m_moves[row + column] = static_cast<std::uint32_t>(m_moves.size());
                m_moves.resize(m_moves.size() + width);
                m_endings.emplace_back();
            }
            row = column == 0 ? row : m_moves[row + column];
        }
        m_endings[row / width].push_back(index);
    }

    // Breadth first, each state borrows its missing moves and further endings from its longest proper suffix.
    std::queue<std::pair<std::uint32_t, std::uint32_t>> waiting({{0, 0}});
    for (; !waiting.empty(); waiting.pop()) {
        const auto [row, suffix] = waiting.front();
        m_moves[row] = row;
        for (std::uint32_t column = 1; column < width; ++column) {
            const std::uint32_t borrowed = row == 0 ? 0 : m_moves[suffix + column];
            std::uint32_t& move = m_moves[row + column];
            if (move == 0) {
                move = borrowed;
                continue;
            }
            waiting.emplace(move, borrowed & ~found);
            std::vector<qsizetype>& endings = m_endings[move / width];
            std::ranges::copy(m_endings[(borrowed & ~found) / width], std::back_inserter(endings));
            move |= endings.empty() ? 0 : found;
        }
    }
}

const std::vector<qsizetype>* KeywordMatcher::next(QByteArrayView text, qsizetype end, Cursor& cursor) const {
    const char* const bytes = text.data();
    const std::uint32_t* const moves = m_moves.data();
    qsizetype at = cursor.at;
    std::uint32_t state = cursor.state;
    while (at < end) {
        const char byte = bytes[at++];
        if (byte == escape) [[unlikely]] {
            at = afterColourCode(text, at);
            continue;
        }
        state = moves[state + m_columns[static_cast<std::uint8_t>(byte)]];
        if ((state & found) != 0) [[unlikely]] {
            cursor = {at, state & ~found};
            return &m_endings[cursor.state / width];
        }
    }
    cursor = {at, state};
    return nullptr;
}

} // namespace rw::doctor
