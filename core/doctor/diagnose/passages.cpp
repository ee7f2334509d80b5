#include "core/doctor/diagnose/passages.h"

#include "core/base/failure.h"

#include <QStringDecoder>

namespace rw::doctor {
namespace {

constexpr qsizetype kilobyte = 1024;
constexpr qsizetype blockSize = 512 * kilobyte;
constexpr qsizetype endSize = 64 * kilobyte;
constexpr qsizetype before = 8 * kilobyte; // Room for a deep traceback.
constexpr qsizetype after = 2 * kilobyte;
constexpr qsizetype linesPerKeyword = 12;
constexpr qsizetype budget = 2048 * kilobyte; // Beyond it, a keyword keeps only its first and last line.

/// Hands out a log in blocks, as UTF-8.
class BlockReader {
public:
    explicit BlockReader(QIODevice& device) : m_device(device) {}

    /// Empty at the end.
    QByteArray next() {
        for (QByteArray block = read(); !block.isEmpty(); block = read()) {
            const bool first = !m_decoder.isValid();
            if (first) {
                m_decoder = QStringDecoder(QStringConverter::encodingForData(block).value_or(QStringConverter::Utf8));
            }
            // A log that was cut while being written has runs of NULs, and Windows tools put one after each letter.
            block = QString(m_decoder.decode(block)).remove(QChar::Null).toUtf8();
            if (first) {
                requireText(block.left(8 * kilobyte));
            }
            if (!block.isEmpty()) {
                return block;
            }
        }
        return {};
    }

private:
    QByteArray read() {
        QByteArray block(blockSize, Qt::Uninitialized);
        qint64 filled = 0;
        while (filled < blockSize) {
            const qint64 count = m_device.read(block.data() + filled, blockSize - filled);
            if (count < 0 && !m_device.isSequential()) {
                throw badInput(Message::tr("The log could not be read: %1").arg(m_device.errorString()));
            }
            if (count <= 0) {
                break;
            }
            filled += count;
        }
        block.truncate(filled);
        return block;
    }

    static void requireText(const QByteArray& start) {
        const auto controls = std::ranges::count_if(start, [](char byte) {
            return byte > 0 && byte < ' ' && !QByteArrayView("\a\b\t\n\f\r\x1b").contains(byte);
        });
        if (controls * 50 > start.size()) {
            throw badInput(Message::sentences(
                {Message::tr("This is a binary file, not a log. Give the text that the failing command "
                             "printed; if the log is compressed, unpack it first."),
                 Message::tr("If it is UTF-16 without a byte order mark, save it as UTF-8.")}));
        }
    }

    QIODevice& m_device;
    QStringDecoder m_decoder;
};

qint64 countLines(QByteArrayView text) {
    qint64 count = 0;
    for (qsizetype at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
        ++count;
    }
    return count;
}

/// Hashes only the letters, so that a line repeated with another time or step counts once.
size_t hashOfLineAt(QByteArrayView text, qsizetype at) {
    const qsizetype from = std::max<qsizetype>(0, at - 120);
    const qsizetype start = from + text.sliced(from, at - from).lastIndexOf('\n') + 1;
    size_t hash = 0;
    for (const char byte : text.mid(start, 240)) {
        if (byte == '\n') {
            break;
        }
        hash = byte >= 'A' ? (hash * 31) + static_cast<size_t>(byte) : hash;
    }
    return hash;
}

/// Drops the partial lines at both ends, since half of a harmless line can look like an error. A very long one stays,
/// since it may hold the keyword.
void dropCutLines(Passage& passage, bool endsTheLog) {
    QByteArray& bytes = passage.bytes;
    if (const qsizetype first = bytes.indexOf('\n'); passage.offset > 0 && first >= 0 && first < after) {
        passage = {passage.offset + first + 1, passage.line + 1, bytes.mid(first + 1)};
    }
    if (const qsizetype last = bytes.lastIndexOf('\n'); !endsTheLog && last >= 0 && bytes.size() - last < after) {
        bytes.truncate(last);
    }
}

class PassageKeeper {
public:
    explicit PassageKeeper(const KeywordMatcher& keywords) : m_keywords(keywords) {}

