#include "core/environment/install/pack_file.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>

#include <archive.h>
#include <archive_entry.h>

namespace rw {
namespace {

const QString lockEntry = "repro-wizard.lock.json";
const QString listEntry = "files.json";
constexpr qint64 packChunk = 4 * megabyte;

using ArchiveHandle = std::unique_ptr<archive, decltype(&archive_free)>;

class PackWriter {
public:
    PackWriter(const QString& path, Operation* operation) : m_file(path), m_operation(operation) {
        makeFolder(QFileInfo(path).absolutePath());
        if (!m_file.open(QIODevice::WriteOnly)) {
            fail(m_file.errorString());
        }
        archive_write_set_format_pax_restricted(m_out.get());
        check(archive_write_open_fd(m_out.get(), m_file.handle()));
    }

    void add(const QString& name, const QByteArray& contents) {
        begin(name, contents.size());
        check(archive_write_data(m_out.get(), contents.constData(), contents.size()));
    }

    void add(const QString& name, QFile& source) {
        begin(name, source.size());
        while (!source.atEnd()) {
            m_operation->throwIfCancelled();
            const QByteArray chunk = source.read(packChunk);
            if (chunk.isEmpty()) {
                fail(source.errorString());
            }
            check(archive_write_data(m_out.get(), chunk.constData(), chunk.size()));
        }
    }

    void commit() {
        check(archive_write_close(m_out.get()));
        if (!m_file.commit()) {
            fail(m_file.errorString());
        }
    }

private:
    [[noreturn]] void fail(const QString& why) const {
        throw Failure(Message::tr("Cannot write %1: %2").arg(m_file.fileName()).arg(why));
    }

    void check(la_ssize_t status) const {
        if (status < 0) {
            fail(qt_error_string(archive_errno(m_out.get())));
        }
    }

    void begin(const QString& name, qint64 size) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.toUtf8().constData());
        archive_entry_set_size(entry.get(), size);
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        check(archive_write_header(m_out.get(), entry.get()));
    }

    QSaveFile m_file;
    Operation* m_operation;
    ArchiveHandle m_out{archive_write_new(), archive_free};
};

class PackReader {
public:
    explicit PackReader(const QString& path) : m_path(path) {
        if (!QFileInfo(path).isFile()) {
            throw badInput(Message::tr("There is no file %1.").arg(path));
        }
        archive_read_support_format_tar(m_in.get());
        check(archive_read_open_filename(m_in.get(), QFile::encodeName(path).constData(), megabyte));
        m_lock = parseLockFile(smallEntry(lockEntry), path);
        m_files = Field::parse(smallEntry(listEntry), path)["files"].required().list([](const Field& file) {
            return std::pair(
                file["name"].textMatching(R"((conda|wheels)/\w[\w.+!-]*)", Message::tr("a package's file name")),
                file["sha256"].text());
        });
        refuseUnlistedWheels();
    }

    const LockFile& lock() const { return m_lock; }

    void skim() {
        for (const auto& file : std::as_const(m_files)) {
            seek(file.first);
        }
        archive_entry* entry = nullptr;
        check(archive_read_next_header(m_in.get(), &entry));
    }

    void extract(const QString& folder, Operation* operation) {
        for (const auto& [name, expected] : std::as_const(m_files)) {
            seek(name);
            operation->say(Message::tr("Checking %1").arg(name).text());
            QFile copy(folder + '/' + name);
            if (!folder.isEmpty()) {
                makeFolder(QFileInfo(copy).path());
                checkWritten(copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered), copy);
            }
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (QByteArray chunk = read(); !chunk.isEmpty(); chunk = read()) {
                operation->throwIfCancelled();
                hash.addData(chunk);
                checkWritten(!copy.isOpen() || copy.write(chunk) == chunk.size(), copy);
            }
            if (hash.result().toHex() != expected) {
                refuse(Message::tr("%1 does not match its checksum").arg(name));
            }
        }
    }

