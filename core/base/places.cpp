#include "core/base/places.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace rw::places {
namespace {

QString folder(QStandardPaths::StandardLocation usual, const QString& underHome) {
    const QString home = qEnvironmentVariable("REPRO_WIZARD_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(usual) + "/repro-wizard"
                          : absolutePath(home + '/' + underHome);
}

QString chosen(const char* key, const QString& otherwise = {}) {
    const Field value = Field::foreign(readIfPresent(storageFile()), storageFile())[key];
    return value.isText() ? value.text() : otherwise;
}

} // namespace

QString settings() {
    return folder(QStandardPaths::GenericConfigLocation, "settings");
}

QString data() {
    return folder(QStandardPaths::GenericDataLocation, ".");
}

QString cache() {
    // On the environments' own disk, since hard links do not cross disks.
    if (const QString environments = chosen("environments"); !environments.isEmpty()) {
        return environments + "/.download-cache";
    }
    return folder(QStandardPaths::GenericCacheLocation, "cache");
}

QString namedEnvironments() {
    return chosen("environments", usualEnvironments());
}

QString usualEnvironments() {
    return data() + "/envs";
}

QString storageFile() {
    return settings() + "/storage.json";
}

QString labStore() {
    return chosen("lab_store", qEnvironmentVariable("REPRO_WIZARD_LAB_STORE"));
}

QString program() {
    return absolutePath(QCoreApplication::applicationDirPath() + "/../bin/repro-wizard");
}

QString tool(const QString& name) {
    const QString path = absolutePath(QCoreApplication::applicationDirPath() + "/../libexec/repro-wizard/" + name);
    if (!QFileInfo(path).isExecutable()) {
        throw Failure(
            Message::tr("%1 is missing. It comes with Repro Wizard: build or unpack the program again.").arg(path));
    }
    return path;
}

} // namespace rw::places
