#include "core/remote/program_archive.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"

#include <QDir>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>
#include <utime.h>

namespace rw {
namespace {

const QString toolsFolder = "libexec/repro-wizard/";

/// By the name that they are loaded under. Every server has glibc's own.
QMap<QString, QString> librariesOf(const QStringList& programs) {
    static const QRegularExpression row(R"(^\s*(\S+) => (/.*) \(0x)", QRegularExpression::MultilineOption);
    static const QRegularExpression glibc(R"(\Alib(c|m|dl|rt|pthread|resolv|util)\.so)");
    QProcess ldd;
    ldd.start("ldd", programs);
    if (!ldd.waitForFinished() || ldd.exitCode() != 0) {
        throw Failure(Message::tr("Cannot start %1: %2").arg("ldd").arg(ldd.errorString()));
    }
    QMap<QString, QString> libraries;
    for (const auto& match : row.globalMatch(QString::fromUtf8(ldd.readAllStandardOutput()))) {
        if (!match.captured(1).contains(glibc)) {
            libraries.insert(toolsFolder + "lib/" + match.captured(1), match.captured(2));
        }
    }
    return libraries;
}

/// The file here for each name in the archive.
QMap<QString, QString> filesToCarry() {
    const QString tls = "/tls/libqopensslbackend.so";
    const QString plugin = QLibraryInfo::path(QLibraryInfo::PluginsPath) + tls;
    QMap<QString, QString> files = librariesOf({places::program(), plugin});
    files.insert({{"bin/repro-wizard", places::program()}, {toolsFolder + "lib/qt6/plugins" + tls, plugin}});
    for (const QFileInfo& tool : QFileInfo(places::tool("uv")).dir().entryInfoList(QDir::Files)) {
        files.insert(toolsFolder + tool.fileName(), tool.filePath());
    }
    return files;
}

} // namespace

QString programStamp() {
    const QFileInfo program(places::program());
    return sha256(QByteArray::number(program.size()) + ' ' +
                  QByteArray::number(program.lastModified().toSecsSinceEpoch()))
        .left(12);
}

QByteArray programArchive() {
    QByteArray bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_gnutar(writer.get());
    archive_write_add_filter_gzip(writer.get());
    archive_write_set_options(writer.get(), "gzip:compression-level=1");
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* target, const void* block, size_t length) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(block), static_cast<qsizetype>(length));
        return static_cast<la_ssize_t>(length);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    const auto add = [&](const QString& name, const QByteArray& contents, const char* link) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), qUtf8Printable(name));
        archive_entry_set_mode(entry.get(), (link == nullptr ? AE_IFREG : AE_IFLNK) | 0755);
        archive_entry_set_symlink(entry.get(), link);
        archive_entry_set_size(entry.get(), contents.size());
        archive_entry_set_mtime(entry.get(), QFileInfo(places::program()).lastModified().toSecsSinceEpoch(), 0);
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), contents.constData(), static_cast<size_t>(contents.size()));
    };
    const QMap<QString, QString> files = filesToCarry();
    for (const auto& [name, path] : files.asKeyValueRange()) {
        add(name, readIfPresent(path), nullptr);
    }
    add("libexec/lib", {}, "repro-wizard/lib"); // Where the uv of a built checkout looks.
    if (archive_write_close(writer.get()) != ARCHIVE_OK) {
        throw Failure(Message::verbatim(archive_error_string(writer.get())));
    }
    return bytes;
}

void discardUnusedPrograms() {
    constexpr qint64 daysKept = 30;
    const QFileInfo own(absolutePath(places::program() + "/../.."));
    if (own.dir() != QDir(places::data() + "/programs")) {
        return;
    }
    utime(QFile::encodeName(own.filePath()), nullptr);
    for (const QFileInfo& other : own.dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (other != own && other.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept) {
            QDir(other.filePath()).removeRecursively();
        }
    }
}

} // namespace rw
