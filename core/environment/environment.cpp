#include "core/environment/environment.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"
#include "core/environment/known_prefixes.h"
#include "core/environment/masked_file.h"
#include "core/environment/record_file.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

/// Turns what is wrong with one of the environment's own files into what to do about it.
template <typename Read>
auto readStateFile(const Environment& environment, const QString& name, Read read) {
    const QString path = environment.stateFolder() + '/' + name;
    const QByteArray bytes = readFile(path);
    try {
        return read(readUnmasked(bytes, path));
    } catch (const Failure& failure) {
        if (const Field schema = Field::foreign(bytes, path)["schema"];
            schema.exists() && schema.json() > schemaVersion) {
            throw;
        }
        throw Failure(Message::tr("%1 is damaged. Remove the environment, then install it again: %2")
                          .arg(path)
                          .arg(shellJoin({"repro-wizard", "remove", "--prefix", environment.prefix()})),
                      Failure::Kind::BadInput, failure.message.text());
    }
}

} // namespace

Environment Environment::at(const QString& prefix) {
    // conda packages reserve 255 bytes for the prefix inside their binaries.
    constexpr qsizetype longestPrefix = 230;
    static const QRegularExpression breaksPaths(R"([:"\\\x00-\x1f])");
    if (prefix.trimmed().isEmpty()) {
        throw badInput(Message::tr("Give a folder for the environment."));
    }
    const QString path = absolutePath(prefix);
    const QString existing = nearestExisting(path);
    Environment environment(QDir::cleanPath(QFileInfo(existing).canonicalFilePath() + '/' + path.mid(existing.size())));
    if (environment.prefix().contains(breaksPaths)) {
        throw badInput(
            Message::tr("An environment's path cannot hold a colon, a double quote, a backslash or a line break: %1")
                .arg(prefix));
    }
    if (environment.prefix().toUtf8().size() > longestPrefix) {
        throw badInput(Message::tr("This path is too long for conda packages. Choose one of at most %1 bytes.")
                           .arg(longestPrefix));
    }
    return environment;
}

Environment Environment::named(const QString& name, const QString& folder) {
    static const QRegularExpression valid(R"(\A[\p{L}\p{N}_][\p{L}\p{N}_.+-]*\z)");
    if (!valid.match(name).hasMatch()) {
        throw badInput(
            Message::tr("\"%1\" cannot be an environment's name. Use letters, digits, dots and hyphens.").arg(name));
    }
    return at(folder.trimmed().isEmpty() ? folder : folder + '/' + name);
}

QList<Environment> Environment::known() {
    QList<Environment> environments;
    for (const QString& prefix : knownPrefixes()) {
        const Environment environment(prefix);
        if (environment.hasRecord()) {
            environments.append(environment);
        }
    }
    return environments;
}

void Environment::forget() const {
    forgetPrefix(prefix());
}

ChangeJournal Environment::journal(ChangeKind kind, const QString& root) const {
    const std::array<QString, 3> folders{"patched", "project-patched", "converted/" + sha256(root.toUtf8()).left(16)};
    return {stateFolder() + '/' + folders.at(static_cast<size_t>(kind)), kind};
}

Location Environment::location() const {
    Location location{.prefix = prefix(),
                      .name = name(),
                      .hasRecord = hasRecord(),
                      .isInstalled = isInstalled(),
                      .isForeign = isForeign()};
    if (QFileInfo::exists(prefix() + "/pyvenv.cfg") && location.isForeign) {
        location.activation = {{Message::tr("Activate it"), shellJoin({"source", prefix() + "/bin/activate"})}};
        return location;
    }
    location.activation = {{Message::tr("Activate it with conda"), shellJoin({"conda", "activate", prefix()})}};
    if (!location.isForeign) {
        location.activation.append({Message::tr("Or without conda"), shellJoin({"source", activatePath()})});
    }
    return location;
}

bool Environment::isForeign() const {
    return (QFileInfo::exists(prefix() + "/conda-meta") || QFileInfo::exists(prefix() + "/pyvenv.cfg") ||
            QFileInfo::exists(prefix() + "/bin/activate_this.py")) &&
           !QFileInfo::exists(stateFolder()) && !python().isNull();
}

bool Environment::hasRecord() const {
    return QFileInfo::exists(recordPath());
}

Record Environment::record() const {
    if (!hasRecord()) {
        if (const QFileInfo closed(nearestExisting(stateFolder()));
            closed.isDir() && !QFileInfo::exists(closed.filePath() + "/.")) {
            throw badInput(Message::tr("Cannot read %1: %2").arg(closed.filePath()).arg(qt_error_string(EACCES)));
        }
        if (isForeign()) {
            throw badInput(
                Message::tr("Repro Wizard did not make %1, and changes nothing there. Make a working copy with: %2")
                    .arg(prefix())
                    .arg(shellJoin({"repro-wizard", "adopt", prefix(), "--name", "NAME"})));
        }
        throw badInput(Message::tr("There is no environment made by Repro Wizard at %1.").arg(prefix()));
    }
    QString origin;
    Record stored = readStateFile(*this, "record.json", [&](const Field& file) {
        origin = file["prefix"].text();
        return readRecord(file);
    });
    if (QFileInfo(origin).canonicalFilePath() != prefix()) {
        throw badInput(
            Message::tr(
                "This environment was made at %1, and conda environments do not work once moved or copied. Move it back, or install it anew.")
                .arg(origin));
    }
    return stored;
}

void Environment::begin(const Record& record) const {
    QFile::remove(lockPath());
    writeRecord(record);
}

void Environment::save(const Record& record, const Lock& lock) const {
    saveLock(lock);
    writeRecord(record);
}

void Environment::writeRecord(const Record& record) const {

    writeMasked(recordPath(), recordJson(record, prefix()));
    rememberPrefix(prefix());
}

bool Environment::hasLock() const {
    return QFileInfo::exists(lockPath());
}

Lock Environment::lock() const {
    return readStateFile(*this, "lock.json", fromJson<Lock>);
}

void Environment::saveLock(const Lock& lock) const {
    writeMasked(lockPath(), toJson(lock));
}

bool Environment::isInstalled() const {
    return QFileInfo::exists(activatePath());
}

void Environment::requireInstalled() const {
    requireRecord();
    if (!isInstalled()) {
        throw badInput(Message::tr("The install at %1 is not finished. Resume it with: %2")
                           .arg(prefix())
                           .arg(shellJoin({"repro-wizard", "install", "--prefix", prefix()})));
    }
}

} // namespace rw
