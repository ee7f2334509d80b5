#include "core/knowledge/libraries.h"
#include "core/project/scan/any_case.h"
#include "core/project/scan/declarations.h"

#include <QUrl>

namespace rw {
namespace {

using Regex = QRegularExpression;

/// The package that a word of prose names; empty if none.
QString packageNamed(const QString& word) {
    static const QMap<QString, QString> spoken{{"tf", "tensorflow"}, {"py", "python"}, {"paddle", "paddlepaddle"}};
    const QString name = indexName(spoken.value(word.toLower(), word));
    return name == "python" || name == "cuda" || Libraries::builtIn().library(name) != nullptr ? name : QString();
}

/// A number in prose is as likely a score or a count as a version.
bool isPlausible(const QString& name, const Version& version, bool underHeading) {
    if (name == "python") {
        return version.part(0) == 3 || version.part(0) == 2;
    }
    if (version.partCount() == 1) {
        return (name == "tensorflow" || name == "keras") && (version.part(0) == 1 || version.part(0) == 2);
    }
    const QList<DatedRelease> known = Libraries::builtIn().releases(name);
    const bool isInRange = known.isEmpty() ? version.part(0) < 13 : version.part(0) <= known.last().version.part(0);
    return isInRange && (underHeading || !known.isEmpty() || version.partCount() > 2 || name == "cuda");
}

/// "Keras 2 will not work" is an upper bound, but "Python 2 is not supported" a lower one.
QString rangeWithout(const QString& name, const Version& version, bool andLater) {
    const bool isOldMajor = version.part(0) == (name == "python" ? 2 : 1) && !andLater;
    if (version.partCount() == 1 || name == "python") {
        return isOldMajor ? ">=" + QString::number(version.part(0) + 1) : '<' + version.text();
    }
    return andLater || version.part(1) == 0 ? '<' + version.text() : "!=" + version.text() + ".*";
}

class ReadmeReader {
public:
    Declarations found;

    void read(Citation line) {
        static const Regex heading = anyCase(R"(\A(#{1,6} *\S|<h\d|\*\*[^*]+\*\*:?\z|[\p{L} ]{2,40}:\z))");
        static const Regex requirements =
            anyCase(R"(requir|depend|prerequis|environment|install|set ?up|packages|librar|环境|依赖|安装|配置)");
        static const Regex underline(R"(\A[=~^-]{3,}\z)");
        line.text = line.text.left(4000).normalized(QString::NormalizationForm_KC);
        if (line.text.startsWith("```")) {
            m_inCode = !m_inCode;
        } else if (line.text.contains(underline)) {
            m_underHeading = m_previous.isEmpty() ? m_underHeading : m_previous.contains(requirements);
        } else if (!m_inCode && line.text.contains(heading)) {
            const bool isLeadIn = !line.text.startsWith('#') && !line.text.startsWith('<');
            m_underHeading = line.text.contains(requirements) || (isLeadIn && m_underHeading);
        }
        m_previous = line.text;
        notePaper(line.text);

        Declarations commands;
        const bool isCommentedOut = line.text.startsWith('#');
        const bool hasCommand = isCommentedOut ? CommandReader().read(line, commands) : m_commands.read(line, commands);
        if (isCommentedOut) {
            commands.setTrust(Trust::Comment, false);
            commands.localInstalls.clear();
        }
        commands.setTrust(line.text.contains(otherCode()) && !m_inCode ? Trust::Prose : Trust::Readme, true);
        found += commands;
        if (!hasCommand) {
            readProse(line, m_underHeading || line.text.contains(requirements));
        }
    }

private:
    static const Regex& otherCode() {
        static const Regex words = anyCase(
            R"(\b(old|older|earlier|previous|legacy|branch|tag|fork|originally|version for|if you|re-?implementation by)\b|旧|分支)");
        return words;
    }

