#include "core/project/scan/entries.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/model/command.h"
#include "core/project/scan/any_case.h"
#include "core/project/scan/entry_blanks.h"
#include "core/project/scan/mentions.h"
#include "core/project/scan/project_text.h"

namespace rw {

namespace {

constexpr qsizetype mostEntries = 20;
constexpr qsizetype mostFilesOfAKind = 150;

// Points for where a command was found. The authors' word counts most.
constexpr int inTopReadme = 55;
constexpr int inOtherReadme = 35;
constexpr int inScript = 25;
constexpr int inMainBlock = 20;
constexpr int inNotebook = 5;
// Points for what it seems to do.
constexpr int codeTrains = 25;
constexpr int namedTrain = 20;
constexpr int namedMain = 10;
constexpr int namedEvaluation = -20;
constexpr int namedPreparation = -40;
// Points off.
constexpr int perBlank = 5;
constexpr int perFolder = 2;
constexpr int perRepeat = 15;  ///< For each better entry that starts the same file.
constexpr int forLibrary = 45; ///< A file that only defines things.
constexpr int forOldCode = 30;

int meritOfName(const QString& path) {
    static const QRegularExpression preparation = anyCase(
        R"(download|pre_?pro|prepare|install|setup|create_|generate|process|build|compile|convert|extract|split|get_|make_|submit|sweep)");
    static const QRegularExpression evaluation =
        anyCase(R"(test|eval|infer|predict|demo|visuali|plot|export|sample|analy|benchmark|app\.py)");
    const QString name = path.section('/', -1);
    if (name.contains(preparation) || path.startsWith("tests/")) {
        return namedPreparation;
    }
    if (name.contains("train", Qt::CaseInsensitive) || name.contains("finetun", Qt::CaseInsensitive)) {
        // Pre-training takes data and hardware that a student seldom has.
        return name.contains("pretrain") ? 0 : namedTrain;
    }
    if (name.contains(evaluation)) {
        return namedEvaluation;
    }
    return name.contains("main") || name.contains("run") ? namedMain : 0;
}

/// By the README's words before the command, and by its arguments.
int meritOfWords(const QString& lead, const QStringList& arguments) {
    static const QRegularExpression training = anyCase(R"(\btrain(?!ed)|(?<!预)训练(?!好))");
    static const QRegularExpression evaluation =
        anyCase(R"(\btest|evaluat|inferen|predict|\bdemo|pre-?trained|测试|评估|推理|预测)");
    static const QRegularExpression otherMode = anyCase(
        R"(--(?:eval|evaluate|eval[_-]only|test[_-]only|resume|play|load_path)\b(?![_-])|--test[ =]true|(?:mode|phase|stage)[ =](?:test|eval|infer|predict)|train(?:ing)?[ =](?:false|0)\b)");
    if (arguments.join(' ').contains(otherMode)) {
        return namedEvaluation;
    }
    if (lead.contains(training)) {
        return namedMain;
    }
    return lead.contains(evaluation) ? -namedMain : 0;
}

class EntryRanker {
public:
    EntryRanker(const QString& project, const QList<ProjectFile>& files, const ImportGraph& graph)
        : m_project(project), m_graph(graph), m_finder(project, files) {
        QMap<FileKind, qsizetype> read;
        for (const ProjectFile& file : files) {
            if (file.kind == FileKind::Readme && ++read[file.kind] <= mostFilesOfAKind) {
                for (const Mention& mention : mentionsInReadme(file.path, textOf(file.path), m_finder)) {
                    add(mention, file.path.contains('/') ? inOtherReadme : inTopReadme);
                }
            } else if ((file.kind == FileKind::Script || file.kind == FileKind::Job) &&
                       ++read[file.kind] <= mostFilesOfAKind) {
                addScript(file);
            }
        }
        for (const auto& [launch, where] : m_finder.consoleScripts()) {
            add({launch, where}, inScript + forLibrary);
        }
        addMainBlocks();
    }

    Entries result() {
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::merit);
        QHash<QString, int> seen;
        QSet<QStringList> commands;
        QList<Candidate> kept;
        for (Candidate candidate : std::as_const(m_candidates)) {
            const Launch& launch = candidate.mention.launch;
            if (!commands.contains(launch.command + QStringList{launch.folder})) {
                commands.insert(launch.command + QStringList{launch.folder});
                candidate.merit -= perRepeat * seen[candidate.script]++;
                kept.append(candidate);
            }
        }
        std::ranges::stable_sort(kept, std::greater(), &Candidate::merit);
        kept = kept.mid(0, 2 * mostEntries);
        for (Candidate& candidate : kept) {
            candidate.entry = entryOf(candidate.mention);
            candidate.merit -= perBlank * static_cast<int>(std::min<qsizetype>(candidate.entry.blanks.size(), 3));
        }
        std::ranges::stable_sort(kept, std::greater(), &Candidate::merit);

        Entries entries{.sidePackages = kept.isEmpty() ? QSet<QString>() : sidePackages(kept.first().script)};
        entries.mainFiles = m_graph.reachedFrom(kept.value(0).script, false);
        for (const QString& file : m_graph.files.keys()) {
            if (kept.isEmpty() ? !file.contains('/') && file != "setup.py" : file == kept.first().script) {
                entries.essentialPackages += m_graph.essentialTo(file);
            }
        }
        for (const Candidate& candidate : kept.mid(0, mostEntries)) {
            const Entry& entry = entries.ranked.emplaceBack(candidate.entry);
            if (entries.readmeCommand.isEmpty() && kindOfFile(candidate.mention.where.file) == FileKind::Readme) {
                entries.readmeCommand = (entry.folder == "." ? "" : shellJoin({"cd", entry.folder}) + " && ") +
                                        maskSecrets(shellJoin(entry.command));
            }
        }
        return entries;
    }

private:
    struct Candidate {
        Mention mention;
        QString script; ///< The Python file that does the work, even behind a shell script.
        int merit = 0;
        Entry entry;
    };

