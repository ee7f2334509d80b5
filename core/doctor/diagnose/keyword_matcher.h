#pragma once

#include <QByteArrayList>

#include <array>
#include <cstdint>
#include <vector>

namespace rw::doctor {

/// Finds many keywords in one pass (Aho-Corasick). It sees only ASCII letters and digits, in either case, so a
/// keyword is found across a line wrap or a colour code, and in any encoding that extends ASCII.
class KeywordMatcher {
public:
    /// Where a search stands, so that it can go on in the next block.
    struct Cursor {
        qsizetype at = 0;
        std::uint32_t state = 0;
    };

    explicit KeywordMatcher(const QByteArrayList& keywords = {});

    /// Moves to just after the next keyword and gives the indexes of all that end there, or null at `end`.
    /// A colour code is passed whole, even where it reaches beyond `end`.
    const std::vector<qsizetype>* next(QByteArrayView text, qsizetype end, Cursor& cursor) const;

private:
    static constexpr std::uint32_t width = 37; ///< Ignored bytes, digits and letters.
    static constexpr std::uint32_t found = 1U << 31U;

    std::array<std::uint8_t, 256> m_columns{};
    std::vector<std::uint32_t> m_moves; ///< A row a state. Entries are row offsets, marked with `found`.
    std::vector<std::vector<qsizetype>> m_endings;
};

} // namespace rw::doctor
