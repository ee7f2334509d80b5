#include "core/environment/installed_packages.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/marker.h"
#include "core/environment/package_files.h"
#include "core/knowledge/libraries.h"
#include "core/model/spec.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

using Origin = InstalledPackage::Origin;

QStringList headersOf(const QString& file, const QString& key) {
    const QString head = QString::fromUtf8(readIfPresent(file)).remove('\r').section("\n\n", 0, 0);
    QStringList values;
    for (const QString& line : head.split('\n')) {
        if (line.startsWith(key + ": ")) {
            values.append(line.mid(key.size() + 2));
        }
    }
    return values;
}

QList<Requirement> requirementsIn(const QString& metadata) {
    QStringList lines = headersOf(metadata + "/METADATA", "Requires-Dist");
    // An egg lists them under headings of the form "[extra:marker]".
    QString marker;
    for (const QString& line :
         QString::fromUtf8(readIfPresent(metadata + "/requires.txt")).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("[:")) {
            marker = "; " + line.mid(2).section(']', 0, -2);
        } else if (line.startsWith('[')) {
            marker = "; extra == 'any'";
        } else {
            lines.append(line + marker);
        }
    }
    QList<Requirement> requirements;
    for (const QString& line : std::as_const(lines)) {
        if (const auto requirement = Requirement::parse(line)) {
            requirements.append(*requirement);
        }
    }
    return requirements;
}

void readDirectUrl(InstalledPackage& package) {
    const Field file = Field::foreign(readIfPresent(package.metadata.filePath() + "/direct_url.json"), package.name);
    if (!file["url"].isText()) {
        return;
    }
    const QUrl url(file["url"].text());
    package.commit = file["vcs_info"]["commit_id"].textOr();
    package.origin = url.isLocalFile() ? Origin::Local : Origin::Address;
    package.source = url.isLocalFile() ? url.toLocalFile() : file["url"].text();
    if (!package.commit.isEmpty()) {
        package.origin = Origin::Git;
        package.source = file["url"].text();
    }
}

/// "setup.py install" leaves an egg, and "setup.py develop" a link to the project's folder.
InstalledPackage readEgg(const QFileInfo& egg) {
    const bool isLink = egg.suffix() == "egg-link";
    const QString folder = isLink ? QString::fromUtf8(readIfPresent(egg.filePath())).section('\n', 0, 0) : QString();
    const QStringList parts = egg.completeBaseName().split('-');
    const QString metadata = isLink ? folder + '/' + parts.join('_') + ".egg-info" : egg.filePath() + "/EGG-INFO";
    return {.name = normalisedName(isLink ? parts.join('-') : parts.first()),
            .version = Version(isLink ? headersOf(metadata + "/PKG-INFO", "Version").value(0, "0") : parts.value(1)),
            .metadata = QFileInfo(metadata),
            .origin = Origin::Local,
            .source = folder};
}

} // namespace

QString InstalledPackage::module() const {
    QStringList modules =
        QString::fromUtf8(readIfPresent(metadata.filePath() + "/top_level.txt")).simplified().split(' ');
    for (const ListedFile& file : filesOfPipPackage(metadata)) {
        if (file.path.startsWith(metadata.path() + '/') && (file.path.endsWith(".py") || file.path.endsWith(".so"))) {
            modules.append(file.path.mid(metadata.path().size() + 1).section('/', 0, 0).section('.', 0, 0));
        }
    }
    static const QRegularExpression isPublic(
        R"(\A(?!(tests?|docs?|examples?|benchmarks?|scripts|tools|setup)\z)[A-Za-z]\w*\z)");
    modules = modules.filter(isPublic);
    const Library* library = Libraries::builtIn().library(name);
    if (const QString known = library == nullptr ? QString() : library->modules.value(0);
        modules.contains(known.section('.', 0, 0))) {
        return known;
    }
    const auto namesake = std::ranges::find(modules, name, normalisedName);
    return namesake == modules.end() ? modules.value(0) : *namesake;
}

std::optional<Addition> InstalledPackage::asAddition() const {
    if (origin == Origin::Git || origin == Origin::Address) {
        return Addition{origin == Origin::Git ? Addition::Kind::Git : Addition::Kind::Address, name, source, commit};
    }
    if (origin == Origin::Local && QFileInfo(source).isDir()) {
        return Addition{Addition::Kind::Folder, name, source};
    }
    return std::nullopt;
}

