#include "core/project/scan/launch.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/scan/declarations.h"
#include "core/project/scan/project_text.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {

namespace {

/// Runs a notebook's cells without Jupyter, and without its shell lines, which may install packages.
constexpr const char* notebookRunner =
    "import io, json, re, sys; cells = json.load(io.open(sys.argv.pop(), encoding='utf-8'))['cells']; "
    "exec(re.sub(r'(?m)^([ \\t]*)[%!].*', r'\\1pass', "
    "'\\n'.join(''.join(c['source']) for c in cells if c['cell_type'] == 'code')))";

QString withoutEndPunctuation(const QString& word) {
    static const QRegularExpression punctuation(R"((?<=\.py|\.sh)[.,:。]+\z)");
    return QString(word).remove(punctuation);
}

/// A launcher of several processes, set to start one. Empty if `words` begin with none. It is taken off `words`.
QStringList takeLauncher(QStringList& words) {
    static const QRegularExpression launcher(
        R"(\A(?:python -m torch\.distributed\.(?:launch|run)|torchrun|accelerate launch|deepspeed) )");
    static const QRegularExpression target(R"(.*\.py[.,]?|-m|--module)");
    const QString start = launcher.match(words.join(' ')).captured().trimmed();
    const qsizetype end = words.indexOf(target, start.count(' ') + 1);
    if (start.isEmpty() || end < 0) {
        return {};
    }
    const QMap<QString, QString> oneProcess{{"accelerate launch", "--num_processes=1"}, {"deepspeed", "--num_gpus=1"}};
    QStringList kept = start.split(' ') << oneProcess.value(start, "--nproc_per_node=1");
    kept += words.first(end).filter(QRegularExpression(R"(\A--use[_-]env\z)"));
    words = words.mid(end);
    return kept;
}

} // namespace

LaunchFinder::LaunchFinder(const QString& project, const QList<ProjectFile>& files) {
    // 'train = pkg.cli:main', with or without quotes
    static const QRegularExpression consoleScript(R"(([\w.-]+)["']? *= *["']?([A-Za-z_][\w.]*):([A-Za-z_]\w*))");
    for (const ProjectFile& file : files) {
        m_paths.insert(file.path.section('/', -1).toLower(), file.path);
        if (file.path == "setup.py" || file.path == "setup.cfg" || file.path == "pyproject.toml") {
            for (const Citation& line :
                 continuedLines(file.path, decodeText(readIfPresent(project + '/' + file.path)))) {
                for (const auto& match : consoleScript.globalMatch(line.text)) {
                    m_consoleScripts[match.captured(1)] = {match.captured(2), match.captured(3), line};
                }
            }
        }
    }
}

QList<Launch> LaunchFinder::locate(const QString& path, const QStringList& folders) const {
    constexpr qsizetype mostFolders = 3;
    QStringList named = m_paths.values(path.section('/', -1).toLower());
    std::ranges::sort(named, {}, [](const QString& each) { return std::pair(each.count('/'), each); });
    for (const QString& folder : folders) {
        const QString wanted = QDir::cleanPath(folder.isEmpty() ? path : folder + '/' + path);
        if (named.contains(wanted)) {
            return {{.folder = folder, .file = wanted}};
        }
    }
    QList<Launch> found;
    const QString relative = QDir::cleanPath(path);
    for (const QString& file : std::as_const(named)) {
        if (('/' + file).endsWith('/' + relative, Qt::CaseInsensitive)) {
            found.append({.folder = file.left(std::max<qsizetype>(0, file.size() - relative.size() - 1)),
                          .file = file,
                          .isGuessedFolder = true});
        }
    }
    if (found.isEmpty() && named.size() == 1 && !path.endsWith("__main__.py")) {
        found.append({.file = named.first(), .isGuessedFolder = true}); // The file has been moved.
    }
    return found.mid(0, mostFolders);
}

