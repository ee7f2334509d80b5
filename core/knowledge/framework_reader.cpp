#include "core/knowledge/framework_reader.h"

#include "core/model/needs.h"

#include <QRegularExpression>

namespace rw {
namespace {

QString readLabel(const Field& field) {
    return field.textMatching("[A-Za-z0-9][A-Za-z0-9._-]*", Message::tr("a name of letters, digits, dots and hyphens"));
}

void readReleases(const Field& row, QList<Release>& releases) {
    row.allowOnly({"versions", "date", "python", "preferred_python", "companions"});
    Release release{.date = QDate::fromString(row["date"].text(), Qt::ISODate),
                    .pythons = row["python"].required().list(&Field::version),
                    .preferredPython = row["preferred_python"].versionOrNull(),
                    .companions = row["companions"].list(&Field::requirement)};
    if (!release.date.isValid()) {
        row["date"].reject(Message::tr("a date such as \"2019-10-16\""));
    }
    for (const Field& version : row["versions"].required().items()) {
        release.version = version.version();
        const auto place = std::ranges::lower_bound(releases, release.version, {}, &Release::version);
        if (place != releases.end() && place->version == release.version) {
            *place = release;
        } else {
            releases.insert(place, release);
        }
    }
}

QString readCompanionPackage(const Field& field) {
    if (!Requirement::parse(field.text().replace("{version}", "1"))) {
        field.reject(Message::tr("a pip requirement such as \"numpy<1.19\""));
    }
    return field.text();
}

Build readBuild(const Field& row, const QString& framework) {
    row.allowOnly({"releases",    "variant",  "package", "extras",   "local",       "index", "with",
                   "conda",       "arch",     "python",  "glibc",    "glibc_below", "avx",   "download_mb",
                   "tested",      "cuda",     "cudnn",   "bundled",  "sass",        "ptx",   "inferred",
                   "runs_on_cpu", "measured", "rebuild", "elsewhere"});
    if (row["index"].exists()) {
        row["index"].textMatching(R"((https?|file)://\S+)", Message::tr("an address that starts with https://"));
    }
    return {.releases = row["releases"].specifier(),
            .variant = readLabel(row["variant"]),
            .package = row["package"].exists() ? normalisedName(readLabel(row["package"])) : framework,
            .extras = row["extras"].list(readLabel),
            .local = row["local"].exists() ? readLabel(row["local"]) : QString(),
            .index = row["index"].textOr(),
            .with = row["with"].list(readCompanionPackage),
            .conda = row["conda"].list(readCondaSpec),
            .arch = row["arch"].textOr("x86_64"),
            .pythons = row["python"].list(&Field::version),
            .glibc = row["glibc"].versionOrNull(),
            .glibcBelow = row["glibc_below"].versionOrNull(),
            .needsAvx = row["avx"].flagOr(),
            .downloadMb = row["download_mb"].countOr(),
            .tested = row["tested"].list(&Field::version),
            .cuda = row["cuda"].versionOrNull(),
            .cudnn = row["cudnn"].versionOrNull(),
            .bundled = row["bundled"].flagOr(),
            .machineCode = row["sass"].list(&Field::version),
            .ptx = row["ptx"].list(&Field::version),
            .inferred = row["inferred"].flagOr(),
            .runsOnCpu = row["runs_on_cpu"].flagOr(!row["cuda"].exists()),
            .isRebuild = row["rebuild"].flagOr(),
            .elsewhere = row["elsewhere"].exists() ? row["elsewhere"]["text"].required().message() : Message()};
}

Bound readBound(const Field& row) {
    row.allowOnly({"releases", "python", "require", "install", "reason"});
    return {row["releases"].specifier(), row["python"].specifier(), row["require"].requirement(),
            row["install"].flagOr(), row["reason"].message()};
}

Issue readIssue(const Field& row) {
    row.allowOnly({"releases", "cuda", "capability", "effect", "text", "measured", "gpu", "variant"});
    if (!QRegularExpression(row["gpu"].textOr()).isValid()) {
        row["gpu"].reject(Message::tr("a regular expression"));
    }
    return {row["releases"].specifier(),     row["cuda"].specifier(),          row["capability"].specifier(),
            row["effect"].choice<Verdict>(), row["text"].required().message(), row["gpu"].textOr(),
            row["variant"].textOr()};
}

Setting readSetting(const Field& row) {
    row.allowOnly({"releases", "device", "variables"});
    Setting setting{.releases = row["releases"].specifier(), .variables = readVariables(row["variables"])};
    readInto(setting.device, row["device"]);
    return setting;
}

Bridge readBridge(const Field& row) {
    row.allowOnly({"id", "from", "to", "lacks", "converter", "rules", "text"});
    return {readLabel(row["id"]),
            row["from"].specifier(),
            row["to"].specifier(),
            row["lacks"].texts(),
            row["converter"].exists() ? readLabel(row["converter"]) : QString(),
            row["rules"].texts(),
            row["text"].message()};
}

} // namespace

void readFramework(const Field& entry, Framework& framework) {
    entry.allowOnly({"name", "title", "module", "aliases", "api_breaks", "replaces", "bridge", "releases", "builds",
                     "bounds", "issues", "project_variables", "settings", "partly_listed", "moves_its_libraries"});
    if (framework.name.isEmpty()) {
        framework.name = normalisedName(readLabel(entry["name"]));
        framework.title = entry["title"].textOr(framework.name);
        framework.module = readModuleName(entry["module"]);
    }
    framework.aliases += entry["aliases"].texts();
    framework.apiBreaks += entry["api_breaks"].list(&Field::version);
    framework.projectVariables.insert(readVariables(entry["project_variables"]));
    if (const Field replaces = entry["replaces"]; replaces.exists()) {
        framework.replaces = replaces["framework"].text();
        framework.replacedReleases = replaces["releases"].specifier();
    }
    if (const Field bridge = entry["bridge"]; bridge.exists()) {
        framework.bridges = bridge.json().is_array() ? bridge.list(readBridge) : QList{readBridge(bridge)};
    }
    readInto(framework.partlyListed, entry["partly_listed"]);
    readInto(framework.movesItsLibraries, entry["moves_its_libraries"]);
    framework.settings += entry["settings"].list(readSetting);
    for (const Field& row : entry["releases"].items()) {
        readReleases(row, framework.releases);
    }
    if (framework.releases.isEmpty()) {
        entry["releases"].reject(Message::tr("a list with at least one entry"));
    }
    framework.builds =
        entry["builds"].list([&](const Field& row) { return readBuild(row, framework.name); }) + framework.builds;
    framework.bounds = entry["bounds"].list(readBound) + framework.bounds;
    framework.issues = entry["issues"].list(readIssue) + framework.issues;
}

QString readCondaSpec(const Field& field) {
    return field.textMatching(R"([a-z0-9_][a-z0-9_.-]*([=<>!][\w=<>!.,*|+]+)?)",
                              Message::tr("a conda-forge package such as \"cudnn=7.6\""));
}

QString readModuleName(const Field& field) {
    return field.textMatching(R"([A-Za-z_]\w*(\.\w+)*)", Message::tr("the name of a Python module"));
}

} // namespace rw
