#include "core/environment/install/twin.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QDateTime>
#include <QDirListing>
#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace rw {

std::optional<Environment> findTwin(const Environment& environment) {
    const Json wanted = toJson(environment.record().spec.portable());
    const QDateTime weekAgo = QDateTime::currentDateTime().addDays(-7);
    for (const Environment& other : Environment::known()) {
        try {
            // What was loosened or left out may be had by now, so such a lock is not passed on.
            if (other.isInstalled() && QFileInfo(other.lockPath()).lastModified() > weekAgo &&
                toJson(other.record().spec.portable()) == wanted && other.lock().notes.isEmpty()) {
                return other;
            }
        } catch (const Failure&) {
            continue;
        }
    }
    return std::nullopt;
}

void shareBytecode(const Prefix& twin, const Prefix& prefix) {
    // Python 2 keeps a module's bytecode beside it.
    static const QRegularExpression bytecode(R"(/(?:__pycache__/([^/.]+)\.cpython-\d+|([^/.]+))\.pyc\z)");
    using enum QDirListing::IteratorFlag;
    for (const auto& entry : QDirListing(twin.prefix() + "/lib", {"*.pyc"}, FilesOnly | Recursive)) {
        const QString path = entry.filePath().mid(twin.prefix().size());
        const auto match = bytecode.match(path);
        const QString source = path.left(match.capturedStart()) + '/' + match.captured(1) + match.captured(2) + ".py";
        if (match.hasMatch() && QFileInfo::exists(prefix.prefix() + source) &&
            readIfPresent(prefix.prefix() + source) == readIfPresent(twin.prefix() + source)) {
            const std::filesystem::path link = QFileInfo(prefix.prefix() + path).filesystemFilePath();
            std::error_code ignored; // What is not linked, Python compiles.
            std::filesystem::create_directory(link.parent_path(), ignored);
            std::filesystem::create_hard_link(entry.fileInfo().filesystemFilePath(), link, ignored);
        }
    }
}

} // namespace rw