QList<Launch> LaunchFinder::pythonLaunches(QStringList words, const QStringList& folders) const {
    QStringList start = takeLauncher(words);
    if (start.isEmpty()) {
        start.append(words.takeFirst());
        while (words.value(0).startsWith('-') && words.first() != "-m" && words.first() != "-c") {
            const qsizetype count =
                std::min<qsizetype>(words.first() == "-W" || words.first() == "-X" ? 2 : 1, words.size());
            start += words.first(count);
            words.remove(0, count);
        }
    }
    bool isModule = words.value(0) == "-m" || words.value(0) == "--module";
    QString target = withoutEndPunctuation(words.value(isModule ? 1 : 0));
    QStringList arguments = words.mid(isModule ? 2 : 1);
    // As in "python main.py or see the notebook".
    if (QStringList{"or", "and", "to"}.contains(arguments.value(0))) {
        arguments.clear();
    }
    isModule = isModule && !target.endsWith(".py");
    if (!target.endsWith(".py")) {
        target = (isModule ? target.replace('.', '/') : target) + ".py";
    }
    QList<Launch> launches = locate(target, folders);
    if (isModule) {
        // A module that is not where its name says belongs to a package, as "pip" does.
        launches.removeIf([&](const Launch& launch) {
            return !launch.file.endsWith(target) || (launch.isGuessedFolder && !target.contains('/'));
        });
        launches += locate(target.chopped(3) + "/__main__.py", folders);
    }
    for (Launch& launch : launches) {
        launch.command = start;
        if (isModule) {
            launch.command << "-m" << target.chopped(3).replace('/', '.');
        } else {
            launch.command << QDir('/' + launch.folder).relativeFilePath('/' + launch.file);
        }
        launch.argumentsAt = launch.command.size();
        launch.command += arguments;
    }
    return launches;
}

QList<Launch> LaunchFinder::consoleLaunches(const ConsoleScript& script, const QStringList& arguments) const {
    const QString path = QString(script.module).replace('.', '/');
    QList<Launch> launches = locate(path + ".py", {QString()}) + locate(path + "/__init__.py", {QString()});
    launches.removeIf([&](const Launch& launch) { return !launch.file.contains(path); });
    for (Launch& launch : launches) {
        // This works whether or not the project is installed.
        launch.command = QStringList{"python", "-c",
                                     QString("import sys, %1; sys.exit(%1.%2())").arg(script.module, script.function)} +
                         arguments;
        launch.argumentsAt = 3;
    }
    return launches.mid(0, 1);
}

QList<Launch> LaunchFinder::launchesOf(const ShellCommand& command, const QStringList& folders) const {
    static const QRegularExpression python(
        R"(\A(?:\S*/)?i?python[\d.]*(?:\.exe)?\z|\A\$\{?PY\w*\}?\z|\A\$\(PYTHON\)\z)");
    static const QRegularExpression shell(R"(\A(?:(?:/\S*/)?(?:ba|z)?sh|source|sbatch)\z)");
    QStringList words = command.words;
    if (words.isEmpty()) {
        return {};
    }
    if (const QString first = withoutEndPunctuation(words.first()); first.startsWith("./") && first.endsWith(".py")) {
        words.prepend("python");
    } else if (first.contains('/') && first.endsWith(".sh")) {
        words.prepend("bash");
    } else if (first.contains(python)) {
        words.first() = "python";
    }
    QList<Launch> launches;
    if (words.first().contains(shell) && words.size() > 1) {
        launches = locate(withoutEndPunctuation(words[1]), folders);
        for (Launch& launch : launches) {
            launch.command =
                QStringList{"bash", QDir('/' + launch.folder).relativeFilePath('/' + launch.file)} + words.mid(2);
            launch.argumentsAt = 2;
        }
    } else if (QStringList{"python", "torchrun", "accelerate", "deepspeed"}.contains(words.first())) {
        launches = pythonLaunches(words, folders);
    } else if (m_consoleScripts.contains(words.first())) {
        launches = consoleLaunches(m_consoleScripts[words.first()], words.mid(1));
    }
    // The environment chooses the GPU.
    QStringList variables = command.variables;
    variables.removeIf(
        [](const QString& each) { return each.startsWith("CUDA_VISIBLE_DEVICES=") || !placeholderIn(each).isEmpty(); });
    for (Launch& launch : launches) {
        if (!variables.isEmpty()) {
            launch.command = QStringList{"env"} + variables + launch.command;
            launch.argumentsAt += variables.size() + 1;
        }
    }
    return launches;
}

Launch LaunchFinder::launchOf(const QString& file, bool asModule) const {
    if (asModule) {
        const QString module = file.endsWith("/__main__.py") ? folderOf(file) : file.chopped(3);
        return {{"python", "-m", QString(module).replace('/', '.')}, {}, file, 3};
    }
    QStringList command{"python", file.section('/', -1)};
    if (file.endsWith(".ipynb")) {
        command = {"python", "-c", notebookRunner, command.last()};
    }
    return {command, folderOf(file), file, command.size()};
}

QList<std::pair<Launch, Citation>> LaunchFinder::consoleScripts() const {
    QList<std::pair<Launch, Citation>> found;
    for (const ConsoleScript& script : m_consoleScripts) {
        for (const Launch& launch : consoleLaunches(script, {})) {
            found.append({launch, script.where});
        }
    }
    return found;
}

} // namespace rw
