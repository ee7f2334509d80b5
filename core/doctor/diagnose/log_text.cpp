#include "core/doctor/diagnose/log_text.h"

#include "core/base/secrets.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace rw::doctor {
namespace {

using Row = LogText::Row;

constexpr qsizetype excerptSize = 400;

QString withoutColours(QString text) {
    // Colour codes such as "ESC[31m", also as editors, JSON and syslog spell ESC, and then other control characters.
    // U+FFFD can be a lost ESC, but before "[Errno 2]" it is a letter in GBK.
    static const QRegularExpression codes(
        R"((?:\x1b|\^\[|\\x1b|\\u001b|#033|[\x{2190}\x{241b}]|\x{fffd}(?!\[[A-Za-z]{2}))\[[0-9;?]*[A-Za-z])"
        R"(|\x1b\][^\a\x1b]{0,300}(?:\a|\x1b\\)|\[[0-9]{1,2}(?:;[0-9]{1,3})*m(?![\w/]*\]))"
        R"(|[\x00-\x08\x0e-\x1f\x{feff}\x{200b}])");
    return text.remove(codes);
}

/// A carriage return starts a new row of the same line, so a progress bar hides nothing.
QList<Row> rowsOf(const Passage& passage) {
    QList<Row> rows;
    qint64 line = passage.line;
    for (const QByteArray& bytes : passage.bytes.split('\n')) {
        for (const QString& text : withoutColours(QString::fromUtf8(bytes)).split('\r', Qt::SkipEmptyParts)) {
            rows.append({line, text});
        }
        ++line;
    }
    return rows;
}

/// The width at which a terminal broke these rows, or 0: the longest row's, if it recurs or is a usual width.
qsizetype wrapWidth(const QList<Row>& rows) {
    qsizetype width = 0;
    qsizetype count = 0;
    for (const Row& row : rows) {
        if (row.text.size() > width) {
            width = row.text.size();
            count = 0;
        }
        count += row.text.size() == width ? 1 : 0;
    }
    const bool usual = width % 10 == 0 || QList<qsizetype>{72, 76, 78, 79, 119, 132}.contains(width);
    return width >= 40 && width <= 320 && (count > 1 || usual) ? width : 0;
}

QString withoutPrefixes(QString text) {
    // Launchers, loggers and terminals put these before a line, often several in a row.
    static const QRegularExpression prefixes(R"(^(?:\s*(?:)"
                                             // "[2021-03-04 12:30:45,123]" or "Mar  4 12:30:45"
                                             R"(\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d\d? )?)"
                                             R"(\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?:?)"
                                             R"(|\[(?:rank ?|default)?\d+\]:?)" // torchrun: "[rank0]:"
                                             R"(|\[\d+,\d+\]<std\w+>:)"         // mpirun: "[1,0]<stderr>:"
                                             R"(|\([\w ]*pid=\d+[^)]{0,40}\))"  // Ray: "(Trainer pid=123)"
                                             R"(|#\d+ \d+\.\d+(?= ))"           // docker build: "#8 1.234"
                                             R"(|\d{1,4}:(?= ))"                // srun: "0:"
                                             R"(|[\w.-]{1,40}[_-]\d+ +\|)"      // Compose: "train_1  |"
                                             R"(|[>|](?= )|E(?=   ))"           // A quotation, or pytest's "E   "
                                             R"(|[\x{2500}-\x{257f}\x{00d7}\x{25b6}]+)" // The boxes of rich, pip and uv
                                             R"())+)");
    static const QRegularExpression rightBorder(R"([\x{2502}\x{2503}]$)");
    static const QRegularExpression singleQuotes(R"([\x{2018}\x{2019}])");
    static const QRegularExpression doubleQuotes(R"([\x{201c}\x{201d}])");
    text.remove(prefixes).remove(rightBorder).replace(singleQuotes, "'").replace(doubleQuotes, "\"");
    return text.replace(QChar::Nbsp, ' ').trimmed();
}

/// The processes of one job print at the same time. This puts each one's rows together again.
QList<Row> untangled(QList<Row> rows) {
    static const QRegularExpression rank(
        R"(^\s*(?|\[(?:rank ?|default)(\d+)\]|\[\d+,(\d+)\]<std|(\d{1,4}): |\([\w ]*pid=(\d+)))");
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::find_if(first, rows.end(), [](const Row& row) { return !row.text.contains(rank); });
        std::multimap<qint64, Row> byRank;
        for (const Row& row : std::ranges::subrange(first, last)) {
            byRank.emplace(rank.match(row.text).captured(1).toLongLong(), row);
        }
        std::ranges::copy(byRank | std::views::values, first);
        first = last == rows.end() ? last : last + 1;
    }
    return rows;
}

QList<Row> unwrapped(const QList<Row>& rows) {
    static const QRegularExpression freshStart(
        R"(^(?:Traceback \(|File "|[\w.]*[A-Z]\w+(?:Error|Exception): |(?:ERROR|WARNING|INFO)\b))");
    const qsizetype width = wrapWidth(rows);
    QList<Row> joined;
    const Row* previous = nullptr;
    for (const Row& row : rows) {
        const bool full = previous != nullptr && previous->text.size() == width && previous->line + 1 == row.line;
        if (full && !freshStart.match(withoutPrefixes(row.text)).hasMatch()) {
            joined.last().text += row.text;
        } else {
            joined.append(row);
        }
        previous = &row;
    }
    return joined;
}

