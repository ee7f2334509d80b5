#include "core/install/environment.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/install/known_prefixes.h"
#include "core/resolving/tool_environment.h"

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
        return read(Field::parse(bytes, path));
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
    Environment environment;
    environment.m_prefix = QDir::cleanPath(QFileInfo(existing).canonicalFilePath() + '/' + path.mid(existing.size()));
    if (environment.m_prefix.contains(breaksPaths)) {
        throw badInput(
            Message::tr("An environment's path cannot hold a colon, a double quote, a backslash or a line break: %1")
                .arg(prefix));
    }
    if (environment.m_prefix.toUtf8().size() > longestPrefix) {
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
        Environment environment;
        environment.m_prefix = prefix;
        if (environment.hasRecord()) {
            environments.append(environment);
        }
    }
    return environments;
}

void Environment::forget() const {
    forgetPrefix(m_prefix);
}

QString Environment::name() const {
    return QFileInfo(m_prefix).fileName();
}

bool Environment::hasRecord() const {
    return QFileInfo::exists(stateFolder() + "/record.json");
}

Record Environment::record() const {
    if (!hasRecord()) {
        throw badInput(Message::tr("There is no environment made by Repro Wizard at %1.").arg(m_prefix));
    }
    QString origin;
    Record stored = readStateFile(*this, "record.json", [&](const Field& file) {
        origin = file["prefix"].text();
        return Record{file["title"].message(), file["fingerprint"].text(), file["option"].text(),
                      readStack(file["stack"].required()), readRationale(file["rationale"])};
    });
    if (QFileInfo(origin).canonicalFilePath() != m_prefix) {
        throw badInput(
            Message::tr(
                "This environment was made at %1, and conda environments do not work once moved or copied. Move it back, or install it anew.")
                .arg(origin));
    }
    return stored;
}

void Environment::saveRecord(const Record& record) const {
    QFile::remove(lockPath());
    writeRecord(record);
}

void Environment::amend(const Stack& stack, const Lock& lock) const {
    Record amended = record();
    amended.stack = stack;
    saveLock(lock);
    writeRecord(amended);
}

void Environment::writeRecord(const Record& record) const {
    const Json file{{"schema", schemaVersion},
                    {"prefix", m_prefix},
                    {"title", toJson(record.title)},
                    {"fingerprint", record.fingerprint},
                    {"option", record.option},
                    {"stack", toJson(record.stack)},
                    {"rationale", toJson(record.rationale)}};
    writeFile(stateFolder() + "/record.json", jsonText(file));
    rememberPrefix(m_prefix);
}

bool Environment::hasLock() const {
    return QFileInfo::exists(lockPath());
}

Lock Environment::lock() const {
    return readStateFile(*this, "lock.json", readLock);
}

void Environment::saveLock(const Lock& lock) const {
    writeFile(lockPath(), jsonText(toJson(lock)));
}

bool Environment::isInstalled() const {
    return QFileInfo::exists(activatePath());
}

void Environment::requireInstalled() const {
    record();
    if (!isInstalled()) {
        throw badInput(Message::tr("The install at %1 is not finished. Resume it with: %2")
                           .arg(m_prefix)
                           .arg(shellJoin({"repro-wizard", "install", "--prefix", m_prefix})));
    }
}

Command Environment::command(const QStringList& words) const {
    // The shell reads only the activation script; the words reach exec as arguments.
    const QStringList launcher{"/bin/bash",    "--norc",
                               "-c",           R"(words=("${@:2}"); set -- "$1"; . "$1"; exec -- "${words[@]}")",
                               "repro-wizard", activatePath()};
    return {.words = words, .launcher = launcher, .environment = isolatedEnvironment()};
}

} // namespace rw