private:
    [[noreturn]] void refuse(const Message& why) const {
        throw badInput(Message::tr("The pack %1 is damaged or cut short (%2). Copy it again.").arg(m_path).arg(why));
    }

    /// An addition's wheel can have another name than the addition, so each vouches for one wheel of any name.
    void refuseUnlistedWheels() const {
        Lock lock = m_lock.lock;
        qsizetype spare = 0;
        for (const Addition& addition : m_lock.spec.packages.additions) {
            lock.additions.append({.name = addition.name, .brought = addition.brings});
            spare += addition.obstacle.isEmpty() ? 1 : 0;
        }
        QMap<QString, Version> listed = lock.pythonPackages();
        for (const auto& [name, hash] : m_files) {
            const QStringList parts = name.section('/', 1).split('-');
            if (name.startsWith("wheels/") &&
                listed.take(normalisedName(parts.first())).withoutLocal() != Version(parts.value(1)).withoutLocal() &&
                --spare < 0) {
                throw badInput(
                    Message::tr("The pack %1 holds %2, which its lock does not name, so it is not installed.")
                        .arg(m_path)
                        .arg(name));
            }
        }
    }

    static void checkWritten(bool succeeded, const QFile& file) {
        if (!succeeded) {
            throw Failure(Message::tr("Cannot write %1: %2").arg(file.fileName()).arg(file.errorString()));
        }
    }

    la_ssize_t check(la_ssize_t status) const {
        if (status < 0) {
            refuse(Message::verbatim(QString::fromUtf8(archive_error_string(m_in.get()))));
        }
        return status;
    }

    void seek(const QString& name) {
        archive_entry* entry = nullptr;
        if (check(archive_read_next_header(m_in.get(), &entry)) == ARCHIVE_EOF ||
            QString::fromUtf8(archive_entry_pathname(entry)) != name) {
            refuse(Message::tr("%1 is missing").arg(name));
        }
    }

    QByteArray read() {
        QByteArray chunk(packChunk, Qt::Uninitialized);
        chunk.truncate(check(archive_read_data(m_in.get(), chunk.data(), chunk.size())));
        return chunk;
    }

    QByteArray smallEntry(const QString& name) {
        seek(name);
        return read();
    }

    QString m_path;
    ArchiveHandle m_in{archive_read_new(), archive_free};
    LockFile m_lock;
    QList<std::pair<QString, QString>> m_files;
};

} // namespace

bool isPack(const QString& path) {
    QFile file(path);
    // A tar archive begins with the name of its first entry.
    return QFileInfo(path).isFile() &&
           (path.endsWith(".pack.tar") ||
            (file.open(QIODevice::ReadOnly) && file.read(lockEntry.size() + 1) == lockEntry.toUtf8() + '\0'));
}

void writePack(const QString& path, const LockFile& lock, const QMap<QString, QString>& files, Operation* operation) {
    Json list = Json::array();
    for (const auto& [name, source] : files.asKeyValueRange()) {
        operation->throwIfCancelled();
        list.push_back({{"name", name}, {"sha256", fileSha256(source)}});
    }
    PackWriter writer(path, operation);
    writer.add(lockEntry, lockFileText(lock));
    writer.add(listEntry, jsonText({{"schema", schemaVersion}, {"files", list}}));
    for (const auto& [name, source] : files.asKeyValueRange()) {
        operation->say(Message::tr("Packing %1").arg(name).text());
        QFile file(source);
        if (!file.open(QIODevice::ReadOnly)) {
            throw Failure(Message::tr("Cannot read %1: %2").arg(source).arg(file.errorString()));
        }
        writer.add(name, file);
    }
    writer.commit();
}

LockFile openPack(const QString& path) {
    PackReader reader(path);
    reader.skim();
    LockFile lock = reader.lock();
    lock.spec.local.pack = path;
    return lock;
}

void readPack(const QString& path, const QString& folder, Operation* operation) {
    PackReader(path).extract(folder, operation);
}

} // namespace rw
