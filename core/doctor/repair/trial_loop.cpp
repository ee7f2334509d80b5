#include "core/doctor/repair/trial_loop.h"

#include "core/base/files.h"
#include "core/doctor/diagnose/diagnosis_context.h"
#include "core/doctor/repair/repair_loop.h"
#include "core/doctor/repair/run_findings.h"
#include "core/environment/pending_port.h"
#include "core/environment/prefix_claim.h"
#include "core/patch/source_edits.h"
#include "core/project/scan/code_use.h"
#include "core/project/scan/entries.h"
#include "core/run/attempt.h"
#include "core/run/data_links.h"
#include "core/run/data_sources.h"
#include "core/run/last_trial.h"
#include "core/run/missing_data.h"
#include "core/system/process/in_background.h"

#include <QDir>

namespace rw {

namespace {

constexpr std::chrono::seconds usualTrialLimit(300);

/// The environment's own project if `folder` lies in it, else the folder's git checkout, else the folder.
QString projectAround(const QString& folder, const Spec& spec) {
    QString own = QFileInfo(spec.local.code.folder).canonicalFilePath();
    if (!own.isEmpty() && (folder + '/').startsWith(own + '/')) {
        return own;
    }
    for (QDir above(folder); !(QDir::homePath() + '/').startsWith(above.path() + '/') && !above.isRoot();
         above.cdUp()) {
        const bool hasEditedFile = !spec.projectEdits.isEmpty() && above.exists(spec.projectEdits.first().file);
        if (above.exists(".git") || hasEditedFile) {
            return above.path();
        }
    }
    return folder;
}

class TrialLoop {
public:
    TrialLoop(TrialRequest request, const Catalog* catalog, Operation* operation)
        : m_request(std::move(request)), m_catalog(catalog), m_operation(operation),
          m_input{.environment = Environment::at(m_request.origin.prefix),
                  .limit = m_request.seconds > 0 ? std::chrono::seconds(m_request.seconds) : usualTrialLimit} {}

    QCoro::Task<Trial> run() {
        const Environment& environment = m_input.environment;
        environment.requireInstalled();
        co_await chooseCommand();
        m_operation->logTo(environment.logPath());
        co_await offerEditsOfLock();
        co_await offerPort();

        RepairRequest repairs{.origin = m_request.origin, .folder = m_input.project};
        repairs.diagnoses = co_await attempt();
        const RunAgain again = [this] { return attempt(); };
        const RepairHistory history = co_await repairUntilItRuns(repairs, m_catalog, m_operation, again);
        m_trial.repairs = m_repairs + history.applied;
        m_trial.failures = m_failures + history.failures;
        m_trial.logPath = environment.logPath();
        if (auto& missing = m_trial.missing) {
            if (missing->path.startsWith(m_input.project + '/')) {
                missing->path.remove(0, m_input.project.size() + 1);
            }
            const auto search = [&] { return whereToGet(missing->path, m_input.project, m_operation); };
            missing->evidence = co_await inBackground(search);
        }
        saveLastTrial(environment, m_trial);
        co_return m_trial;
    }

private:
    QCoro::Task<> chooseCommand() {
        const Spec spec = m_input.environment.record().spec;
        Entry entry{m_request.command, m_request.folder.isEmpty() ? spec.local.code.folder : m_request.folder};
        if (entry.command.isEmpty()) {
            const QList<Entry> entries = co_await entriesOf(m_input.environment, m_request.folder, m_operation);
            if (entries.isEmpty()) {
                throw badInput(
                    Message::tr("The wizard found no way to start this code. Give its folder and its command."));
            }
            entry = entries.first();
        }
        if (!entry.blanks.isEmpty()) {
            throw badInput(
                Message::tr("The command needs a value from you in place of %1. Fill it in: %2")
                    .arg(entry.blanks.first().placeholder)
                    .arg(shellJoin({"cd", entry.folder}) + " && " +
                         shellJoin(QStringList{"repro-wizard", "try", "--prefix", m_input.environment.prefix(), "--"} +
                                   entry.command)));
        }
        for (const QString& folder : {entry.folder, m_request.data}) {
            if (!folder.isEmpty() && !QFileInfo(absolutePath(folder)).isDir()) {
                throw badInput(Message::tr("There is no folder %1.").arg(folder));
            }
        }
        m_input.command = entry.command;
        m_input.folder = QFileInfo(absolutePath(entry.folder)).canonicalFilePath();
        m_input.project = projectAround(m_input.folder, spec);
        openProject(m_input.project, {}, m_operation); // It refuses the home folder and those above it.
    }

