// libgit2 has no Git LFS, so this speaks its batch API with the "basic" transfer.
#include "core/project/fetch/large_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/reachable_hosts.h"
#include "core/network/http_client.h"
#include "core/network/settings_file.h"
#include "core/project/fetch/git_settings.h"

#include <QRegularExpression>
#include <QTemporaryFile>

#include <filesystem>

namespace rw {
namespace {

struct LfsPointer {
    QString path;
    QString id;
    qint64 size = 0;
};

QList<LfsPointer> pointersIn(git_repository* repository, const QString& folder) {
    static const QRegularExpression form(R"(\Aversion \S+/spec/v1\noid sha256:([0-9a-f]{64})\nsize (\d+)\n)");
    QList<LfsPointer> pointers;
    const auto index = git::make(git_index_free, git_repository_index, repository);
    for (size_t at = 0; index != nullptr && at < git_index_entrycount(index.get()); ++at) {
        const char* path = git_index_get_byindex(index.get(), at)->path;
        const QFileInfo file(folder + path);
        if (isLargeFile(repository, path) && !file.isSymLink() && file.size() < 1024) {
            if (const auto match = form.match(readIfPresent(file.filePath())); match.hasMatch()) {
                pointers.append({path, match.captured(1), match.captured(2).toLongLong()});
            }
        }
    }
    return pointers;
}

class LfsServer {
public:
    LfsServer(const QString& url, Operation* operation) : m_url(url), m_client(networkOf(operation), operation) {}

    void download(const LfsPointer& pointer, QFile& into) {
        if (m_url.isLocalFile()) {
            const QString stored = "/lfs/objects/" + pointer.id.left(2) + '/' + pointer.id.mid(2, 2) + '/' + pointer.id;
            const QString top = m_url.toLocalFile();
            std::error_code checkedByHash;
            std::filesystem::copy_file(
                (QFileInfo::exists(top + stored) ? top + stored : top + "/.git" + stored).toStdString(),
                into.filesystemFileName(), std::filesystem::copy_options::overwrite_existing, checkedByHash);
            return;
        }
        const Field object =
            Field::foreign(askFor(pointer), pointer.path)["objects"].items().value(0, Field::foreign({}, pointer.path));
        const Field action = object["actions"]["download"];
        const QString address = action["href"].textOr();
        if (!address.startsWith("http") || !ReachableHosts::fromEnvironment().allows(address)) {
            throw Failure(Message::verbatim(object["error"]["message"].textOr()));
        }
        m_client.send(
            {.url = address, .headers = action["header"].textMap(), .mostBytes = pointer.size, .sink = &into});
    }

private:
    QByteArray askFor(const LfsPointer& pointer) {
        const QString type = "application/vnd.git-lfs+json";
        const QString base = m_url.toString(QUrl::RemoveUserInfo);
        const Json wanted{{"operation", "download"},
                          {"transfers", {"basic"}},
                          {"objects", Json::array({{{"oid", pointer.id}, {"size", pointer.size}}})}};
        HttpRequest request{base + (base.endsWith(".git") ? "" : ".git") + "/info/lfs/objects/batch",
                            {{"Accept", type}, {"Content-Type", type}},
                            QByteArray::fromStdString(wanted.dump()),
                            megabyte};
        const auto login = m_url.password().isEmpty() ? storedGitLogin(m_url.toString())
                                                      : GitLogin{m_url.userName().toUtf8(), m_url.password().toUtf8()};
        if (login) {
            request.headers["Authorization"] = "Basic " + (login->user + ':' + login->password).toBase64();
        }
        return m_client.send(request).body;
    }

    QUrl m_url;
    HttpClient m_client;
};

} // namespace

bool isLargeFile(git_repository* repository, const char* path) {
    const char* filter = nullptr;
    return git_attr_get(&filter, repository, 0, path, "filter") == 0 && GIT_ATTR_HAS_VALUE(filter) &&
           qstrcmp(filter, "lfs") == 0;
}

void fetchLargeFiles(git_repository* repository, const QString& url, Operation* operation) {
    const QString folder = QFile::decodeName(git_repository_workdir(repository));
    const QList<LfsPointer> pointers =
        qEnvironmentVariableIntValue("GIT_LFS_SKIP_SMUDGE") == 1 ? QList<LfsPointer>() : pointersIn(repository, folder);
    if (pointers.isEmpty()) {
        return;
    }
    LfsServer server(url, operation);
    for (const LfsPointer& pointer : pointers) {
        operation->say(Message::tr("Downloading %1 (%2)").arg(pointer.path).arg(sizeText(pointer.size)).text());
        const QString path = folder + pointer.path;
        QTemporaryFile part(path);
        Message why;
        try {
            if (part.open()) {
                server.download(pointer, part);
            }
        } catch (const Failure& failure) {
            operation->throwIfCancelled();
            why = failure.message;
        }
        if (!part.flush() || fileSha256(part.fileName()) != pointer.id ||
            !part.setPermissions(QFile::permissions(path)) || !part.renameOverwrite(path)) {
            throw Failure(Message::sentences(
                {Message::tr("%1 is stored with Git LFS, and could not be fetched.").arg(pointer.path), why,
                 Message::tr(
                     "To go on without such files, download the project as a ZIP, or set GIT_LFS_SKIP_SMUDGE=1.")}));
        }
        part.setAutoRemove(false);
    }
}

} // namespace rw
