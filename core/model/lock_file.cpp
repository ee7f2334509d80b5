#include "core/model/lock_file.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>

namespace rw {
namespace {

constexpr const char* lockFormat = "repro-wizard-lock";

Json lockFileContents(const LockFile& file) {
    Lock lock = file.lock;
    if (const QStringList closed = addressesNeedingLogin(file.spec); !closed.isEmpty()) {
        lock.notes.append(
            Message::tr("The login for %1 is not included. To download from there, supply your own, as in ~/.netrc.")
                .arg(closed.join(", ")));
    }
    Json packages = withEachText(toJson(lock), stripSecrets);
    packages.erase("schema");
    return {{"schema", schemaVersion},     {"format", lockFormat}, {"name", file.name},
            {"title", toJson(file.title)}, {"arch", file.arch},    {"stack", toJson(withSecretsStripped(file.spec))},
            {"packages", packages}};
}

/// Over the values with sorted keys, so that a mail program's line ends or an editor's layout do no harm.
QString checksumOf(const Json& contents) {
    nlohmann::json sorted = contents;
    sorted.erase("sha256");
    return sha256(QByteArray::fromStdString(sorted.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

void fixToInstalled(Addition& addition, const AddedPackage& added) {
    addition.brings = added.brought;
    if (addition.kind == Addition::Kind::Git) {
        addition.revision = added.commit;
    } else if (addition.kind == Addition::Kind::Address) {
        addition.source = addition.sourceWithHash(added.sha256);
    } else if (addition.kind == Addition::Kind::SidePackage && !added.version.isNull()) {
        addition.source = addition.name + "==" + added.version.withoutLocal().text();
    }
}

} // namespace

LockFile portableLock(const QString& name, const Message& title, const QString& arch, Spec spec, Lock lock) {
    for (Addition& addition : spec.packages.additions) {
        if (const AddedPackage* added = lock.added(addition.name)) {
            fixToInstalled(addition, *added);
        }
        if (addition.kind == Addition::Kind::Folder && addition.source.startsWith('/')) {
            addition.source = addition.folderFrom(spec.local.code.folder);
            addition.obstacle =
                Message::tr(
                    "It is part of the project. In the project's folder, run: pip install --no-deps --no-build-isolation -e %1")
                    .arg(addition.source);
        } else if (const QString file = addition.fileIn(spec.local.code.folder);
                   !file.isEmpty() && (file != addition.source || lock.added(addition.name) != nullptr)) {
            // Not when a pack is read, since that holds the wheel.
            addition.source = file;
            addition.obstacle =
                Message::tr("It is part of the project. In the project's folder, run: pip install %1").arg(file);
        }
    }
    spec.packages.projectIndexes.removeIf(std::mem_fn(&ProjectIndex::isFolder));

    spec.packages.locked = true;

    lock.additions.clear();
    return {name, title, arch, spec.portable(), lock};
}

QByteArray lockFileText(const LockFile& file) {
    Json contents = lockFileContents(file);
    contents["sha256"] = checksumOf(contents);
    return jsonText(contents);
}

QString lockChecksum(const LockFile& file) {
    return checksumOf(lockFileContents(file));
}

bool isLockFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() &&
           (path.endsWith(".lock.json") || (file.size() < 4 * megabyte && file.open(QIODevice::ReadOnly) &&
                                            decodeText(file.readAll()).contains('"' + QString(lockFormat) + '"')));
}

LockFile parseLockFile(const QByteArray& bytes, const QString& origin) {
    const Field file = Field::parse(bytes, origin);
    if (!file["format"].isText() || file["format"].text() != lockFormat) {
        throw badInput(Message::tr("%1 is not a lock of Repro Wizard.").arg(origin));
    }
    if (!file["sha256"].isText() || file["sha256"].text() != checksumOf(file.json())) {
        throw badInput(
            Message::tr("%1 is damaged or has been edited: its checksum does not match. Ask for the file again.")
                .arg(origin));
    }
    LockFile lock = portableLock(file["name"].text(), file["title"].message(), file["arch"].text(),
                                 fromJson<Spec>(file["stack"].required()), fromJson<Lock>(file["packages"].required()));
    lock.checksum = file["sha256"].text();
    return lock;
}

} // namespace rw