    /// Changes the project if the user agrees.
    QCoro::Task<bool> offer(ChangeSet changes, Finding finding) {
        const Question question{Consent::ChangeProject, Message::tr("Apply it?"), finding.cause,
                                decodeText(changes.diff())};
        if (changes.edits.isEmpty()) {
            co_return false;
        }
        const bool agrees = co_await m_operation->ask(question);
        if (agrees) {
            const PrefixClaim claim(m_input.environment);
            m_input.environment.journal(changes.kind).apply(changes);
            m_repairs.append({finding, question.difference, changes.edits.first().fullPath()});
        }
        co_return agrees;
    }

    QCoro::Task<> offerEditsOfLock() {
        const Finding finding{.cause = Message::tr("The environment came with patches for the project's code.")};
        ChangeSet changes;
        try {
            changes = pendingSourceEdits(m_input.environment.record().spec.projectEdits, m_input.project);
        } catch (const Failure& failure) {
            m_failures.append(failure.message);
        }
        co_await offer(changes, finding);
    }

    QCoro::Task<> offerPort() {
        const Spec spec = m_input.environment.record().spec;
        // The plan's rules are for the code that it read, and say nothing of another project.
        if (spec.portRules.isEmpty() || m_input.project != QFileInfo(spec.local.code.folder).canonicalFilePath()) {
            co_return;
        }
        const Finding finding{
            .cause = Message::tr(
                "The code was written for older releases. This port keeps what it computes, and each change says why.")};
        ChangeSet changes;
        try {
            changes = co_await pendingPort(m_input.environment, m_input.project, m_operation);
        } catch (const Failure& failure) {
            m_operation->throwIfCancelled();
            m_failures.append(failure.message);
        }
        if (!changes.leftToDo.isEmpty()) {
            m_failures.append(Message::tr("These files could not be read as Python, so they were not converted: %1")
                                  .arg(changes.leftToDo.join(", ")));
        }
        co_await offer(changes, finding);
    }

    /// Puts the student's folder where the data was looked for: into the command if it names that place, else by links.
    QCoro::Task<bool> supplyData(QString missing) {
        const QString data = absolutePath(std::exchange(m_request.data, {}));
        for (QString& word : m_input.command) {
            const QString value = word.section('=', -1);
            if (value.startsWith('/') && !QFileInfo::exists(value) &&
                (missing + '/').startsWith(QDir::cleanPath(value) + '/')) {
                word = word.chopped(value.size()) +
                       (value.section('/', -1).contains('.') ? data + '/' + value.section('/', -1) : data);
                co_return true;
            }
        }
        const Finding finding{.cause = Message::tr("A link in the project can lead to your data. Nothing is copied.")};
        ChangeSet links;
        try {
            links = linksToData(missing, data, m_input.project);
        } catch (const Failure& failure) {
            m_failures.append(failure.message);
        }
        co_return co_await offer(links, finding);
    }

    /// Moves to another folder if the script, or a relative path that it lacked, is to be found from there.
    bool moveToBetterFolder() {
        static const QRegularExpression script(R"([^-].*\.(?:py|sh))");
        const qsizetype at = m_input.command.indexOf(script);
        const QDir from(m_input.folder);
        const QString file = at < 0 ? QString() : QDir::cleanPath(from.absoluteFilePath(m_input.command[at]));
        const bool lacksScript = at >= 0 && !QFileInfo::exists(file);
        if (!lacksScript && (!m_trial.missing || !m_trial.missing->path.startsWith('/'))) {
            return false;
        }
        const QString wanted = from.relativeFilePath(lacksScript ? file : m_trial.missing->path);
        QStringList folders{m_input.project, QFileInfo(file).path()};
        for (const QFileInfo& below :
             lacksScript ? QDir(m_input.project).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot) : QFileInfoList()) {
            folders.append(below.filePath());
        }
        m_foldersTried.append(m_input.folder);
        for (const QString& folder : std::as_const(folders)) {
            const QFileInfo there(folder + '/' + wanted);
            if ((folder + '/').startsWith(m_input.project + '/') && !m_foldersTried.contains(folder) &&
                !there.dir().entryList({there.fileName()}).isEmpty()) {
                if (at >= 0 && !lacksScript) {
                    m_input.command[at] = QDir(folder).relativeFilePath(file);
                }
                m_input.folder = folder;
                const Message cause =
                    Message::tr("%1 is found only if the command starts in %2.").arg(wanted).arg(folder);
                m_operation->say(cause.text());
                m_repairs.append({{.cause = cause}, shellJoin({"cd", folder})});
                return true;
            }
        }
        return false;
    }