    /// A file that cannot be read has had its warning already.
    QString textOf(const QString& path) const {
        try {
            return withPlainLineEnds(readProjectText(m_project, path));
        } catch (const Failure&) {
            return {};
        }
    }

    int meritOfCode(const QString& file) {
        if (!m_trains.contains(file)) {
            m_trains[file] = m_graph.trains(file);
        }
        const FileRole role = m_graph.files.value(file);
        return (m_trains[file] ? codeTrains : 0) + meritOfName(file) -
               (role.mainLine == 0 && !role.worksOnImport ? forLibrary : 0);
    }

    void add(const Mention& mention, int merit) {
        const Launch& launch = mention.launch;
        if (launch.command.contains("--help") || launch.command.last() == "-h") {
            return;
        }
        Candidate candidate{mention, launch.file};
        merit -= std::ranges::any_of(launch.command.mid(launch.argumentsAt),
                                     [](const QString& word) { return !placeholderIn(word).isEmpty(); })
                     ? perBlank
                     : 0;
        merit += meritOfWords(mention.lead, launch.command.mid(launch.argumentsAt)) -
                 (isSetAside(launch.file) ? forOldCode : 0) - perFolder * static_cast<int>(launch.file.count('/')) -
                 (launch.isGuessedFolder ? 1 : 0);
        if (!launch.startsShell()) {
            candidate.merit = merit + meritOfCode(launch.file);
            m_candidates.append(candidate);
            return;
        }
        // A script is as good as the best thing that it starts, unless its own name speaks against it.
        int best = namedPreparation;
        for (const Mention& inner : mentionsInScript(launch.file, textOf(launch.file), {launch.folder}, m_finder)) {
            const int own = meritOfCode(inner.launch.file) + std::min(0, meritOfWords({}, inner.launch.command));
            if (inner.inBackground) {
                // The script would end at once, and take its job with it.
                m_candidates.append({inner, inner.launch.file, merit + own});
            } else if (own > best) {
                best = own;
                candidate.script = inner.launch.file;
            }
        }
        candidate.merit = merit + best + std::min(meritOfName(launch.file), 0);
        if (candidate.script != launch.file) {
            m_candidates.append(candidate);
        }
    }

    /// Its commands count, and not the script, which may take arguments or do much more.
    void addScript(const ProjectFile& file) {
        for (const Mention& mention :
             mentionsInScript(file.path, textOf(file.path), {QString(), folderOf(file.path)}, m_finder)) {
            if (!mention.launch.startsShell()) {
                add(mention, inScript + std::min(0, meritOfName(file.path)));
            }
        }
    }

    void addMainBlocks() {
        QSet<QString> imported;
        for (const FileRole& role : m_graph.files) {
            imported.unite({role.modules.begin(), role.modules.end()});
        }
        QStringList scripts;
        for (const auto& [path, role] : m_graph.files.asKeyValueRange()) {
            const bool isLibrary = imported.contains(path.chopped(3)) || path.endsWith("__init__.py");
            if ((role.mainLine > 0 || (role.worksOnImport && !isLibrary)) && !path.endsWith("setup.py")) {
                scripts.append(path);
            }
        }
        std::ranges::stable_sort(scripts, {},
                                 [](const QString& path) { return std::pair(-meritOfName(path), path.count('/')); });
        for (const QString& path : scripts.mid(0, mostFilesOfAKind)) {
            const FileRole role = m_graph.files[path];
            // A script that imports its own top folder works only from above that.
            const bool asModule =
                path.endsWith(".py") && path.contains('/') && role.modules.contains(path.section('/', 0, 0));
            const int place = path.endsWith(".py") ? inMainBlock : inNotebook;
            add({m_finder.launchOf(path, asModule), {path, role.mainLine}},
                place - (imported.contains(path.chopped(3)) ? namedTrain : 0));
        }
    }

    Entry entryOf(const Mention& mention) {
        static const QRegularExpression holdsOptions =
            anyCase(R"((\A|/)[^/]*(?:opt|arg|pars|param|flag|config)[^/]*\z)");
        const QString& file = mention.launch.file;
        if (!m_options.contains(file) && file.endsWith(".py")) {
            QStringList sources{file};
            for (const QString& module : m_graph.files.value(file).modules.filter(holdsOptions)) {
                sources.append(module + ".py");
            }
            for (const QString& source : std::as_const(sources)) {
                m_options[file] += optionsIn(textOf(source).toStdString());
            }
        }
        Entry entry = entryWithBlanks(mention.launch, m_options.value(file));
        entry.evidence = {mention.where};
        return entry;
    }

    QSet<QString> sidePackages(const QString& script) const {
        const QSet<QString> reached = m_graph.reachedFrom(script, true);
        QSet<QString> main;
        QSet<QString> all;
        for (const auto& [path, role] : m_graph.files.asKeyValueRange()) {
            const QSet<QString> packages(role.packages.begin(), role.packages.end());
            all += packages;
            if (reached.contains(path) || folderOf(path) == folderOf(script)) {
                main += packages;
            }
        }
        return all - main;
    }

    const QString& m_project;
    const ImportGraph& m_graph;
    LaunchFinder m_finder;
    QList<Candidate> m_candidates;
    QHash<QString, bool> m_trains;
    QHash<QString, QList<ScriptOption>> m_options;
};

} // namespace

Entries findEntries(const QString& project, const QList<ProjectFile>& files, const ImportGraph& graph) {
    return EntryRanker(project, files, graph).result();
}

} // namespace rw