    void notePaper(const QString& text) {
        static const Regex year = anyCase(
            R"(\byear *= *[{"]?(20[0-3]\d)|\b(?:CVPR|ICCV|ECCV|N(?:eur)?IPS|ICML|ICLR|AAAI|IJCAI|ACL|EMNLP|NAACL|KDD|SIGIR|WWW|MICCAI)[ ',-]*(20[0-3]\d))");
        static const Regex arxiv = anyCase(R"(arxiv(?:\.org/(?:abs|pdf)/|: ?)([012]\d)([01]\d)\.\d{4})");
        if (const auto match = year.match(text); match.hasMatch()) {
            found.paperDate = std::max(found.paperDate, QDate((match.captured(1) + match.captured(2)).toInt(), 12, 31));
        }
        if (const auto match = arxiv.match(text); match.hasMatch()) {
            found.paperDate = std::max(
                found.paperDate, QDate(2000 + match.captured(1).toInt(), match.captured(2).toInt(), 1).addMonths(6));
        }
    }

    void readProse(const Citation& line, bool underHeading) {
        static const Regex badge(R"(shields\.io/badge/([\w%.+-]+))");
        static const Regex markup(R"(!\[[^\]]*\]|\]\([^)]*\)|https?://\S+|</?[a-zA-Z][^>]*>|[`\[\]]|\*\*|__)");
        static const Regex clauses(R"(\.\s|[。;!]|,? but |但)");
        static const Regex alternativeText(R"(!\[([^\]]*)\])");
        for (const Regex& place : {badge, alternativeText}) {
            for (const auto& match : place.globalMatch(line.text)) {
                readClause(line,
                           QUrl::fromPercentEncoding(match.captured(1).toUtf8()).replace('_', ' ').replace('-', ' '),
                           Trust::Badge);
            }
        }
        QString text = QString(line.text).replace("&gt;", ">").replace("&lt;", "<").replace(markup, " ").simplified();
        text = withColumnNames(text.replace("≥", ">=").replace("≤", "<=").replace("、", ","));
        for (const QString& clause : text.split(clauses)) {
            if (!clause.contains(otherCode())) {
                readClause(line, clause, underHeading ? Trust::Readme : Trust::Prose);
            }
        }
        if (m_underHeading) {
            readBareNames(line, text);
        }
    }

    /// A table with names across the top: puts each before its cell.
    QString withColumnNames(const QString& row) {
        QStringList cells = row.split('|');
        const auto names =
            std::ranges::count_if(cells, [](const QString& cell) { return !packageNamed(cell.trimmed()).isEmpty(); });
        if (cells.size() < 3 || names > 1) {
            m_columns = cells;
        } else if (cells.size() == m_columns.size()) {
            for (qsizetype at = 0; at < cells.size(); ++at) {
                cells[at].prepend(m_columns[at]);
            }
        }
        return cells.join('|');
    }

    void readClause(const Citation& line, const QString& clause, Trust trust) {
        static const Regex word(R"((?<![A-Za-z0-9_./@-])[A-Za-z][A-Za-z0-9_-]*)");
        static const Regex gluedNumber(R"([-_]?[vV]?\d*\z)");
        for (const auto& match : word.globalMatch(clause)) {
            QString written = match.captured();
            const bool endsInVersion = clause.mid(match.capturedEnd(), 1) == "." && written.back().isDigit();
            if (endsInVersion || packageNamed(written).isEmpty() || packageNamed(written) == "python") {
                written.truncate(written.indexOf(gluedNumber));
            }
            if (const QString name = packageNamed(written); !name.isEmpty()) {
                readVersions(line, name, clause, match.capturedStart() + written.size(), trust);
            }
        }
    }

    void readVersions(const Citation& line, const QString& name, const QString& clause, qsizetype at, Trust trust) {
        static const Regex lead =
            anyCase(R"(\G(?:[\s:'"|({_-]|versions?|ver\b\.?|\bis\b|gpu|tested (?:with|on)|的?版本[为是号]?|需要)*+)");
        // ">= v1.4", "1.x", "1.7.1+cu110", "3.6 or later" or "1.15及以下"
        static const Regex version = anyCase(
            R"(\G(>=|<=|=>|==?|>|<|~=)?[\s'"(]*[vr]?(\d{1,4}(?:\.\d{1,4})*)(?:\.[x*])*(\+cu\d+)?(?![\d%]|\.\d|-?[a-z]{3})(?:[\s)'"]*)"
            R"((?:(\+|(?:or|and) (?:any )?(?:higher|later|newer|above|greater|up)|[及或]?(?:以上|更高))|((?:or|and) (?:lower|earlier|below)|[及或]?以下)))?)");
        static const Regex alternative = anyCase(R"(\G\s*(?:,? *(?:or|and)|[,/&~-]|或者?|和)\s*)");
        static const Regex refusal = anyCase(
            R"((?:not|n't)(?: \w+){0,2} (?:work|support|compatible|run)|unsupported|incompatible|不支持|不兼容|不能)");
        for (at = lead.match(clause, at).capturedEnd();;) {
            const auto match = version.match(clause, at);
            const Version number(match.captured(2));
            if (number.isNull() || !isPlausible(name, number, trust == Trust::Readme)) {
                return;
            }
            QString comparison = match.hasCaptured(4) ? ">=" : match.captured(1).replace("=>", ">=");
            comparison = match.hasCaptured(5) ? "<=" : comparison;
            QString range = comparison + number.text();
            if (clause.contains(refusal)) {
                range = comparison.startsWith('<') ? ">=" + number.text()
                                                   : rangeWithout(name, number, comparison.startsWith('>'));
            } else if (!comparison.startsWith('<') && !comparison.startsWith('>')) {
                range = "==" + number.text() + (number.partCount() < 3 ? ".*" : match.captured(3));
            }
            found.claims.append({{name, Specifier::parse(range).value_or(Specifier())},
                                 trust,
                                 line,
                                 trust == Trust::Readme && m_underHeading && !clause.contains(refusal)});
            const auto next = alternative.match(clause, match.capturedEnd());
            if (!next.hasMatch()) {
                return;
            }
            at = next.capturedEnd();
        }
    }

    /// Under a requirements heading, a list of lone names.
    void readBareNames(const Citation& line, QString text) {
        static const Regex bullet(R"(\A(?:[-*+|]|\d+[.)]) *)");
        for (const QString& piece : text.remove(bullet).split(',')) {
            if (const QString name = packageNamed(piece.trimmed()); !name.isEmpty()) {
                found.claims.append({{name}, Trust::Readme, line});
            }
        }
    }

    CommandReader m_commands;
    bool m_inCode = false;
    bool m_underHeading = false;
    QString m_previous;
    QStringList m_columns;
};

} // namespace

Declarations readReadme(const QString& file, const QString& text) {
    ReadmeReader reader;
    constexpr qsizetype mostClaims = 2000; // Far more than any real README makes.
    for (const Citation& line : continuedLines(file, text)) {
        if (reader.found.claims.size() > mostClaims) {
            break;
        }
        reader.read(line);
    }
    return reader.found;
}

} // namespace rw
