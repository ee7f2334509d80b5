#include "core/environment/hand_changes.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/environment/package_files.h"

#include <QDir>
#include <QTimeZone>

namespace rw {
namespace {

/// An addition's package can have another name than the addition, so it is known by where it came from.
bool isAmongAdditions(const InstalledPackage& package, const Environment& environment, const Contents& locked) {
    const auto place = [](const QString& source) { return stripSecrets(source).section('#', 0, 0) + '/'; };
    return std::ranges::any_of(locked.record.spec.packages.additions, [&](const Addition& addition) {
        const QString from = place(package.source);
        return locked.lock.added(addition.name) != nullptr && !package.source.isEmpty() &&
               (from.startsWith(place(addition.source)) ||
                from.startsWith(environment.prefix() + "/src/" + addition.name + '/'));
    });
}

} // namespace

QStringList versionDifference(QMap<QString, QString> before, const QMap<QString, QString>& after) {
    QStringList lines;
    for (const auto& [name, version] : after.asKeyValueRange()) {
        const QString was = before.take(name);
        if (was.isEmpty()) {
            lines.append("+ " + name + ' ' + version);
        } else if (was != version && (Version(was).isNull() || Version(was) != Version(version))) {
            lines.append(name + ' ' + was + " → " + version);
        }
    }
    for (const auto& [name, version] : before.asKeyValueRange()) {
        lines.append("- " + name + ' ' + version);
    }
    return lines;
}

QMap<QString, QString> versionsIn(const Lock& lock) {
    QMap<QString, QString> versions;
    for (const CondaPackage& package : lock.conda) {
        versions[package.name + " (conda)"] = package.version;
    }
    for (const auto& [name, version] : lock.pythonPackages().asKeyValueRange()) {
        versions[name] = version.text();
    }
    return versions;
}

HandChanges handChanges(const Environment& environment, const Contents& locked, const InstalledPackages& installed) {
    HandChanges changes;
    if (environment.python().isNull()) {
        return changes; // Without a Python nothing can be said of its packages, and the checks fail.
    }
    QMap<QString, Version> expected = locked.lock.pythonPackages();
    QMap<QString, QString> now = versionsIn({.conda = installed.conda()});
    changes.touchesConda = now != versionsIn({.conda = locked.lock.conda});
    for (const InstalledPackage& package : installed.python()) {
        const Version was = expected.take(package.name);
        if (was.isNull() &&
            (package.origin == InstalledPackage::Origin::Conda || isAmongAdditions(package, environment, locked))) {
            continue;
        }
        // Some wheels leave their label, such as +cu110, out of their metadata, or add one there.
        const bool isSame = was == package.version || (was.withoutLocal() == package.version.withoutLocal() &&
                                                       (was.local().isEmpty() || package.version.local().isEmpty()));
        if (!isSame) {
            (was.isNull() ? changes.added : changes.moved).append(package);
        }
        now[package.name] = (isSame ? was : package.version).text();
    }
    changes.removed = expected.keys();
    changes.difference = versionDifference(versionsIn(locked.lock), now);
    return changes;
}

QList<HandEdit> handEdits(const Environment& environment, const QList<Patch>& patches,
                          const InstalledPackages& installed) {
    QMultiHash<QString, QByteArray> sound; // Two packages can have a file of the same name.
    QMap<QString, HandEdit> suspects;
    const auto look = [&](const ListedFile& file, const QDateTime& since,
                          const std::optional<InstalledPackage>& package) {
        sound.insert(file.path, file.sha256);
        const QFileInfo info(file.path);
        if (!file.sha256.isEmpty() && !file.path.endsWith(".pyc") && !file.path.contains(".dist-info/") &&
            info.lastModified(QTimeZone::UTC) > since && !info.isSymLink()) {
            suspects[file.path] = {QDir(environment.prefix()).relativeFilePath(file.path), file.sha256, file.inDownload,
                                   package};
        }
    };
    const auto timeOf = [](const QString& path) { return QFileInfo(path).lastModified(QTimeZone::UTC); };
    for (const QFileInfo& record : condaRecordsIn(environment)) {
        const auto owned =
            std::ranges::find(installed.python(), record.fileName().section('-', 0, -3), &InstalledPackage::source);
        const QDateTime since = timeOf(record.filePath());
        for (const ListedFile& file : filesOfCondaPackage(record)) {
            look(file, since, owned == installed.python().end() ? std::nullopt : std::optional(*owned));
        }
    }
    for (const InstalledPackage& package : installed.python()) {
        if (package.origin != InstalledPackage::Origin::Conda) {
            // RECORD dates the install. METADATA dates the download, so an edit that reached the cache shows too.
            const QString folder = package.metadata.filePath();
            const QDateTime since = std::min(timeOf(folder + "/RECORD"), timeOf(folder + "/METADATA").addSecs(60));
            for (const ListedFile& file : filesOfPipPackage(package.metadata)) {
                look(file, since, package);
            }
        }
    }
    for (const FileEdit& edit : environment.journal(ChangeKind::PackagePatch).applied().edits) {
        const auto isForIt = [&](const Patch& patch) { return patch.pathInPrefix(environment.python()) == edit.path; };
        if (std::ranges::any_of(patches, isForIt)) {
            sound.insert(edit.fullPath(), QByteArray::fromHex(sha256(edit.after).toLatin1()));
        }
    }
    QList<HandEdit> edits;
    for (const auto& [path, suspect] : suspects.asKeyValueRange()) {
        if (!sound.contains(path, QByteArray()) &&
            !sound.contains(path, QByteArray::fromHex(fileSha256(path).toLatin1()))) {
            edits.append(suspect);
        }
    }
    return edits;
}

QStringList pathsOf(const QList<HandEdit>& edits) {
    QStringList paths;
    std::ranges::transform(edits, std::back_inserter(paths), &HandEdit::path);
    return paths;
}

QString editsFolder(const Prefix& prefix, const QList<HandEdit>& edits) {
    if (edits.isEmpty()) {
        return {};
    }
    // Named after the contents too, so that later edits overwrite nothing.
    QString digests;
    for (const HandEdit& edit : edits) {
        digests += edit.path + fileSha256(prefix.prefix() + '/' + edit.path);
    }
    return places::data() + "/edits/" + prefix.name() + '-' + sha256(digests.toUtf8()).left(8);
}

QString setEditsAside(const Prefix& prefix, const QList<HandEdit>& edits) {
    const QString folder = editsFolder(prefix, edits);
    for (const HandEdit& edit : edits) {
        const QString copy = folder + '/' + edit.path;
        makePrivateFolder(folder);
        makeFolder(QFileInfo(copy).path());
        if (QFile file(prefix.prefix() + '/' + edit.path); !QFileInfo::exists(copy) && !file.copy(copy)) {
            throw Failure(Message::tr("Cannot write %1: %2").arg(copy).arg(file.errorString()));
        }
    }
    return folder;
}

} // namespace rw
