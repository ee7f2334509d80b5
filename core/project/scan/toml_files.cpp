// pyproject.toml, Pipfile, pixi.toml, and the locks that are written in TOML.
#include "core/network/private_index.h"
#include "core/project/scan/declarations.h"

#include <QRegularExpression>

// toml++ asserts on some broken input that it goes on to report properly. Release builds have no assertions anyway.
#define TOML_ASSERT(condition) static_assert(true)
#include <QUrl>
#include <QUrlQuery>

#include <span>
#include <toml++/toml.h>

namespace rw {
namespace {

using TomlValue = toml::node_view<const toml::node>;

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

/// The entries of an array; anything else counts as an array of one.
QList<TomlValue> tomlItems(TomlValue value) {
    QList<TomlValue> items;
    if (const toml::array* array = value.as_array()) {
        std::ranges::transform(*array, std::back_inserter(items),
                               [](const toml::node& each) { return TomlValue(each); });
    } else if (value) {
        items.append(value);
    }
    return items;
}

/// The conditions of Poetry, Pipenv and uv as one marker, with its semicolon.
QString markerOf(TomlValue entry) {
    static const QRegularExpression bound(R"(([<>=!]=?) *([\d.*]+))");
    QStringList tests;
    for (const char* key : {"markers", "marker", "resolution-markers"}) {
        QStringList alternatives;
        std::ranges::transform(tomlItems(entry[key]), std::back_inserter(alternatives), tomlText);
        if (!alternatives.value(0).isEmpty()) {
            tests.append('(' + alternatives.join(" or ") + ')');
        }
    }
    if (entry["platform"]) {
        tests.append("sys_platform == '" + tomlText(entry["platform"]) + '\'');
    }
    if (entry["sys_platform"]) {
        tests.append("sys_platform " + tomlText(entry["sys_platform"]));
    }
    QStringList pythons;
    for (const QString& range : tomlText(entry["python"]).split("||")) {
        QStringList bounds;
        for (const auto& match : bound.globalMatch(poetryRange(range.trimmed()))) {
            bounds.append("python_full_version " + match.captured(1) + " '" + match.captured(2) + '\'');
        }
        pythons.append(bounds.join(" and "));
    }
    // An alternative that was not understood may admit any Python.
    if (!pythons.contains(QString())) {
        tests.append(pythons.size() == 1 ? pythons.first() : '(' + pythons.join(" or ") + ')');
    }
    return tests.isEmpty() ? QString() : " ; " + tests.join(" and ");
}

class TomlReader {
public:
    explicit TomlReader(const QString& file) : m_file(file) {}

    Declarations found;

    void readProject(TomlValue root) {
        for (const char* path : {"project.requires-python", "requires.python_version"}) {
            if (const TomlValue python = root.at_path(path)) {
                read(python, "python " + tomlText(python));
            }
        }
        // Before the names, so that the address is known when the name is met.
        readTable(root.at_path("tool.uv.sources"));
        found.setTrust(Trust::Declared, false);
        readList(root.at_path("project.dependencies"));
        for (const TomlValue file : tomlItems(root.at_path("tool.setuptools.dynamic.dependencies.file"))) {
            found.includes.append(tomlText(file));
        }
        readTable(root["packages"]);
        readTable(root.at_path("tool.poetry.dependencies"));
        for (const TomlValue pixi : {root, root.at_path("tool.pixi")}) {
            for (const TomlValue part : {pixi, pixi.at_path("target.linux-64")}) {
                readTable(part["dependencies"], true);
                readTable(part["pypi-dependencies"]);
            }
        }
        readLimits(root.at_path("tool.uv.constraint-dependencies"), Trust::Declared);
        readLimits(root.at_path("tool.uv.override-dependencies"), Trust::Code);
        for (const char* path : {"tool.uv.index", "tool.poetry.source", "tool.pdm.source", "source"}) {
            readIndexes(root.at_path(path));
        }
    }

    void readLock(TomlValue root) {
        for (const TomlValue package : tomlItems(root["package"])) {
            const QString name = tomlText(package["name"]);
            const TomlValue source = package["source"];
            const QString marker = markerOf(package);
            const bool isOwn =
                source["editable"] || source["virtual"] || source["directory"] || source["type"] == "directory";
            if (isOwn || package["category"] == "dev") {
                continue;
            }
            if (source["git"]) { // uv: "ADDRESS?rev=main&subdirectory=tools#COMMIT"
                const QUrl url(tomlText(source["git"]));
                readGit(package, name, url.toString(QUrl::RemoveQuery | QUrl::RemoveFragment), url.fragment(),
                        QUrlQuery(url).queryItemValue("subdirectory", QUrl::FullyDecoded), marker);
            } else if (source["type"] == "git") {
                readGit(package, name, tomlText(source["url"]),
                        tomlText(source[source["resolved_reference"] ? "resolved_reference" : "reference"]),
                        tomlText(source["subdirectory"]), marker);
            } else if (package["git"]) {
                readGit(package, name, tomlText(package["git"]), tomlText(package["revision"]),
                        tomlText(package["subdirectory"]), marker);
            } else if (source["url"] && source["type"] != "legacy" && source["type"] != "file") {
                read(package, name + " @ " + tomlText(source["url"]) + marker);
            } else {
                read(package, name + "==" + tomlText(package["version"]) + marker);
            }
        }
    }

private:
    Citation cited(TomlValue value, const QString& text) const {
        return {m_file, value.node()->source().begin.line, text};
    }

