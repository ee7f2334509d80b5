// The readers of YAML, INI and setup.py. Each finds the requirement lines and hands them on.

#include "core/project/scan/declarations.h"
#include "core/project/scan/python_lexer.h"

#include <QRegularExpression>
#include <QSet>

#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

/// `seen` holds the places that were read, because aliases can repeat a list any number of times.
void readYamlList(const QString& file, const YAML::Node& list, bool isConda, QSet<int>& seen, Declarations& into) {
    const auto isNew = [&](const YAML::Node& node) {
        const qsizetype before = seen.size();
        seen.insert(node.Mark().pos);
        return seen.size() > before;
    };
    if (!list.IsSequence() || !isNew(list)) {
        return;
    }
    for (const YAML::Node& entry : list) {
        if (entry.IsScalar() && isNew(entry)) {
            readOrWarn({file, entry.Mark().line + 1, QString::fromStdString(entry.Scalar())}, isConda, into);
        } else if (isConda && entry.IsMap() && isNew(entry) && entry["pip"]) {
            readYamlList(file, entry["pip"], false, seen, into);
        }
    }
}

bool compares(const Token& token) {
    constexpr std::array<std::string_view, 8> signs{"==", "!=", "<", "<=", ">", ">=", "in", "not"};
    return std::ranges::find(signs, token.text) != signs.end();
}

/// Follows lists of strings through the variables of a setup.py.
class StringLists {
public:
    void assign(const Statement& statement) {
        const QList<Token> strings = valueAt(statement, 2);
        m_variables[statement[0].text] += strings;
    }

    /// The strings of the list that starts at `at`, or of the lists that the names there stand for.
    QList<Token> valueAt(const Statement& statement, size_t at) {
        QList<Token> strings;
        const auto add = [&](const Token& string) {
            strings.append(string);
            m_workLeft -= 20 + std::ssize(string.text);
        };
        int depth = 0;
        for (; at < statement.size() && depth >= 0 && (depth > 0 || statement[at] != ",") && --m_workLeft > 0; ++at) {
            const Token& token = statement[at];
            if (token == "(" && statement[at - 1].kind == Token::Name) {
                break; // Computed, most likely from requirements.txt.
            }
            depth += token == "[" || token == "(" ? 1 : 0;
            depth -= token == "]" || token == ")" || token == "}" ? 1 : 0;
            if (token.kind == Token::String && !compares(statement[at - 1]) && !compares(statement[at + 1])) {
                add(token);
            } else if (token.kind == Token::Name) {
                std::ranges::for_each(m_variables.value(token.text), add);
            }
        }
        return strings.mid(0, 1000);
    }

private:
    QMap<std::string_view, QList<Token>> m_variables;
    /// A budget, roughly in bytes: lists that are added to each other can grow far beyond the size of the file.
    qint64 m_workLeft = 1'000'000;
};

} // namespace

Declarations readCondaFile(const QString& file, const QString& text) {
    static const QRegularExpression start(R"(^dependencies *:)", QRegularExpression::MultilineOption);
    Declarations found;
    if (!text.contains(start)) {
        return found;
    }
    try {
        const YAML::Node root = YAML::Load(QString(text).replace('\t', "  ").toStdString());
        QSet<int> seen;
        readYamlList(file, root["dependencies"], true, seen, found);
    } catch (const YAML::Exception& error) {
        found = {.warnings = {brokenFile(file, error.mark.line + 1, error.msg)}};
        const qsizetype firstLine = text.first(text.indexOf(start)).count('\n') + 1;
        for (const Citation& line : continuedLines(file, text)) {
            if (line.line > firstLine && line.text.startsWith('-') && !line.text.endsWith(':')) {
                readRequirementLine({file, line.line, line.text.mid(1)}, !line.text.contains("=="), found);
            }
        }
    }
    return found;
}

Declarations readRuntimeFile(const QString& file, const QString& text) {
    static const QRegularExpression python(R"(^ *(?:c?python[-@]?)?([23]\.\d+))", QRegularExpression::MultilineOption);
    Declarations found;
    const auto readVersion = [&](const QString& name, qint64 line, const QString& version) {
        readOrWarn({file, line, name + '=' + Version(version).series()}, false, found);
    };
    if (!file.section('/', -1).startsWith("cog.")) {
        if (const auto match = python.match(text); match.hasMatch()) {
            readVersion("python", text.first(match.capturedEnd()).count('\n') + 1, match.captured(1));
        }
        return found;
    }
    try {
        for (const auto& setting : YAML::Load(text.toStdString())["build"]) {
            const std::string key = setting.first.Scalar();
            const YAML::Node& value = setting.second;
            if (key == "python_version" || key == "cuda") {
                readVersion(key == "cuda" ? "cuda" : "python", value.Mark().line + 1,
                            QString::fromStdString(value.Scalar()));
            } else if (key == "python_requirements") {
                found.includes.append(QString::fromStdString(value.Scalar()));
            } else if (key == "python_packages" || key == "run") {
                for (const YAML::Node& entry : value) {
                    const QString said = QString::fromStdString(entry.Scalar());
                    CommandReader().read({file, entry.Mark().line + 1, key == "run" ? said : "pip install " + said},
                                         found);
                }
            }
        }
    } catch (const YAML::Exception& error) {
        found = {.warnings = {brokenFile(file, error.mark.line + 1, error.msg)}};
    }
    found.setTrust(Trust::Script, true);
    return found;
}

Declarations readSetupCfg(const QString& file, const QString& text) {
    static const QRegularExpression setting(R"(\A([\w-]+) *[=:] *(.*))");
    Declarations found;
    QString key;
    qint64 number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        QString value = line;
        if (!line.isEmpty() && !line[0].isSpace() && !line.startsWith('#')) {
            const auto match = setting.match(line);
            key = match.captured(1).replace('-', '_');
            value = match.captured(2);
        }
        if (key == "install_requires" && value.trimmed().startsWith("file:")) {
            found.includes += value.section(':', 1).remove(' ').split(',', Qt::SkipEmptyParts);
        } else if (key == "install_requires") {
            readOrWarn({file, number, value.trimmed()}, false, found);
        } else if (key == "python_requires" && !value.trimmed().isEmpty()) {
            readOrWarn({file, number, "python" + value.trimmed()}, false, found);
        }
    }
    return found;
}

Declarations readSetupPy(const QString& file, const QString& text) {
    const std::string source = text.toStdString();
    PythonLexer lexer(source);
    StringLists lists;
    Declarations found;
    for (Statement statement; lexer.next(statement);) {
        if (statement[1] == "=" || statement[1] == "+=") {
            lists.assign(statement);
        }
        for (size_t at = 1; at < statement.size(); ++at) {
            const bool isKey = statement[at + 1] == "=" || statement[at + 1] == ":";
            const QString key =
                statement[at].kind == Token::String ? statement[at].stringValue() : statement[at].toString();
            if (isKey && (key == "install_requires" || key == "python_requires")) {
                for (const Token& value : lists.valueAt(statement, at + 2)) {
                    const QString line = (key == "python_requires" ? "python" : "") + value.stringValue();
                    readRequirementLine({file, value.line, line}, false, found);
                }
            }
        }
    }
    return found;
}

} // namespace rw
