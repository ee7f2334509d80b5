#include "core/base/version.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <tuple>

namespace rw {
namespace {

std::weak_ordering compareLocal(const QString& left, const QString& right) {
    if (left == right) {
        return std::weak_ordering::equivalent;
    }
    const auto key = [](const QString& local) {
        // Numbers come after words. They can have any length, so the longer is the greater.
        std::vector<std::pair<qsizetype, std::string>> segments;
        for (QString segment : local.split('.', Qt::SkipEmptyParts)) {
            const bool numeric = std::ranges::all_of(segment, [](QChar c) { return c.isDigit(); });
            while (numeric && segment.startsWith('0')) {
                segment.remove(0, 1);
            }
            segments.emplace_back(numeric ? segment.size() : -1, segment.toStdString());
        }
        return segments;
    };
    return key(left) <=> key(right);
}

} // namespace

Version::Version(const QString& text) : Version(parse(text).value_or(Version())) {}

std::optional<Version> Version::parse(const QString& text) {
    Version version;
    version.m_text = text.trimmed();
    QString numbers = version.m_text;
    // Nearly every version is plain numbers, and the catalog holds thousands.
    if (!std::ranges::all_of(numbers, [](QChar c) { return c == '.' || (c >= '0' && c <= '9'); })) {
        static const QRegularExpression form(
            R"(\Av?(?:([0-9]{1,18})!)?([0-9]+(?:\.[0-9]+)*))"
            R"((?:[-_.]?(alpha|a|beta|b|preview|pre|rc|c)[-_.]?([0-9]{0,18}))?)"
            R"((-([0-9]{1,18})|[-_.]?(?:post|rev|r)[-_.]?([0-9]{0,18}))?([-_.]?dev[-_.]?([0-9]{0,18}))?)"
            R"((?:\+([a-z0-9]+(?:[-_.][a-z0-9]+)*))?\z)");
        const auto match = form.match(QString::fromLatin1(numbers.toLatin1().toLower()));
        if (!match.hasMatch()) {
            return std::nullopt;
        }
        version.m_epoch = match.captured(1).toLongLong();
        numbers = match.captured(2);
        if (match.hasCaptured(3)) {
            const QChar letter = match.captured(3).front();
            version.m_phase = letter == 'a' ? Alpha : letter == 'b' ? Beta : Candidate;
            version.m_phaseNumber = match.captured(4).toLongLong();
        }
        if (match.hasCaptured(5)) {
            version.m_post = (match.captured(6) + match.captured(7)).toLongLong();
        }
        if (match.hasCaptured(8)) {
            version.m_dev = match.captured(9).toLongLong();
            if (version.m_phase == Final && !version.m_post) {
                version.m_phase = DevOnly;
            }
        }
        version.m_local = match.captured(10).replace('-', '.').replace('_', '.');
    }
    for (const QStringView part : QStringView(numbers).tokenize(u'.')) {
        bool valid = false;
        version.m_release.append(part.toLongLong(&valid));
        // As with the other numbers, 18 digits leave room to count on.
        if (!valid || part.size() > 18) {
            return std::nullopt;
        }
    }
    return version;
}

QString Version::series() const {
    return QString("%1.%2").arg(part(0)).arg(part(1));
}

bool Version::sharesParts(const Version& other, qsizetype count) const {
    for (qsizetype index = 0; index < count; ++index) {
        if (part(index) != other.part(index)) {
            return false;
        }
    }
    return m_epoch == other.m_epoch;
}

std::weak_ordering Version::operator<=>(const Version& other) const {
    if (const auto order = std::pair(!isNull(), m_epoch) <=> std::pair(!other.isNull(), other.m_epoch); order != 0) {
        return order;
    }
    for (qsizetype index = 0; index < std::max(partCount(), other.partCount()); ++index) {
        if (part(index) != other.part(index)) {
            return part(index) <=> other.part(index);
        }
    }
    const auto suffix = [](const Version& version) {
        return std::tuple(version.m_phase, version.m_phaseNumber, version.m_post.value_or(-1),
                          version.m_dev.value_or(std::numeric_limits<qint64>::max()));
    };
    if (const auto order = suffix(*this) <=> suffix(other); order != 0) {
        return order;
    }
    return compareLocal(m_local, other.m_local);
}

} // namespace rw
