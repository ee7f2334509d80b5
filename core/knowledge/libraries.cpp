#include "core/knowledge/libraries.h"

#include "core/base/json.h"

#include <algorithm>

namespace rw {
namespace {

Field table(const QString& name) {
    return Field::open(":/libraries/" + name + ".json");
}

Library readLibraryRow(const Field& row) {
    row.allowOnly({"name",         "modules",    "aliases",     "flavours",          "system",    "with",
                   "conda",        "git",        "old_release", "wheel_page",        "builds_on", "compiled",
                   "from_conda",   "needs_cuda", "indirect",    "serves_frameworks", "note",      "compiled_since",
                   "cuda_flavour", "on_gpu"});
    const QString name = row["name"].text();
    return {.name = name,
            .modules = row["modules"].exists() ? row["modules"].texts() : QStringList{QString(name).replace('-', '_')},
            .aliases = row["aliases"].texts(),
            .flavours = row["flavours"].texts(),
            .system = row["system"].texts(),
            .with = row["with"].texts(),
            .conda = row["conda"].textOr(),
            .git = row["git"].textOr(),
            .oldRelease = row["old_release"].textOr(),
            .wheelPage = row["wheel_page"].textOr(),
            .buildsOn = row["builds_on"].textOr(),
            .compiled = row["compiled"].flagOr(),
            .fromConda = row["from_conda"].flagOr(),
            .needsCuda = row["needs_cuda"].flagOr(),
            .indirect = row["indirect"].flagOr(),
            .servesFrameworks = row["serves_frameworks"].flagOr(),
            .compiledSince = row["compiled_since"].versionOrNull(),
            .cudaFlavour = row["cuda_flavour"].textOr(),
            .onGpu = fromJson<QList<CudaNeed>>(row["on_gpu"])};
}

QSet<QString> wordSet(const QStringList& lines) {
    const QStringList words = lines.join(' ').split(' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

/// "1.2.0:2019-08-08 1.3.0:2019-10-10"
QList<DatedRelease> readReleases(const QString& line) {
    QList<DatedRelease> releases;
    for (const QString& pair : line.split(' ', Qt::SkipEmptyParts)) {
        releases.append({Version(pair.section(':', 0, 0)), QDate::fromString(pair.section(':', 1), Qt::ISODate)});
    }
    return releases;
}

QString parentOf(const QString& dottedName) {
    return dottedName.left(std::max<qsizetype>(0, std::max(dottedName.lastIndexOf('.'), dottedName.lastIndexOf('('))));
}

} // namespace

const Libraries& Libraries::builtIn() {
    static const Libraries libraries;
    return libraries;
}

Libraries::Libraries() {
    const Field packages = table("packages");
    m_libraries = packages["packages"].list(readLibraryRow);
    for (qsizetype at = 0; at < m_libraries.size(); ++at) {
        const Library& library = m_libraries[at];
        for (const QString& name : QStringList{library.name} + library.aliases + library.flavours) {
            m_byName.insert(name, at);
        }
        for (const QString& module : library.modules) {
            m_byModule.tryInsert(module, at);
        }
    }
    m_debris.setPattern(QRegularExpression::anchoredPattern(packages["debris"].texts().join('|')));
    for (const Field& row : packages["backports"].items()) {
        m_backports[row["name"].text()] = fromJson<Backport>(row);
    }
    for (const Field& row : packages["families"].items()) {
        m_families.emplaceBack(QRegularExpression(QRegularExpression::anchoredPattern(row["names"].text())),
                               row["framework"].text());
    }
    readInto(m_limits, packages["limits"]);
    readInto(m_compileCaches, packages["compile_caches"]);
    readInto(m_clashes, packages["clashes"]);

    for (const Field& row : table("symbols")["symbols"].items()) {
        const Specifier releases = row["releases"].required().specifier();
        for (const QString& name : row["names"].texts()) {
            m_bySymbol.insert(name, m_symbols.size());
            m_symbols.append({name, row["package"].text(), releases});
        }
    }

    const Field standard = table("standard_library");
    m_python2Modules = wordSet(standard["both"].texts() + standard["python2"].texts());
    m_python3Modules = wordSet(standard["both"].texts() + standard["python3"].texts());

    for (const auto& [package, line] : table("release_dates")["releases"].textMap().asKeyValueRange()) {
        m_releases.insert(package, readReleases(line));
    }
}

QString Libraries::condaName(const QString& package) const {
    const Library* known = library(package);
    return known == nullptr || known->conda.isEmpty() ? package : known->conda;
}

const Library* Libraries::library(const QString& nameOrAlias) const {
    const qsizetype at = m_byName.value(normalisedName(nameOrAlias), -1);
    return at < 0 ? nullptr : &m_libraries[at];
}

const Library* Libraries::providerOf(const QString& dottedName) const {
    for (QString name = dottedName; !name.isEmpty(); name = parentOf(name)) {
        if (const qsizetype at = m_byModule.value(name, -1); at >= 0) {
            return &m_libraries[at];
        }
    }
    return nullptr;
}

const Symbol* Libraries::symbol(const QString& name) const {
    const qsizetype at = m_bySymbol.value(name, -1);
    return at < 0 ? nullptr : &m_symbols[at];
}

QList<const Symbol*> Libraries::symbolsAlong(const QString& dottedName) const {
    QList<const Symbol*> rows;
    for (QString name = dottedName; !name.isEmpty(); name = parentOf(name)) {
        if (const Symbol* row = symbol(name)) {
            rows.append(row);
        }
    }
    return rows;
}

bool Libraries::isStandardModule(const QString& module, qint64 major) const {
    return (major == 2 ? m_python2Modules : m_python3Modules).contains(module);
}

QString Libraries::backportOf(const QString& module) const {
    const auto found =
        std::ranges::find_if(m_backports, [&](const Backport& each) { return each.modules.contains(module); });
    return found == m_backports.end() ? QString() : found->name;
}

QString Libraries::familyOf(const QString& package) const {
    const auto family =
        std::ranges::find_if(m_families, [&](const auto& each) { return package.contains(each.first); });
    return family == m_families.end() || library(package) == nullptr ? QString() : family->second;
}

QList<Requirement> Libraries::limitsFor(const QString& purpose, const Version& python, QDate date) const {
    QList<Requirement> limits;
    for (const ToolLimit& limit : m_limits) {
        if (limit.purpose == purpose && limit.python.admits(python) &&
            (!limit.before.isValid() || date < limit.before)) {
            limits.append(limit.requirement);
        }
    }
    return limits;
}

QDate Libraries::dateOf(const QString& package, const Version& version) const {
    QDate date;
    for (const DatedRelease& release : releases(package)) {
        if (release.version.sharesParts(version, 2) && (release.version <= version || !date.isValid())) {
            date = release.date;
        }
    }
    return date;
}

Specifier Libraries::releasedBy(const QString& package, QDate date) const {
    const QList<DatedRelease> all = releases(package);
    // An old series can get a fix after a new one has begun, so search from the newest end.
    const auto newest = std::find_if(all.rbegin(), all.rend(), [&](const auto& each) { return each.date <= date; });
    if (all.isEmpty() || newest == all.rbegin()) {
        return {};
    }
    const Version& kept = newest == all.rend() ? all.first().version : newest->version;
    const auto next = std::ranges::find_if(
        all, [&](const DatedRelease& each) { return each.version > kept && !each.version.sharesParts(kept, 2); });
    return next == all.end() ? Specifier() : *Specifier::parse('<' + next->version.series());
}

} // namespace rw
