// The locks of other tools. Each lists a whole environment, so it lends versions as a freeze does.
#include "core/base/json.h"
#include "core/project/scan/declarations.h"

#include <QUrl>

#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

Declarations readPipenvLock(const QString& file, const QString& text) {
    const Field root = Field::foreign(text.toUtf8(), file);
    const Field packages = root["default"];
    if (!packages.exists()) {
        return {.warnings = {Message::tr("%1 is not a lock that can be read.").arg(file)}};
    }
    Declarations found;
    if (const Field python = root["_meta"]["requires"]["python_version"]; python.isText()) {
        readOrWarn({file, 0, "python " + python.text()}, false, found);
    }
    for (const auto& item : packages.json().items()) {
        const QString name = QString::fromStdString(item.key());
        const Field entry = packages[item.key().c_str()];
        const QString marker = entry["markers"].isText() ? " ; " + entry["markers"].text() : QString();
        if (entry["git"].isText()) {
            const GitAddress address{entry["git"].text(), entry["ref"].textOr(), entry["subdirectory"].textOr()};
            readOrWarn({file, 0, name + " @ " + address.forPip() + marker}, false, found);
        } else if (entry["file"].isText()) {
            readOrWarn({file, 0, name + " @ " + entry["file"].text() + marker}, false, found);
        } else if (entry["version"].isText()) {
            readOrWarn({file, 0, name + entry["version"].text() + marker}, false, found);
        }
    }
    return found;
}

QString yamlText(const YAML::Node& node) {
    return node && node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString();
}

/// Both tools give the address of each package's file, which holds its name and version.
void readLockedAddress(const QString& file, const YAML::Node& address, Declarations& into) {
    Citation line{file, address.Mark().line + 1, yamlText(address)};
    if (line.text.startsWith("git+")) {
        const QUrl url(line.text);
        line.text = url.hasFragment() ? url.toString(QUrl::RemoveQuery | QUrl::RemoveFragment) + '@' + url.fragment()
                                      : line.text;
        readOrWarn(line, false, into);
    } else if (!line.text.startsWith('.') && !readBuiltFile(line, into)) {
        into.warnOfIgnored(line);
    }
}

Declarations readYamlLock(const QString& file, const QString& text) {
    Declarations found;
    try {
        YAML::Node root = YAML::Load(text.toStdString());
        QMap<QString, std::vector<YAML::Node>> addresses; // By platform.
        for (const YAML::Node& package : root["package"]) {
            if (yamlText(package["category"]) != "dev" && package["url"]) {
                addresses[yamlText(package["platform"])].push_back(package["url"]);
            }
        }
        for (const auto& platform : root["environments"]["default"]["packages"]) {
            for (const YAML::Node& package : platform.second) {
                addresses[yamlText(platform.first)].push_back(package["conda"] ? package["conda"] : package["pypi"]);
            }
        }
        if (addresses.isEmpty()) {
            return {.warnings = {Message::tr("%1 is not a lock that can be read.").arg(file)}};
        }
        for (const YAML::Node& address : addresses.value("linux-64", addresses.first())) {
            readLockedAddress(file, address, found);
        }
    } catch (const YAML::Exception& error) {
        found = {.warnings = {brokenFile(file, error.mark.line + 1, error.msg)}};
    }
    return found;
}

} // namespace

Declarations readLockFile(const QString& file, const QString& text) {
    const QString name = file.section('/', -1).toLower();
    Declarations found = name == "pipfile.lock"                               ? readPipenvLock(file, text)
                         : name == "pixi.lock" || name.contains("conda-lock") ? readYamlLock(file, text)
                                                                              : readTomlLock(file, text);
    found.setTrust(Trust::Freeze, false);
    return found;
}

} // namespace rw
