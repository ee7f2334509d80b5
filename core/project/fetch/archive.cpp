#include "core/project/fetch/archive.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>
#include <optional>

namespace rw {
namespace {

using Handle = std::unique_ptr<archive, decltype(&archive_free)>;

bool leadsOutside(const QString& path) {
    const QString clean = QDir::cleanPath(path);
    return clean.startsWith('/') || clean == ".." || clean.startsWith("../");
}

/// An archive that is being read, with the limits that hold for it.
class ArchiveReader {
public:
    ArchiveReader(const QString& path, const Limits& limits)
        : m_path(path),
          m_allowedBytes(std::min(limits.unpackedBytes, std::max(gigabyte, QFileInfo(path).size() * limits.swelling))) {
        archive_read_support_format_zip(get());
        archive_read_support_format_tar(get());
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
            support(get());
        }
        check(archive_read_open_filename(get(), QFile::encodeName(path).constData(), megabyte));
    }

    archive* get() const { return m_in.get(); }

    /// Null at the end.
    archive_entry* next() const {
        archive_entry* entry = nullptr;
        if (check(archive_read_next_header(get(), &entry)) != ARCHIVE_EOF) {
            return entry;
        }
        // A tar archive ends with blocks of zeros. Without them it may have been cut between two entries.
        if ((archive_format(get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
            archive_filter_bytes(get(), 0) == archive_read_header_position(get())) {
            refuse(Message::tr("It is cut short. Download it again."));
        }
        return nullptr;
    }

    [[noreturn]] void refuse(const Message& why) const {
        throw badInput(Message::sentences({Message::tr("%1 was not unpacked.").arg(m_path), why}));
    }

    int check(int status) const {
        if (status >= ARCHIVE_WARN) {
            return status;
        }
        const QString said = QString::fromUtf8(archive_error_string(get()));
        refuse(
            (said.contains("compression method")
                 ? Message::tr(
                       "It is packed in a way that the wizard cannot read (%1). Unpack it yourself, and give the folder.")
                 : Message::tr("It is damaged, cut short or locked with a password (%1). Download it again."))
                .arg(said));
    }

    void count(qint64 bytes) {
        if (bytes > m_allowedBytes - m_bytes) {
            refuse(Message::tr("It unpacks to more than %1. Unpack it yourself, and give the folder.")
                       .arg(sizeText(m_allowedBytes)));
        }
        m_bytes += bytes;
    }

private:
    QString m_path;
    qint64 m_allowedBytes;
    qint64 m_bytes = 0;
    Handle m_in{archive_read_new(), archive_free};
};

/// Reads only the headers, so that an archive beyond the limits is refused before anything is written. Returns all the
/// names in a row.
QByteArray surveyNames(const QString& path, Operation* operation, const Limits& limits) {
    ArchiveReader reader(path, limits);
    QByteArray names;
    qint64 count = 0;
    while (archive_entry* entry = reader.next()) {
        operation->throwIfCancelled();
        if (++count > limits.entries) {
            reader.refuse(Message::tr("It has more than %1 files.").arg(limits.entries));
        }
        reader.count(archive_entry_size(entry));
        names.append(archive_entry_pathname(entry)).append('\n');
    }
    return names;
}

/// Windows writes names in its code page, and the archive does not say which. One must fit all the names.
const char* encodingOf(const QByteArray& names) {
    for (const char* encoding : {"UTF-8", "GB18030"}) {
        QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
        [[maybe_unused]] const QString text = decoder.decode(names);
        if (!decoder.hasError()) {
            return encoding;
        }
    }
    return "CP437";
}

class Unpacker {
public:
    Unpacker(const QString& path, const QString& folder, const char* encoding, Operation* operation,
             const Limits& limits)
        : m_in(path, limits), m_folder(QFileInfo(folder).canonicalFilePath()), m_operation(operation), m_limits(limits),
          m_names(encoding, QStringConverter::Flag::Stateless) {
        archive_write_disk_set_options(m_out.get(), ARCHIVE_EXTRACT_TIME | ARCHIVE_EXTRACT_SECURE_SYMLINKS |
                                                        ARCHIVE_EXTRACT_SECURE_NODOTDOT);
    }

    QList<Message> run() {
        qint64 count = 0;
        while (archive_entry* entry = m_in.next()) {
            if (++count % 500 == 0) {
                m_operation->say(Message::tr("Unpacking: %1 files").arg(count).text());
            }
            m_operation->throwIfCancelled();
            if (place(entry, decodedName(archive_entry_pathname(entry)))) {
                write(entry);
            }
        }
        checkWrite(archive_write_close(m_out.get()));
        return m_warnings;
    }

private:
    void checkWrite(la_ssize_t status) const {
        if (status < ARCHIVE_WARN) {
            throw Failure(Message::tr("Cannot write %1: %2")
                              .arg(m_folder)
                              .arg(QString::fromUtf8(archive_error_string(m_out.get()))));
        }
    }

    /// libarchive's "hdrcharset" option would do this, but it needs iconv, which conda-forge's build lacks.
    QString decodedName(const char* bytes) {
        return QString(m_names.decode(QByteArrayView(bytes))).replace('\\', '/'); // Windows' separator.
    }

    /// Points the entry into the folder. False if it is to be left out.
    bool place(archive_entry* entry, const QString& name) {
        const QString hardLink = decodedName(archive_entry_hardlink(entry));
        if (leadsOutside(name) || leadsOutside(hardLink)) {
            m_in.refuse(Message::tr("Its entry %1 points outside the archive's own folder.").arg(name));
        }
        if (name.count('/') > m_limits.depth) {
            m_in.refuse(Message::tr("Its folders are nested more than %1 deep.").arg(m_limits.depth));
        }
        const auto type = archive_entry_filetype(entry);
        const QString target = decodedName(archive_entry_symlink(entry));
        const bool isInnerLink =
            type == AE_IFLNK && !target.startsWith('/') && !leadsOutside(QFileInfo(name).path() + '/' + target);
        if (name.isEmpty() || (type != AE_IFREG && type != AE_IFDIR && !isInnerLink && hardLink.isEmpty())) {
            m_warnings.append(
                Message::tr("%1 was left out: it is a device, or a link that leads out of the project.").arg(name));
            return false;
        }
        archive_entry_copy_pathname(entry, QFile::encodeName(QDir::cleanPath(m_folder + '/' + name)).constData());
        if (!hardLink.isEmpty()) {
            archive_entry_copy_hardlink(entry,
                                        QFile::encodeName(QDir::cleanPath(m_folder + '/' + hardLink)).constData());
        }
        archive_entry_set_perm(entry, type == AE_IFDIR || (archive_entry_perm(entry) & 0100) != 0 ? 0755 : 0644);
        return !name.startsWith("__MACOSX/");
    }

    void write(archive_entry* entry) {
        checkWrite(archive_write_header(m_out.get(), entry));
        const void* block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        for (int status = 0; (status = archive_read_data_block(m_in.get(), &block, &size, &offset)) != ARCHIVE_EOF;) {
            m_in.check(status == ARCHIVE_WARN ? ARCHIVE_FAILED : status); // libarchive only warns of a bad checksum.
            m_in.count(static_cast<qint64>(size));                        // A header can understate it.
            m_operation->throwIfCancelled();
            const la_ssize_t written = archive_write_data_block(m_out.get(), block, size, offset);
            checkWrite(written < 0 ? ARCHIVE_FAILED : written); // It only warns of a full disk, too.
        }
        checkWrite(archive_write_finish_entry(m_out.get()));
    }

    ArchiveReader m_in;
    QString m_folder;
    Operation* m_operation;
    Limits m_limits;
    Handle m_out{archive_write_disk_new(), archive_free};
    QStringDecoder m_names;
    QList<Message> m_warnings;
};

} // namespace

bool hasArchiveName(const QString& path) {
    static const QRegularExpression suffix(R"(\.(zip|tar|tgz|tbz2?|txz|gz|bz2|xz|zst|rar|7z)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(suffix);
}

QList<Message> unpackArchive(const QString& path, const QString& folder, Operation* operation, const Limits& limits) {
    if (path.endsWith(".rar", Qt::CaseInsensitive) || path.endsWith(".7z", Qt::CaseInsensitive)) {
        throw badInput(
            Message::tr("%1 is neither a ZIP nor a tar archive. Unpack it yourself, and give the folder.").arg(path));
    }
    // libarchive converts names to the thread's locale, and would lose Chinese ones in plain "C".
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    const auto restore = qScopeGuard([&] {
        uselocale(before);
        if (utf8 != nullptr) {
            freelocale(utf8);
        }
    });
    const char* encoding = encodingOf(surveyNames(path, operation, limits));
    QList<Message> warnings = Unpacker(path, folder, encoding, operation, limits).run();
    if (qstrcmp(encoding, "UTF-8") != 0) {
        warnings.prepend(
            Message::tr("The file names in %1 are not UTF-8, and were read as %2.").arg(path).arg(QString(encoding)));
    }
    return warnings;
}

} // namespace rw