    /// An empty block ends the log.
    void add(const QByteArray& block) {
        m_window.bytes += block;
        const qsizetype size = m_window.bytes.size();
        std::vector<Wanted> wanted = search(block.isEmpty() ? size : size - after);
        if (m_kept.isEmpty()) {
            m_kept.append({0, 1, m_window.bytes.left(endSize)});
        }
        std::ranges::sort(wanted, {}, &Wanted::at);
        Position position{0, m_window.line};
        for (const Wanted& each : wanted) {
            const qsizetype start = std::max<qsizetype>(0, each.at - before);
            const Passage passage = cut(position, start, each.at + after - start);
            if (each.lastOf == nullptr) {
                m_kept.append(passage);
            } else {
                each.lastOf->last = passage;
            }
        }
        if (block.isEmpty()) {
            m_kept.append(m_window);
            return;
        }
        position = {0, m_window.line};
        const qsizetype dropped = std::max<qsizetype>(0, size - endSize);
        m_window = cut(position, dropped, endSize);
        m_cursor.at -= dropped;
    }

    /// In order, with overlaps merged.
    QList<Passage> passages() const {
        QList<Passage> all = m_kept;
        for (const auto& [keyword, tally] : m_tallies) {
            all.append(tally.last);
        }
        std::ranges::sort(all, {}, &Passage::offset);
        QList<Passage> merged;
        for (const Passage& passage : all) {
            const qint64 overlap =
                merged.isEmpty() ? -1 : merged.last().offset + merged.last().bytes.size() - passage.offset;
            if (overlap < 0) {
                merged.append(passage);
            } else {
                merged.last().bytes += passage.bytes.mid(overlap);
            }
        }
        for (Passage& passage : merged) {
            dropCutLines(passage, &passage == &merged.last());
        }
        return merged;
    }

private:
    struct Tally {
        QList<size_t> lines;
        Passage last;
        qsizetype lastInBlock = -1;
    };
    struct Wanted {
        qsizetype at = 0;
        Tally* lastOf = nullptr;
    };
    struct Position {
        qsizetype at = 0;
        qint64 line = 0;
    };

    std::vector<Wanted> search(qsizetype end) {
        std::vector<Wanted> wanted;
        while (const auto* keywords = m_keywords.next(m_window.bytes, end, m_cursor)) {
            for (const qsizetype keyword : *keywords) {
                Tally& tally = m_tallies[keyword];
                tally.lastInBlock = m_cursor.at;
                if (isNewLine(tally)) {
                    wanted.push_back({m_cursor.at});
                }
            }
        }
        for (auto& [keyword, tally] : m_tallies) {
            if (tally.lastInBlock >= 0) {
                wanted.push_back({std::exchange(tally.lastInBlock, -1), &tally});
            }
        }
        return wanted;
    }

    bool isNewLine(Tally& tally) {
        if (tally.lines.size() >= (m_spent < budget ? linesPerKeyword : 1)) {
            return false;
        }
        const size_t hash = hashOfLineAt(m_window.bytes, m_cursor.at);
        if (tally.lines.contains(hash)) {
            return false;
        }
        tally.lines.append(hash);
        m_spent += before + after;
        return true;
    }

    /// `position` only moves forward, so that lines are counted once.
    Passage cut(Position& position, qsizetype start, qsizetype size) const {
        const QByteArrayView bytes(m_window.bytes);
        position = {start, position.line + countLines(bytes.sliced(position.at, start - position.at))};
        return {m_window.offset + start, position.line, bytes.mid(start, size).toByteArray()};
    }

    const KeywordMatcher& m_keywords;
    KeywordMatcher::Cursor m_cursor;
    Passage m_window;
    QList<Passage> m_kept;
    std::unordered_map<qsizetype, Tally> m_tallies;
    qsizetype m_spent = 0;
};

} // namespace

QList<Passage> keepPassages(QIODevice& log, const KeywordMatcher& keywords) {
    BlockReader reader(log);
    PassageKeeper keeper(keywords);
    QByteArray block;
    do {
        block = reader.next();
        keeper.add(block);
    } while (!block.isEmpty());
    return keeper.passages();
}

} // namespace rw::doctor
