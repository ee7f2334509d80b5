#include "core/patch/staged_source.h"

#include <QHash>
#include <QRegularExpression>

namespace rw {
namespace {

constexpr QByteArrayView byteOrderMark = "\xef\xbb\xbf";
/// Python takes these ideographs in names too. Latin-1 would not do: it has signs, spaces and a line end.
constexpr int firstIdeograph = 0x4e00;

} // namespace

QString stagedSource(const QByteArray& original) {
    QString text = QString::fromLatin1(original.mid(original.startsWith(byteOrderMark) ? byteOrderMark.size() : 0));
    for (QChar& each : text) {
        each = each.unicode() < 0x80 ? each : QChar(firstIdeograph + each.unicode());
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QByteArray unstagedSource(const QString& changed, const QByteArray& original) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    QByteArrayList ends;
    for (const auto& match : lineEnd.globalMatch(QString::fromLatin1(original))) {
        ends.append(match.captured().toLatin1());
    }
    QHash<QString, QList<qsizetype>> numbersOf;
    qsizetype count = 0;
    for (const QString& line : stagedSource(original).split('\n')) {
        numbersOf[line].append(count++);
    }
    QByteArray bytes = original.startsWith(byteOrderMark) ? byteOrderMark.toByteArray() : QByteArray();
    qsizetype number = -1;
    for (const QString& line : changed.split('\n')) {
        bytes += number < 0 ? QByteArray() : ends.value(std::min(number, ends.size() - 1), "\n");
        // A changed line stands for the one after the last that was recognised.
        QList<qsizetype>& numbers = numbersOf[line];
        number = numbers.isEmpty() ? number + 1 : numbers.takeFirst();
        std::ranges::transform(line, std::back_inserter(bytes),
                               [](QChar each) { return static_cast<char>(each.cell()); });
    }
    return bytes;
}

} // namespace rw
