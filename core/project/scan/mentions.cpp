#include "core/project/scan/mentions.h"

#include "core/project/scan/declarations.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {

namespace {

constexpr qsizetype mostMentions = 200;

/// Follows "cd" and assignments from one command to the next.
class CommandFollower {
public:
    CommandFollower(QStringList folders, const LaunchFinder& finder) : m_start(std::move(folders)), m_finder(finder) {}

    QList<Mention> found;

    void read(const QString& text, const Citation& where, const QString& lead = {}) {
        for (ShellCommand command : commandsInLine(text)) {
            std::ranges::transform(command.words, command.words.begin(),
                                   [this](const QString& word) { return expanded(word); });
            if (command.words.isEmpty()) {
                for (const QString& variable : std::as_const(command.variables)) {
                    m_values[variable.section('=', 0, 0)] = expanded(variable.section('=', 1));
                }
            } else if (command.words.first() == "for" && command.words.size() > 3) {
                m_values[command.words[1]] = command.words[3];
            } else if (command.words.first() == "cd") {
                changeFolder(command.words.value(1));
            } else if (found.size() < mostMentions) {
                for (const Launch& launch : m_finder.launchesOf(command, m_entered + m_start)) {
                    found.append({launch, where, lead, command.inBackground});
                }
            }
        }
    }

    void define(const QString& name, const QString& value) { m_values[name] = expanded(value); }

private:
    QString expanded(QString word) const {
        // "$A", "${A}", "${A:-default}" or make's "$(A)"
        static const QRegularExpression use(R"(\$(?|\{(\w+)(?::?-([^}]*))?\}|\((\w+)\)|(\w+)))");
        for (const auto& match : use.globalMatch(word)) {
            if (m_values.contains(match.captured(1)) || match.hasCaptured(2)) {
                word.replace(match.captured(), m_values.value(match.captured(1), match.captured(2)).left(400));
            }
        }
        return word.left(2000);
    }

    /// A README may mean it from where the last command left off, or from the start.
    void changeFolder(const QString& folder) {
        const QStringList from = m_entered.mid(0, 1) + m_start;
        m_entered.clear();
        for (const QString& each : from) {
            const QString path = QDir::cleanPath(each.isEmpty() ? folder : each + '/' + folder);
            m_entered.append(path == "." ? QString() : path);
        }
        // "cd REPOSITORY/src", just after cloning it
        m_entered.append(QDir::cleanPath(folder).section('/', 1));
        std::ranges::stable_partition(m_entered, [](const QString& each) { return !each.startsWith(".."); });
    }

    QStringList m_start;
    QStringList m_entered;
    QHash<QString, QString> m_values;
    const LaunchFinder& m_finder;
};

} // namespace

QList<Mention> mentionsInReadme(const QString& file, const QString& text, const LaunchFinder& finder) {
    static const QRegularExpression inlineCode(R"((?|`+([^`]+)`+|<code>([^<]+)</code>))");
    static const QRegularExpression afterColon(R"([:：] *((?:python[\d.]*|bash|sh) .*))");
    static const QRegularExpression option(R"(\A--?[A-Za-z])");
    CommandFollower follower({folderOf(file), QString()}, finder);
    const QList<Citation> lines = continuedLines(file, text);
    QString heading;
    QString prose;
    bool inCode = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        Citation line = lines[at];
        // People often leave out the backslashes.
        while (line.text.contains("python") && lines.value(at + 1).text.contains(option)) {
            line.text += ' ' + lines[++at].text;
        }
        const qsizetype before = follower.found.size();
        if (line.text.count("```") == 1) {
            inCode = !inCode;
        } else if (!inCode && line.text.contains(inlineCode)) {
            for (const auto& match : inlineCode.globalMatch(line.text)) {
                follower.read(match.captured(1), line, heading + ' ' + prose);
            }
        } else {
            const auto match = afterColon.match(line.text);
            follower.read(match.hasMatch() ? match.captured(1) : line.text, line, heading + ' ' + prose);
        }
        if (!inCode && line.text.startsWith('#')) {
            heading = line.text;
            prose.clear();
        } else if (follower.found.size() == before && !line.text.isEmpty() && !line.text.startsWith("```")) {
            prose = line.text.right(160);
        }
    }
    return follower.found;
}

QList<Mention> mentionsInScript(const QString& file, const QString& text, const QStringList& folders,
                                const LaunchFinder& finder) {
    static const QRegularExpression makeVariable(R"(\A(\w+) *[:?]?= +(.*))");
    CommandFollower follower(folders, finder);
    for (const Citation& line : continuedLines(file, text)) {
        if (const auto match = makeVariable.match(line.text); match.hasMatch()) {
            follower.define(match.captured(1), match.captured(2));
        } else {
            follower.read(line.text.mid(line.text.startsWith('@') ? 1 : 0), line);
        }
    }
    return follower.found;
}

} // namespace rw