InstalledPackages::InstalledPackages(const Prefix& prefix, Version python) : m_python(std::move(python)) {
    if (m_python.isNull()) {
        return;
    }
    static const QRegularExpression metadataName(R"(/site-packages/([^/"]+\.(?:dist|egg)-info))");
    QHash<QString, QString> condaOwners;
    QSet<QString> dependedOn;
    for (const QFileInfo& record : condaRecordsIn(prefix)) {
        const QByteArray bytes = readIfPresent(record.filePath());
        const Field file = Field::foreign(bytes, record.filePath(), {"files", "paths_data"});
        try {
            m_conda.append(readCondaPackage(file));
            for (const QString& dependency : file["depends"].texts()) {
                dependedOn.insert(condaSpecName(dependency));
            }
        } catch (const Failure&) {
            continue; // A record that a kill cut short stands for no package.
        }
        // One conda package can hold several Python packages, as OpenCV does.
        auto owned = metadataName.globalMatch(QString::fromLatin1(bytes));
        if (!owned.hasNext()) {
            m_condaLeaves.append(m_conda.last().name);
        }
        while (owned.hasNext()) {
            condaOwners.insert(owned.next().captured(1), m_conda.last().name);
        }
    }
    m_condaLeaves.removeIf([&](const QString& name) { return dependedOn.contains(name) || name == "python"; });

    QList<InstalledPackage> found;
    std::ranges::transform(QDir(prefix.sitePackages(m_python)).entryInfoList({"*.egg", "*.egg-link"}),
                           std::back_inserter(found), readEgg);
    for (const QFileInfo& metadata : pipMetadataIn(prefix.sitePackages(m_python))) {
        const QStringList parts = metadata.completeBaseName().split('-');
        InstalledPackage package{normalisedName(parts.first()), Version(parts.value(1)), metadata};
        if (condaOwners.contains(metadata.fileName())) {
            package.origin = Origin::Conda;
            package.source = condaOwners[metadata.fileName()];
        } else {
            readDirectUrl(package);
        }
        found.append(package);
    }
    for (InstalledPackage& package : found) {
        package.requirements = requirementsIn(package.metadata.filePath());
        // pip can leave conda's metadata behind when it replaces a package.
        if (!package.version.isNull() && (package.origin != Origin::Conda || !m_packages.contains(package.name))) {
            m_packages[package.name] = package;
        }
    }
}

QList<Requirement> InstalledPackages::requirementsOf(const QString& name) const {
    QList<Requirement> requirements = m_packages.value(name).requirements;
    requirements.removeIf([&](const Requirement& each) { return !markerHolds(each.marker, m_python); });
    return requirements;
}

QStringList InstalledPackages::neededBy(const QString& name) const {
    QStringList names;
    for (const InstalledPackage& package : m_packages) {
        const auto needsIt = [&](const Requirement& each) {
            return each.name == name && markerHolds(each.marker, m_python);
        };
        if (std::ranges::any_of(package.requirements, needsIt)) {
            names.append(package.name);
        }
    }
    return names;
}

QSet<QString> InstalledPackages::withDependencies(QStringList names, bool withExtras) const {
    QSet<QString> reached;
    while (!names.isEmpty()) {
        if (const QString name = names.takeLast(); m_packages.contains(name) && !reached.contains(name)) {
            reached.insert(name);
            std::ranges::transform(withExtras ? m_packages[name].requirements : requirementsOf(name),
                                   std::back_inserter(names), &Requirement::name);
        }
    }
    return reached;
}

QList<Message> InstalledPackages::conflicts() const {
    QList<Message> conflicts;
    for (const InstalledPackage& package : m_packages) {
        for (const Requirement& wanted : requirementsOf(package.name)) {
            if (const Version has = m_packages.value(wanted.name).version;
                !has.isNull() && !wanted.specifier.admits(has)) {
                conflicts.append(Message::tr("%1 needs %2, and %3 is installed.")
                                     .arg(package.name)
                                     .arg(wanted.name + wanted.specifier.text())
                                     .arg(has.text()));
            }
        }
    }
    return conflicts;
}

} // namespace rw