    /// Returns what a repair could be made for.
    QCoro::Task<QList<Diagnosis>> attempt() {
        for (bool goesOn = true; goesOn;) {
            ++m_attempts;
            m_operation->begin("trial-" + QString::number(m_attempts),
                               Message::tr("Trial run, attempt %1").arg(m_attempts));
            m_trial = co_await attemptTraining(m_input, m_operation);
            m_operation->end(m_trial.status());
            goesOn = !m_trial.succeeded() && moveToBetterFolder();
            if (!goesOn && m_trial.missing && !m_request.data.isEmpty()) {
                goesOn = co_await supplyData(m_trial.missing->path);
            }
        }
        if (m_trial.succeeded() || m_trial.outcome == TrialOutcome::NoProgress || m_trial.output.trimmed().isEmpty()) {
            co_return QList<Diagnosis>();
        }
        Diagnosis diagnosis;
        if (!m_trial.missing) {
            // The output of a command may be no text at all.
            try {
                const Log output{m_trial.output};
                diagnosis = co_await diagnoseLog(output, m_request.origin, m_catalog, m_operation);
            } catch (const Failure&) {
                m_operation->throwIfCancelled();
            }
        }
        diagnosis.findings = withAdaptations(diagnosis.findings, m_trial.output, m_input.environment, m_input.project);
        diagnosis.kind = diagnosis.findings.isEmpty() ? diagnosis.kind : Diagnosis::Kind::Faults;
        diagnosis.error = lastException(m_trial.output);
        m_trial.diagnosis = m_trial.missing ? Diagnosis() : diagnosis;
        co_return QList{diagnosis};
    }

    TrialRequest m_request;
    const Catalog* m_catalog;
    Operation* m_operation;
    AttemptInput m_input;
    Trial m_trial;
    qint64 m_attempts = 0;
    QStringList m_foldersTried;
    QList<Repair> m_repairs; ///< Those made here, and not by the repair loop.
    QList<Message> m_failures;
};

} // namespace

QCoro::Task<QList<Entry>> entriesOf(Environment environment, QString folder, Operation* operation) {
    const Spec spec = environment.record().spec;
    if (!folder.isEmpty() && !QFileInfo(absolutePath(folder)).isDir()) {
        throw badInput(Message::tr("There is no folder %1.").arg(folder));
    }
    const QString given = folder.isEmpty() ? folder : QFileInfo(absolutePath(folder)).canonicalFilePath();
    QList<Entry> entries;
    if (const auto last = lastTrial(environment);
        last && QFileInfo::exists(last->folder) && (last->folder + '/').startsWith(given + '/')) {
        entries.append({last->command, last->folder});
    }
    const QString start = !given.isEmpty()                                                 ? given
                          : entries.isEmpty() || QFileInfo::exists(spec.local.code.folder) ? spec.local.code.folder
                                                                                           : entries.first().folder;
    if (!QFileInfo(start).isDir()) {
        co_return entries;
    }
    const QString project = projectAround(QFileInfo(start).canonicalFilePath(), spec);
    const auto find = [&] {
        const QList<ProjectFile> files = listProject(openProject(project, {}, operation), operation).files;
        return findEntries(project, files, readCode(project, files, operation).graph).ranked;
    };
    const QList<Entry> found = co_await inBackground(find);
    for (Entry entry : found) {
        entry.folder = QDir::cleanPath(project + '/' + entry.folder);
        if (!entries.isEmpty() && entries.first().command == entry.command && entries.first().folder == entry.folder) {
            entries.first().evidence = entry.evidence;
        } else if ((entry.folder + '/').startsWith(given + '/')) {
            entries.append(entry);
        }
    }
    co_return entries;
}

QCoro::Task<Trial> tryUntilItTrains(TrialRequest request, const Catalog* catalog, Operation* operation) {
    TrialLoop loop(std::move(request), catalog, operation);
    try {
        co_return co_await loop.run();
    } catch (const Failure& failure) {
        operation->end(failure);
        throw;
    }
}

} // namespace rw
