#include "core/system/desktop/startup_variables.h"

#include <QRegularExpression>

#include <filesystem>

namespace rw {
namespace {

void applyChanges(const VariableChanges& changes) {
    for (const auto& [name, value] : changes.asKeyValueRange()) {
        value ? qputenv(name.constData(), *value) : qunsetenv(name.constData());
    }
}

/// Empty in a build folder, where the toolchain's settings apply.
QByteArray installedFontSettings() {
    // There is no application object yet to ask for the program's folder.
    std::error_code error;
    const auto prefix = std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path();
    const auto file = prefix / "libexec/repro-wizard/fonts.conf";
    return std::filesystem::exists(file, error) ? QByteArray(file.c_str()) : QByteArray();
}

} // namespace

VariableChanges variablesForOwnQt(const QProcessEnvironment& user) {
    // Plugins of another Qt, such as that of an activated conda environment, would crash ours.
    VariableChanges changes{{"QT_PLUGIN_PATH", std::nullopt}, {"QT_QPA_PLATFORM_PLUGIN_PATH", std::nullopt}};
    if (const QByteArray fonts = installedFontSettings(); !fonts.isEmpty() && !user.contains("FONTCONFIG_FILE")) {
        changes.insert("FONTCONFIG_FILE", fonts);
    }
    // We have no plugin for Fcitx, but Fcitx 5 also answers as IBus. Without the portal Qt insists on ibus-daemon.
    static const QRegularExpression fcitx("fcitx5?");
    const QString fromX = user.value("XMODIFIERS").contains(fcitx) ? "fcitx" : "";
    QString modules = user.value("QT_IM_MODULES", user.value("QT_IM_MODULE", fromX));
    if (modules.contains(fcitx)) {
        changes.insert("QT_IM_MODULES", modules.replace(fcitx, "ibus").toUtf8());
        changes.insert("IBUS_USE_PORTAL", "1");
    }
    return changes;
}

StartupVariables::StartupVariables(const VariableChanges& changes) {
    for (const QByteArray& name : changes.keys()) {
        const bool isSet = qEnvironmentVariableIsSet(name.constData());
        m_before.insert(name, isSet ? std::optional(qgetenv(name.constData())) : std::nullopt);
    }
    applyChanges(changes);
}

StartupVariables::~StartupVariables() {
    applyChanges(m_before);
}

} // namespace rw
