#include "core/base/marker.h"

#include "core/base/requirement.h"

#include <QMap>
#include <QRegularExpression>

namespace rw {
namespace {

class MarkerReader {
public:
    MarkerReader(const QString& marker, const Version& python, const QString& extra) {
        static const QRegularExpression token(R"("[^"]*"|'[^']*'|[()]|[<>=!~]+|not +in\b|[\w.]+)");
        for (const auto& match : token.globalMatch(marker)) {
            m_tokens.append(match.captured());
        }
        const QString full = python.partCount() > 2 ? python.text() : python.series() + ".99";
        m_values = {{"python_version", python.series()},
                    {"python_full_version", full},
                    {"implementation_version", full},
                    {"implementation_name", "cpython"},
                    {"python_implementation", "CPython"},
                    {"platform_python_implementation", "CPython"},
                    {"os_name", "posix"},
                    {"sys_platform", python.part(0) == 2 ? "linux2" : "linux"},
                    {"platform_system", "Linux"},
                    {"platform_machine", "x86_64"},
                    {"extra", normalisedName(extra)}};
    }

    bool anyHolds() {
        bool holds = allHold();
        while (take("or")) {
            holds = allHold() || holds;
        }
        return holds;
    }

private:
    bool take(const char* word) {
        const bool isNext = m_tokens.value(m_at) == word;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    bool allHold() {
        bool holds = oneHolds();
        while (take("and")) {
            holds = oneHolds() && holds;
        }
        return holds;
    }

    QString valueOf(QString token) const {
        return token.startsWith('"') || token.startsWith('\'') ? token.mid(1).chopped(1)
                                                               : m_values.value(token.replace('.', '_'));
    }

    bool oneHolds() {
        if (take("(")) {
            const bool holds = anyHolds();
            take(")");
            return holds;
        }
        const QStringList test = m_tokens.mid(std::exchange(m_at, m_at + 3), 3);
        QString left = valueOf(test.value(0));
        QString right = valueOf(test.value(2));
        const QString comparison = test.value(1);
        if (test.contains("extra")) {
            left = normalisedName(left);
            right = normalisedName(right);
        }
        if (comparison.endsWith("in")) {
            return right.contains(left) == (comparison == "in");
        }
        const auto range = Specifier::parse(comparison + right);
        if (const auto version = Version::parse(left); range && version) {
            return range->admits(*version);
        }
        return left == right ? comparison.contains('=') && comparison != "!="
                             : comparison == "!=" || comparison.startsWith(left < right ? '<' : '>');
    }

    QStringList m_tokens;
    qsizetype m_at = 0;
    QMap<QString, QString> m_values;
};

} // namespace

bool markerHolds(const QString& marker, const Version& python, const QString& extra) {
    return marker.isEmpty() || MarkerReader(marker, python, extra).anyHolds();
}

} // namespace rw