    void read(TomlValue value, const QString& text, bool isConda = false) {
        readOrWarn(cited(value, text), isConda, found);
    }

    void readList(TomlValue list) {
        for (const TomlValue entry : tomlItems(list)) {
            read(entry, tomlText(entry));
        }
    }

    void readLimits(TomlValue list, Trust trust) {
        const qsizetype before = found.claims.size();
        readList(list);
        for (Claim& claim : std::span(found.claims.begin() + before, found.claims.end())) {
            claim.trust = trust;
            claim.installs = false;
            claim.isConstraint = true;
        }
    }

    void readGit(TomlValue entry, const QString& name, const QString& url, const QString& revision,
                 const QString& subdirectory, const QString& marker) {
        read(entry, name + " @ " + GitAddress{url, revision, subdirectory}.forPip() + marker);
    }

    /// name = "range", or name = {version = "range", git = "address"}, or a list of such with conditions.
    void readTable(TomlValue table, bool isConda = false) {
        if (!table.is_table()) {
            return;
        }
        for (const auto& [key, node] : *table.as_table()) {
            for (const TomlValue entry : tomlItems(TomlValue(node))) {
                if (!entry["optional"].value_or(false) && !entry["workspace"]) {
                    readEntry(fromToml(key.str()), entry, isConda);
                }
            }
        }
    }

    void readEntry(const QString& name, TomlValue entry, bool isConda) {
        if (entry["git"]) {
            readGit(entry, name, tomlText(entry["git"]),
                    tomlText(entry["ref"]) + tomlText(entry["rev"]) + tomlText(entry["tag"]) +
                        tomlText(entry["branch"]),
                    tomlText(entry["subdirectory"]), markerOf(entry));
        } else if (entry["url"] || entry["file"]) {
            read(entry, name + " @ " + tomlText(entry["url"]) + tomlText(entry["file"]) + markerOf(entry));
        } else if (entry["path"]) {
            read(entry, "./" + tomlText(entry["path"]));
            found.claims.append({.requirement = {normalisedName(name)},
                                 .where = cited(entry, name),
                                 .installs = false,
                                 .ownCopy = tomlText(entry["path"])});
        } else {
            QStringList extras;
            std::ranges::transform(tomlItems(entry["extras"]), std::back_inserter(extras), tomlText);
            read(entry,
                 name + (extras.isEmpty() ? "" : '[' + extras.join(',') + ']') + ' ' +
                     poetryRange(tomlText(entry) + tomlText(entry["version"])) + markerOf(entry),
                 isConda);
        }
    }

    void readIndexes(TomlValue list) {
        for (const TomlValue index : tomlItems(list)) {
            const QString address = tomlText(index["url"]);
            // Every Pipfile spells out the usual one.
            if (address.startsWith("http") && (index["name"] != "pypi" || isPrivateIndex(address))) {
                found.indexes.append({{address}, cited(index, address)});
            }
        }
    }

    QString m_file;
};

Declarations readToml(const QString& file, const QString& text, void (TomlReader::*read)(TomlValue)) {
    // Each dot in a key opens a nested table, and toml++ recurses for each, so too many overflow the stack.
    static const QRegularExpression harmless(R"(^\[package\.[\w-]+\]$|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')",
                                             QRegularExpression::MultilineOption);
    if (QString(text).remove(harmless).count('.') > 4000) {
        return {.warnings = {Message::tr("%1 was not read: it has too many entries.").arg(file)}};
    }
    TomlReader reader(file);
    try {
        const toml::table root = toml::parse(asciiForToml(text));
        (reader.*read)(TomlValue(root));
    } catch (const toml::parse_error& error) {
        reader.found.warnings.append(brokenFile(file, error.source().begin.line, error.description()));
    }
    return reader.found;
}

} // namespace

Declarations readTomlFile(const QString& file, const QString& text) {
    return readToml(file, text, &TomlReader::readProject);
}

Declarations readTomlLock(const QString& file, const QString& text) {
    return readToml(file, text, &TomlReader::readLock);
}

} // namespace rw
