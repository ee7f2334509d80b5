// The readers of YAML, TOML, INI and setup.py. Each finds the requirement lines and hands them on.

#include "core/project/scan/declarations.h"
#include "core/project/scan/python_lexer.h"

#include <QRegularExpression>
#include <QSet>

// toml++ asserts on some broken input that it goes on to report properly. Release builds have no assertions anyway.
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

void readOrWarn(const Citation& line, bool isConda, Declarations& into) {
    if (!readRequirementLine(line, isConda, into)) {
        into.warnOfIgnored(line);
    }
}

Message brokenFile(const QString& file, qint64 line, std::string_view why) {
    return Message::tr("%1 has a syntax error at line %2 (%3), so it may have been misread.")
        .arg(file)
        .arg(line)
        .arg(QString::fromUtf8(why));
}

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

/// Poetry's "^1.2" and "~1.2" in pip's terms.
QString poetryRange(const QString& text) {
    const Version version(text.mid(1));
    if (version.isNull() || (!text.startsWith('^') && !text.startsWith('~'))) {
        return text == "*" ? QString() : text;
    }
    const bool keepsMinor = text.startsWith('~') ? version.partCount() > 1 : version.part(0) == 0;
    return ">=" + version.text() + ",<" +
           (keepsMinor ? QString("%1.%2").arg(version.part(0)).arg(version.part(1) + 1)
                       : QString::number(version.part(0) + 1));
}

/// toml++ 3.3 has undefined behaviour on meeting "é" or "。" where a space could stand, so it sees only ASCII.
std::string asciiForToml(QString text) {
    static const QByteArray kept = "\t\n !\"#$&'()*+,/:;<=>?@[\\]^`{|}";
    return text.remove(QChar::ByteOrderMark).toUtf8().toPercentEncoding(kept).toStdString();
}

QString fromToml(std::string_view ascii) {
    return QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArrayView(ascii).toByteArray()));
}

QString tomlText(toml::node_view<const toml::node> node) {
    return fromToml(node.value_or(std::string()));
}

/// Pipfile and Poetry: name = "range", or name = {version = "range", git = "address"}.
void readTomlTable(const QString& file, const toml::table* table, Declarations& into) {
    if (table == nullptr) {
        return;
    }
    for (const auto& [key, node] : *table) {
        const toml::node_view<const toml::node> value(node);
        const QString name = fromToml(key.str());
        const QString revision =
            tomlText(value["ref"]) + tomlText(value["rev"]) + tomlText(value["tag"]) + tomlText(value["branch"]);
        QString text = name + ' ' + poetryRange(tomlText(value) + tomlText(value["version"]));
        if (value["git"]) {
            text = name + " @ git+" + tomlText(value["git"]) + (revision.isEmpty() ? "" : '@' + revision);
        } else if (value["path"]) {
            text = tomlText(value["path"]);
        }
        if (!value["optional"].value_or(false)) {
            readOrWarn({file, node.source().begin.line, text}, false, into);
        }
    }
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
            if (token.kind == Token::String && statement[at - 1] != "==" && statement[at + 1] != "in") {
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

Declarations readTomlFile(const QString& file, const QString& text) {
    Declarations found;
    // Each dot can open a nested table, and toml++ recurses for each, so too many overflow the stack. Real files have a
    // few hundred.
    if (text.count('.') > 4000) {
        return {.warnings = {Message::tr("%1 was not read: it has too many entries.").arg(file)}};
    }
    try {
        const toml::table root = toml::parse(asciiForToml(text));
        for (const char* path : {"project.requires-python", "requires.python_version"}) {
            if (const auto python = root.at_path(path)) {
                readOrWarn({file, python.node()->source().begin.line, "python " + tomlText(python)}, false, found);
            }
        }
        if (const toml::array* list = root.at_path("project.dependencies").as_array()) {
            for (const toml::node& entry : *list) {
                readOrWarn({file, entry.source().begin.line, tomlText(toml::node_view(entry))}, false, found);
            }
        }
        readTomlTable(file, root["packages"].as_table(), found);
        readTomlTable(file, root.at_path("tool.poetry.dependencies").as_table(), found);
    } catch (const toml::parse_error& error) {
        found.warnings.append(brokenFile(file, error.source().begin.line, error.description()));
    }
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
        if (key == "install_requires" && !value.startsWith("file:")) {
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