/// Reads the frames of plain Python, IPython and rich.
QList<Frame> framesIn(const QStringList& rows) {
    static const QRegularExpression plain(R"re(File "([^"]+)", line (\d+))re");
    // "File ~/a.py:12, in f(x)", "/home/a/b.py in f(x)" or "Cell In[3], line 2"
    static const QRegularExpression decorated(
        R"(^(?|(?:File )?(\S+\.pyx?)(?::(\d+),?)? in \S|File (\S+\.pyx?):(\d+)|(<ipython-input\S+|Cell In|Input In)))");
    // "---> 12 x = f(y)"
    static const QRegularExpression arrow(R"(^(?:-+>|\x{2771}) *(\d+)[ \x{2502}]*(.*))");
    QList<Frame> frames;
    bool awaitsCode = false;
    for (const QString& row : rows) {
        const bool mayBeCode = std::exchange(awaitsCode, false);
        if (const auto step = plain.match(row); step.hasMatch()) {
            frames.append({step.captured(1), step.captured(2).toLongLong(), {}});
            awaitsCode = true;
        } else if (const auto cell = decorated.match(row); cell.hasMatch()) {
            frames.append({cell.captured(1), cell.captured(2).toLongLong(), {}});
        } else if (const auto pointed = arrow.match(row); pointed.hasMatch()) {
            const QString file = frames.isEmpty() ? QString() : frames.takeLast().file;
            frames.append({file, pointed.captured(1).toLongLong(), pointed.captured(2)});
        } else if (mayBeCode) {
            frames.last().code = row;
        }
    }
    frames.removeIf([](const Frame& frame) {
        return frame.file.contains("importlib") || frame.file.contains("/repro_wizard_layer/");
    });
    return frames;
}

} // namespace

bool Frame::isUsersOwn() const {
    // "/env/lib/python3.6/site-packages/a.py", "C:\Anaconda3\lib\os.py" or "<frozen runpy>"
    static const QRegularExpression installed(
        R"((?:site|dist)-packages|[/\\]lib(?:64)?[/\\]python\d|\\(?:envs\\[^\\]+|python\d*|\w*conda\d?)\\lib\\|^<frozen|\.pyx$)",
        QRegularExpression::CaseInsensitiveOption);
    return !file.isEmpty() && !installed.match(file).hasMatch();
}

LogText::LogText(const QList<Passage>& passages) {
    for (const Passage& passage : passages) {
        for (const Row& row : untangled(unwrapped(rowsOf(passage)))) {
            if (const QString text = withoutPrefixes(row.text); !text.isEmpty()) {
                m_rows.append({row.line, text, m_text.size()});
                m_text += text + '\n';
            }
        }
    }
}

qsizetype LogText::rowAt(qsizetype position) const {
    return std::ranges::upper_bound(m_rows, position, {}, &Row::position) - m_rows.begin() - 1;
}

QString LogText::excerptAt(qsizetype position) const {
    const Row& whole = m_rows[rowAt(position)];
    const qsizetype column = position - whole.position;
    const qsizetype from =
        whole.text.size() <= excerptSize || column < excerptSize / 2 ? 0 : column - (excerptSize / 4);
    const QString ellipsis(QChar(0x2026));
    return (from > 0 ? ellipsis : QString()) + maskSecrets(whole.text.mid(from, 4 * excerptSize)).left(excerptSize) +
           (from + excerptSize < whole.text.size() ? ellipsis : QString());
}

QString LogText::exceptionIn(qsizetype index) const {
    // "tensorflow.errors.InternalError (see above for traceback): ..." or "KeyboardInterrupt"
    static const QRegularExpression exception(
        R"(^(?:\w+\.)*((?:[A-Z]\w*)?(?:Error|Exception)|KeyboardInterrupt|StopIteration)(?: \(see above[^)]*\))?(?::|$))");
    return exception.match(row(index)).captured(1);
}

Surroundings LogText::surroundingsOf(qsizetype index) const {
    constexpr qsizetype deepest = 160;
    constexpr qsizetype following = 6;
    constexpr qsizetype longestRow = 2000;
    const auto startsTraceback = [&](qsizetype at) { return row(at).contains("Traceback (most recent call"); };

    // Go back to the start of the traceback, or to an earlier exception. One just above does not count, since this row
    // may continue its message.
    qsizetype first = index;
    while (first > 0 && index - first < deepest && !startsTraceback(first) &&
           (exceptionIn(first - 1).isEmpty() || (index - first < 3 && exceptionIn(index).isEmpty()))) {
        --first;
    }
    QStringList rows;
    for (qsizetype at = first; at < index; ++at) {
        rows.append(row(at).left(longestRow));
    }
    Surroundings around{.frames = framesIn(rows)};
    around.ignored = first > 0 && startsTraceback(first) && row(first - 1).startsWith("Exception ignored") &&
                     !exceptionIn(index).isEmpty();
    around.handled = index + 1 < rowCount() && row(index + 1).startsWith("During handling of the above");
    for (qsizetype at = index; at < std::min(rowCount(), index + following + 1); ++at) {
        rows.append(row(at).left(4 * longestRow));
    }
    around.text = rows.join('\n');
    return around;
}

} // namespace rw::doctor
