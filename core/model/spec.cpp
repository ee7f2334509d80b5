#include "core/model/spec.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/needs.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// The stored form is one flat object, in this order.
void forEachStored(auto& spec, auto visit) {
    visit("device", spec.runtime.device);
    visit("python", spec.packages.python);
    visit("framework", spec.framework.name);
    visit("module", spec.framework.module);
    visit("version", spec.framework.version);
    visit("cuda", spec.framework.cuda);
    visit("cudnn", spec.framework.cudnn);
    visit("conda", spec.packages.conda);
    visit("requirements", spec.packages.requirements);
    visit("constraints", spec.packages.constraints);
    visit("excludes", spec.packages.excludes);
    visit("index", spec.framework.index);
    visit("libraries", spec.framework.libraries);
    visit("variables", spec.runtime.variables);
    visit("system_library_folders", spec.local.libraryFolders);
    visit("local_variables", spec.local.variables);
    visit("patches", spec.patches);
    visit("imports", spec.checks.imports);
    visit("checks", spec.checks.commands);
    visit("converter", spec.framework.converter);
    visit("download_mb", spec.packages.downloadMb);
    visit("compiles_on_first_use", spec.runtime.compilesOnFirstUse);
    visit("flexible", spec.packages.flexible);
    visit("as_of", spec.packages.asOf);
    visit("loosenable", spec.packages.loosenable);
    visit("preferences", spec.packages.preferences);
    visit("held", spec.packages.held);
    visit("conda_extras", spec.packages.condaExtras);
    visit("project_indexes", spec.packages.projectIndexes);
    visit("additions", spec.packages.additions);
    visit("package_modules", spec.checks.packageModules);
    visit("code", spec.local.code);
    visit("locked", spec.packages.locked);
    visit("pack", spec.local.pack);
}

} // namespace

Spec Spec::portable() const {
    Spec spec = *this;
    spec.local = {};
    return spec;
}

Requirement Spec::frameworkPackage() const {
    return framework.name.isEmpty() ? Requirement() : packages.requirements.value(0);
}

bool Spec::takesFrameworkFromConda() const {
    return !framework.name.isEmpty() && std::ranges::count(packages.conda, framework.name, condaSpecName) > 0;
}

bool Spec::hasUnlabelledVendorBuild() const {
    return !framework.name.isEmpty() && !framework.index.isEmpty() && !frameworkPackage().text().contains('+');
}

QList<Patch> Spec::withoutKeptEdits() const {
    QList<Patch> others = patches;
    for (const Patch& own : patches) {
        others.removeIf([&](const Patch& patch) { return own.id.startsWith(Patch::byHand) && patch.file == own.file; });
    }
    return others;
}

bool Spec::hasSameRelease(const Spec& other) const {
    return packages.python == other.packages.python && frameworkPackage() == other.frameworkPackage();
}

QMap<QString, QString> Spec::allVariables() const {
    QMap<QString, QString> all = runtime.variables;
    all.insert(local.variables);
    return all;
}

Message Spec::sizeEstimate() const {
    const QString onDisk = sizeText(diskBytesFor(packages.downloadMb));
    if (!local.pack.isEmpty()) {
        return Message::tr("Nothing to download, and about %1 on disk.").arg(onDisk);
    }
    return Message::tr("About %1 to download and %2 on disk.")
        .arg(sizeText(packages.downloadMb * megabyte))
        .arg(onDisk);
}

qint64 diskBytesFor(qint64 downloadMb) {
    // Indexes do not give unpacked sizes. An environment shares its files with the cache through hard links.
    constexpr qint64 diskPerDownload = 4;
    return downloadMb * megabyte * diskPerDownload;
}

QStringList compilerPackages(int gccVersion) {
    // The specs let it find the environment's own headers, and are first so as to be given up first.
    return {"conda-gcc-specs", "gxx<" + QString::number(gccVersion + 1), "libxcrypt"};
}

QString condaSpecName(const QString& condaSpec) {
    static const QRegularExpression afterName("[=<>! ].*");
    return QString(condaSpec).remove(afterName);
}

Json toJson(const Spec& spec) {
    Json json;
    forEachStored(spec, [&](const char* key, const auto& member) { json[key] = toJson(member); });
    // Only if there are any, since a lock's checksum covers the keys.
    if (!spec.projectEdits.isEmpty()) {
        json["project_edits"] = toJson(spec.projectEdits);
    }
    if (!spec.portRules.isEmpty()) {
        json["port_rules"] = toJson(spec.portRules);
    }
    if (!spec.checks.essential.isEmpty()) {
        json["essential"] = toJson(spec.checks.essential);
    }
    if (spec.packages.neighboursAsOf.isValid()) {
        json["neighbours_as_of"] = toJson(spec.packages.neighboursAsOf);
    }
    return json;
}

template <>
Spec fromJson<Spec>(const Field& field) {
    Spec spec;
    forEachStored(spec, [&](const char* key, auto& member) { readInto(member, field[key]); });
    readInto(spec.projectEdits, field["project_edits"]);
    readInto(spec.checks.essential, field["essential"]);
    readInto(spec.portRules, field["port_rules"]);
    readInto(spec.packages.neighboursAsOf, field["neighbours_as_of"]);
    // Python cannot be absent, and the names of variables go into a shell script.
    spec.packages.python = field["python"].version();
    spec.runtime.variables = readVariables(field["variables"]);
    spec.local.variables = readVariables(field["local_variables"]);
    return spec;
}

QStringList addressesNeedingLogin(const Spec& spec) {
    Json json = toJson(spec);
    json.erase("patches");
    json.erase("project_edits");
    QStringList addresses;
    withEachText(json, [&](const QString& text) {
        if (holdsSecret(text)) {
            addresses.append(stripSecrets(text));
        }
        return text;
    });
    addresses.removeDuplicates();
    return addresses;
}

Spec withSecretsStripped(const Spec& spec) {
    const Json whole = toJson(spec);
    const Json without = withEachText(whole, stripSecrets);
    if (without == whole) {
        return spec;
    }
    auto stripped = fromJson<Spec>(Field::foreign(jsonText(without), "stack"));
    stripped.patches = spec.patches; // They are code, and must match to the letter.
    stripped.projectEdits = spec.projectEdits;
    return stripped;
}

} // namespace rw
