#include "core/model/lock.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// It goes into a list that a tool reads, where a space or a line break could add an option.
QString lockWord(const Field& field) {
    return field.textMatching(R"(\w[\w.+!-]*)", Message::tr("a name of letters, digits, dots and hyphens"));
}

} // namespace

Version Lock::glibc() const {
    Version needed;
    for (const CondaPackage& package : conda) {
        needed = std::max(needed, package.glibc);
    }
    return needed;
}

bool Lock::hasStrictPip() const {
    const auto found = std::ranges::find(conda, QString("pip"), &CondaPackage::name);
    return found != conda.end() && Version(found->version) >= Version("24.1");
}

const AddedPackage* Lock::added(const QString& name) const {
    const auto found = std::ranges::find(additions, name, &AddedPackage::name);
    return found == additions.end() ? nullptr : &*found;
}

Version Lock::pipVersion(const QString& name) const {
    const auto found = std::ranges::find(pip, name, &PipPackage::name);
    return found == pip.end() ? Version() : found->version;
}

bool Lock::has(const Requirement& requirement) const {
    const Version version = pipVersion(requirement.name);
    return !version.isNull() && requirement.specifier.admits(version);
}

void Lock::forget(const QString& name) {
    pip.removeIf([&](const PipPackage& package) { return package.name == name; });
    additions.removeIf([&](const AddedPackage& added) { return added.name == name; });
    for (AddedPackage& added : additions) {
        added.brought.removeIf([&](const QString& pin) { return pin.startsWith(name + "=="); });
    }
    leftOut.removeAll(name);
}

QMap<QString, Version> Lock::pythonPackages() const {
    QMap<QString, Version> versions;
    for (const AddedPackage& added : additions) {
        for (const QString& pin : added.brought) {
            versions[pin.section("==", 0, 0)] = Version(pin.section("==", 1));
        }
        if (!added.version.isNull()) {
            versions[added.name] = added.version;
        }
    }
    for (const PipPackage& package : pip) {
        versions[package.name] = package.version;
    }
    return versions;
}

Json toJson(const Lock& lock) {
    const auto condaJson = [](const CondaPackage& package) {
        return Json{{"name", package.name},
                    {"version", package.version},
                    {"build", package.build},
                    {"sha256", textOrNull(package.sha256)},
                    {"glibc", textOrNull(package.glibc.text())}};
    };
    const auto pipJson = [](const PipPackage& package) {
        return Json{{"name", package.name}, {"version", package.version.text()}, {"sha256", toJson(package.sha256)}};
    };
    const auto addedJson = [](const AddedPackage& package) {
        Json json{{"name", package.name},
                  {"commit", textOrNull(package.commit)},
                  {"version", textOrNull(package.version.text())},
                  {"brought", toJson(package.brought)}};
        if (!package.sha256.isEmpty()) {
            json["sha256"] = package.sha256;
        }
        return json;
    };
    return {{"schema", schemaVersion},
            {"conda", jsonArray(lock.conda, condaJson)},
            {"pip", jsonArray(lock.pip, pipJson)},
            {"conda_extras", toJson(lock.condaExtras)},
            {"additions", jsonArray(lock.additions, addedJson)},
            {"left_out", toJson(lock.leftOut)},
            {"notes", toJson(lock.notes)}};
}

CondaPackage readCondaPackage(const Field& field) {
    static const QRegularExpression glibcFloor(R"(^__glibc >=([\d.]+))", QRegularExpression::MultilineOption);
    // micromamba says it among the dependencies.
    const Version glibc = field["glibc"].exists()
                              ? field["glibc"].version()
                              : Version(glibcFloor.match(field["depends"].texts().join('\n')).captured(1));
    return {lockWord(field["name"]), lockWord(field["version"]), lockWord(field["build"]),
            field["sha256"].textOr().isEmpty() ? QString() : lockWord(field["sha256"]), glibc};
}

template <>
Lock fromJson<Lock>(const Field& file) {
    const auto readPip = [](const Field& field) {
        return PipPackage{lockWord(field["name"]), field["version"].version(), field["sha256"].list(lockWord)};
    };
    const auto readAdded = [](const Field& field) {
        return AddedPackage{field["name"].text(), field["commit"].textOr(), field["version"].versionOrNull(),
                            field["brought"].texts(), field["sha256"].exists() ? lockWord(field["sha256"]) : QString()};
    };
    return {file["conda"].required().list(readCondaPackage),
            file["pip"].required().list(readPip),
            file["conda_extras"].texts(),
            file["additions"].list(readAdded),
            file["left_out"].texts(),
            file["notes"].list(&Field::message)};
}

} // namespace rw
