#include "core/backend/serving.h"

#include "core/backend/served_methods.h"
#include "core/base/block_on.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/environment/runs/node_task.h"
#include "core/environment/verify/verifier.h"
#include "core/model/job_events.h"
#include "core/remote/askpass.h"
#include "core/remote/program_archive.h"
#include "core/remote/session.h"
#include "core/run/attempt.h"
#include "core/system/machine/detect.h"

#include <QCoreApplication>

namespace rw {
namespace {

/// sshd reads no profile for a command, and that is where a cluster puts sbatch on the PATH. A profile can take
/// seconds, so it is read once for each login.
void takeOverLoginVariables(bool isNewLogin) {
    const QString kept = socketFolder() + "/login-" + sha256(qgetenv("HOME") + qgetenv("PATH")).left(16);
    if (isNewLogin || !QFileInfo::exists(kept)) {
        Operation operation;
        const Command profile{.words = {"bash", "-lc", R"(printf '\n%s\n%s' "$PATH" "$SLURM_CONF")"},
                              .timeLimit = std::chrono::seconds(10),
                              .capturesOutput = true};
        const ProcessResult result = blockOn(runCommand(profile, &operation));
        const QString lines = QString::fromUtf8(result.succeeded() ? result.output : QByteArray());
        writeFile(kept, lines.section('\n', -2).toUtf8());
    }
    const QStringList values = QString::fromUtf8(readIfPresent(kept)).split('\n');
    QStringList path =
        (qEnvironmentVariable("PATH") + ':' + values.first()).split(':').filter(QRegularExpression("^/"));
    path.removeDuplicates();
    qputenv("PATH", path.join(':').toUtf8());
    if (!values.value(1).isEmpty() && !qEnvironmentVariableIsSet("SLURM_CONF")) {
        qputenv("SLURM_CONF", values[1].toUtf8());
    }
}

int runSession(int listener, bool isNewLogin) {
    int none = 0;
    const QCoreApplication application(none, nullptr);
    try {
        takeOverLoginVariables(isNewLogin);
    } catch (const Failure&) {
        qWarning("The login's PATH could not be read."); // On a full disk, the work itself will say so.
    }
    discardUnusedPrograms();
    std::optional<ServedMethods> methods;
    Session session(listener, [&](const QByteArrayList& catalogs) -> Session::Dispatch {
        return [&methods, catalogs](const QString& method, const Field& arguments, Operation* operation) {
            return (methods ? *methods : methods.emplace(catalogs)).call(method, arguments, operation);
        };
    });
    return QCoreApplication::exec();
}

QCoro::Task<Json> workOnNode(const NodeTask& task, Operation* operation) {
    const std::chrono::seconds limit(task.seconds);
    if (task.purpose == RunPurpose::Detection) {
        return asJson(detectMachine({}, places::namedEnvironments(), operation));
    }
    const Environment environment = Environment::at(task.prefix);
    return task.purpose == RunPurpose::Checks
               ? asJson(verifyEnvironment(environment, operation, limit))
               : asJson(attemptTraining({environment, task.project, task.command, task.folder, limit}, operation));
}

} // namespace

std::optional<int> serveAnotherWizard(const QStringList& words) {
    if (words.size() == 3 && words.first() == "--serve") {
        return joinSession(words[1], words[2] == "again",
                           [&](int listener) { return runSession(listener, words[2] == "login"); });
    }
    if (words.size() == 2 && words.first() == "--on-node") {
        int none = 0;
        const QCoreApplication application(none, nullptr);
        return answerFromNode(words[1], workOnNode);
    }
    return words.size() == 1 ? answerForSsh(words.first()) : std::nullopt;
}

} // namespace rw
