#include "core/base/saved_language.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/places.h"

#include <QtDebug>

namespace rw {
namespace {

QString settingsPath() {
    return places::settings() + "/settings.json";
}

Json readSettings() {
    const Json settings = Json::parse(readIfPresent(settingsPath()).toStdString(), nullptr, false);
    return settings.is_object() ? settings : Json{{"schema", schemaVersion}};
}

} // namespace

std::optional<Language> savedLanguage() {
    const Json code = readSettings()["language"];
    return code.is_string() ? languageFromCode(QString::fromStdString(code)) : std::nullopt;
}

void saveLanguage(Language language) {
    Json settings = readSettings();
    settings["language"] = languageCode(language);
    try {
        writeFile(settingsPath(), jsonText(settings));
    } catch (const Failure& failure) {
        qWarning("%s", failure.what());
    }
}

} // namespace rw
