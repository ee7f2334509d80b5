#include "core/system/process/project_view.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/system/process/in_background.h"

#include <QDir>

#include <sys/statvfs.h>

namespace rw {
namespace {

namespace fs = std::filesystem;

/// Compiled extensions are loaded from a view, which some machines forbid in their temporary folder.
QString folderForViews() {
    struct statvfs disk{};
    const bool isUsable = statvfs(qUtf8Printable(QDir::tempPath()), &disk) == 0 && (disk.f_flag & ST_NOEXEC) == 0;
    const QString folder = isUsable ? QDir::tempPath() : places::cache();
    makeFolder(folder);
    return QFileInfo(folder).canonicalFilePath();
}

/// Also the folders without write permission, which an overlay leaves. It follows no link.
void removeViewFolder(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(fs::symlink_status(folder, error))) {
        fs::permissions(folder, fs::perms::owner_all, error);
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
            removeViewFolder(entry.path());
        }
    }
    fs::remove(folder, error);
}

Failure viewFailure(const fs::filesystem_error& error) {
    const fs::path& path = error.path2().empty() ? error.path1() : error.path2();
    return Failure(Message::tr("Cannot write %1: %2")
                       .arg(QString::fromStdString(path))
                       .arg(QString::fromStdString(error.code().message())));
}

} // namespace

ProjectView::ProjectView(QString project, QStringList writable)
    : m_project(std::move(project)), m_writable(std::move(writable)), m_scratch(folderForViews() + "/rw-view-XXXXXX") {
    if (!m_scratch.isValid()) {
        throw Failure(
            Message::tr("Cannot create the folder %1: %2").arg(folderForViews()).arg(m_scratch.errorString()));
    }
    m_writable.prepend(m_scratch.path());
    makeFolder(m_scratch.filePath("tmp"));
}

ProjectView::~ProjectView() {
    removeViewFolder(m_scratch.path().toStdString());
}

QCoro::Task<> ProjectView::open(Operation* operation, QList<Way> ways) {
    if (!QFileInfo::exists(m_project)) {
        throw Failure(Message::tr("The project is no longer at %1.").arg(m_project));
    }
    try {
        const auto measure = [this] { return measureProject(m_project, m_writable); };
        m_extent = co_await inBackground(measure);
        // In a user namespace, an overlay cannot write in a folder of another owner or group.
        if (m_extent.hasOtherOwners && ways.startsWith(Way::Overlay) && ways.contains(Way::Mirror)) {
            ways.swapItemsAt(0, ways.indexOf(Way::Mirror));
        }
        for (const Way way : std::as_const(ways)) {
            m_way = way;
            bool works = m_extent.isSmall;
            if (way != Way::Copy) {
                const Command attempt{.words = confinement(), .timeLimit = std::chrono::minutes(1)};
                works = (co_await runCommand(attempt, operation)).succeeded();
            }
            if (works && way != Way::Overlay) {
                const auto mirror = [this] {
                    removeViewFolder(tree().toStdString());
                    mirrorProject(m_extent, tree().toStdString(), m_way == Way::Mirror);
                    return true;
                };
                co_await inBackground(mirror);
            }
            if (works) {
                co_return;
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw viewFailure(error);
    }
    throw Failure(Message::tr(
        "The project's code was not run, because it could change your files: this system offers neither an overlay nor Landlock to protect them, and the project is too large to copy."));
}

QString ProjectView::tree() const {
    return m_scratch.filePath("view");
}

QStringList ProjectView::confinement() const {
    QStringList words{places::tool("confine"), m_way == Way::Overlay ? "overlay" : "landlock", m_scratch.path()};
    for (const fs::path& root : m_extent.roots) {
        words += {"--guard", QString::fromStdString(root)};
    }
    for (const fs::path& folder : m_extent.writable) {
        words += {"--writable", QString::fromStdString(folder)};
    }
    return words << "--";
}

Command ProjectView::wrap(Command command) const {
    if (m_way != Way::Copy) {
        command.launcher = confinement() + command.launcher;
    }
    if (m_way != Way::Overlay) {
        command.folder = pathOf(command.folder);
        for (QString& word : command.words) {
            word = pathOf(word);
        }
        command.environment.insert("REPRO_WIZARD_VIEW", tree());
        // Landlock allows no new file in a folder above the project, which the usual one may be.
        command.environment.insert("TMPDIR", m_scratch.filePath("tmp"));
    }
    return command;
}

QString ProjectView::pathOf(const QString& path) const {
    if (m_way == Way::Overlay || !path.startsWith('/')) {
        return path;
    }
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path.toStdString(), error);
    return m_extent.holds(real) ? tree() + QString::fromStdString(real) : path;
}

QString ProjectView::withRealPaths(QString text) const {
    return text.remove(tree());
}

void ProjectView::putRealPathsIn(const QString& folder) const {
    if (m_way == Way::Overlay) {
        return;
    }
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        if (QByteArray text = smallText(file.filesystemFilePath()); text.contains(tree().toUtf8())) {
            writeFile(file.filePath(), text.replace(tree().toUtf8(), ""));
        }
    }
}

QStringList ProjectView::keepNewFiles() const {
    QStringList outdated;
    try {
        for (const fs::path& root : m_extent.roots) {
            keepIfNew(root, outdated);
        }
    } catch (const fs::filesystem_error& error) {
        throw viewFailure(error);
    }
    return outdated;
}

void ProjectView::keepIfNew(const fs::path& real, QStringList& outdated) const {
    const fs::path seen = tree().toStdString() + real.string();
    const fs::file_status made = fs::symlink_status(seen);
    const fs::file_status before = fs::symlink_status(real);
    if (fs::is_directory(made) && real.filename() != "__pycache__" && real.filename() != ".git") {
        if (fs::is_directory(before) || (!fs::exists(before) && fs::create_directory(real))) {
            for (const fs::directory_entry& entry : fs::directory_iterator(seen)) {
                keepIfNew(real / entry.path().filename(), outdated);
            }
        }
    } else if (fs::exists(before)) {
        if (fs::is_regular_file(made) && fs::is_regular_file(before) &&
            fs::last_write_time(seen) > fs::last_write_time(real)) {
            outdated.append(QString::fromStdString(real));
        }
    } else if (fs::is_symlink(made)) {
        fs::create_symlink(withRealPaths(QString::fromStdString(fs::read_symlink(seen))).toStdString(), real);
    } else if (fs::is_regular_file(made)) {
        if (QByteArray text = smallText(seen); text.contains(tree().toUtf8())) {
            writeFile(QString::fromStdString(real), text.replace(tree().toUtf8(), ""));
            fs::permissions(real, made.permissions());
        } else {
            fs::copy_file(seen, real);
        }
        fs::last_write_time(real, fs::last_write_time(seen));
    }
}

} // namespace rw
