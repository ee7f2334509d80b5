#include "core/tools/tensorflow_build/source_tree.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/tools/tensorflow_build/bazel_mirror.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

QString statesFolder() {
    return places::data() + "/source-trees";
}

/// Null if the source does not say.
Version statedVersion(const QString& folder) {
    static const QRegularExpression statement(R"(^(?:_|TF_)?VERSION = ['"]([1-9]\d*\.\d+\.\d+))",
                                              QRegularExpression::MultilineOption);
    for (const char* file : {"tools/pip_package/setup.py", "tf_version.bzl", "tensorflow.bzl"}) {
        const QString text = QString::fromUtf8(readIfPresent(folder + "/tensorflow/" + file));
        if (const auto match = statement.match(text); match.hasMatch()) {
            return Version(match.captured(1));
        }
    }
    return {};
}

bool acquire(QLockFile& lock) {
    lock.setStaleLockTime(0); // A build takes hours; only the death of its process frees the lock.
    return lock.tryLock() || lock.error() != QLockFile::LockFailedError;
}

} // namespace

void requirePlainPath(const QString& path) {
    static const QRegularExpression special(R"([\s'"$*?:;&|()\\])");
    if (path.contains(special)) {
        throw badInput(
            Message::tr(
                "TensorFlow's build scripts cannot handle the spaces or punctuation in %1. Use a plainer path; REPRO_WIZARD_HOME moves the wizard's own folders.")
                .arg(path));
    }
}

SourceTree::SourceTree(QString folder, const Version& release)
    : m_folder(std::move(folder)), m_state(statesFolder() + '/' + sha256(m_folder.toUtf8()).left(16)),
      m_lock(m_state + "/busy") {
    if (!QFileInfo(m_folder + "/configure").isFile() || !QDir(m_folder).exists("tensorflow/tools/pip_package")) {
        throw badInput(Message::tr("%1 is not TensorFlow's source: it lacks configure or tensorflow/tools/pip_package.")
                           .arg(m_folder));
    }
    if (const Version stated = statedVersion(m_folder); !stated.isNull() && stated != release) {
        throw badInput(Message::tr("%1 holds the source of TensorFlow %2, but the build is planned for %3.")
                           .arg(m_folder)
                           .arg(stated.text())
                           .arg(release.text()));
    }
    if (!QFileInfo(m_folder).isWritable()) {
        throw badInput(
            Message::tr(
                "You may not write to %1, and configure must. Copy it to a folder of your own; do not use sudo.")
                .arg(m_folder));
    }
    requirePlainPath(m_folder);
    makePrivateFolder(m_state);
    if (!acquire(m_lock)) {
        throw badInput(Message::tr("Another build is using %1. Wait for it to end, or cancel it.").arg(m_folder));
    }
    ChangeJournal{m_state + "/patch"}.undo();
}

SourceTree::~SourceTree() {
    try {
        if (!ChangeJournal{m_state + "/patch"}.undo().edits.isEmpty()) {
            QFile::setPermissions(m_folder, m_permissions);
        }
    } catch (const Failure& failure) {
        qWarning().noquote() << failure.message.text();
    }
}

qsizetype SourceTree::patchAddresses(const NetworkSettings& settings) const {
    const QList<FileEdit> edits = mirrorEdits(m_folder, settings);
    if (!edits.isEmpty() && std::ranges::any_of(prefixRules(settings), holdsSecret, &RewriteRule::to)) {
        makePrivateFolder(m_folder);
    }
    ChangeJournal{m_state + "/patch"}.apply({.edits = edits});
    return edits.size();
}

QByteArray SourceTree::stampFor(const QString& build) const {
    QByteArray written = build.toUtf8();
    for (const char* file : {"configure", "configure.py", ".tf_configure.bazelrc", "tools/bazel.rc"}) {
        written += '\0' + readIfPresent(m_folder + '/' + file);
    }
    return sha256(written).toUtf8();
}

bool SourceTree::isConfiguredFor(const QString& build) const {
    return readIfPresent(m_state + "/configured") == stampFor(build);
}

void SourceTree::markConfiguredFor(const QString& build) const {
    writeFile(m_state + "/configured", stampFor(build));
}

QStringList SourceTree::undoLeftPatches() {
    QStringList restored;
    for (const QFileInfo& state : QDir(statesFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QLockFile lock(state.filePath() + "/busy"); acquire(lock)) {
            std::ranges::transform(ChangeJournal{state.filePath() + "/patch"}.undo().edits,
                                   std::back_inserter(restored), &FileEdit::fullPath);
        }
    }
    return restored;
}

} // namespace rw
