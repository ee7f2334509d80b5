#include "core/project/scan/file_tree.h"

#include "core/project/scan/any_case.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace rw {
namespace {

namespace fs = std::filesystem;

bool isSkipped(const fs::path& folder, const QString& name) {
    static const QRegularExpression never = anyCase(
        R"(\A(\..*|__pycache__|__MACOSX|node_modules|(site|dist)-packages|.*\.(egg-info|dist-info)|bazel-.*|mlruns)\z)");
    std::error_code ignored;
    return name.contains(never) || fs::exists(folder / "pyvenv.cfg", ignored) ||
           fs::exists(folder / "conda-meta", ignored) || fs::exists(folder / "bin/activate_this.py", ignored) ||
           (name == "build" && fs::exists(folder / "../setup.py", ignored));
}

/// Whether the name suggests data. Such a folder often holds the loaders too, so it is read until too many other files
/// turn up.
bool mayHoldData(const QString& name) {
    static const QRegularExpression bulk = anyCase(
        R"(\A(data|datasets?|.*[_-]data|checkpoints?|ckpts?|weights|logs?|runs|outputs?|results?|wandb|images?|imgs?)\z)");
    return name.contains(bulk);
}

class Lister {
public:
    Lister(const QString& root, Operation* operation, const Limits& limits)
        : m_root(root), m_operation(operation), m_limits(limits) {}

    FileTree tree;

    /// In a data folder, `othersLeft` counts down the irrelevant entries until listing stops. Elsewhere it is null.
    void list(const fs::path& folder, const QString& prefix, qint64* othersLeft) {
        m_operation->throwIfCancelled();
        if (prefix.count('/') > m_limits.depth) {
            tree.warnings.append(
                Message::tr("%1 was not read: it is nested more than %2 deep.").arg(prefix).arg(m_limits.depth));
            return;
        }
        std::error_code error;
        QStringList subfolders;
        for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
             each.increment(error)) {
            const QString name = fromNameBytes(each->path().filename().c_str());
            if (take(*each, prefix + name, subfolders) == FileKind::Other && othersLeft != nullptr &&
                --*othersLeft < 0) {
                break;
            }
        }
        if (error) {
            warn(prefix, error);
        }
        subfolders.sort();
        for (const QString& path : std::as_const(subfolders)) {
            const QString name = path.mid(prefix.size());
            const fs::path subfolder = folder / nameBytes(name).constData();
            qint64 own = 5000;
            if ((othersLeft == nullptr || *othersLeft > 0) && !isSkipped(subfolder, name)) {
                list(subfolder, path + '/', othersLeft == nullptr && mayHoldData(name) ? &own : othersLeft);
            }
        }
    }

private:
    void warn(const QString& path, const std::error_code& error) {
        tree.warnings.append(Message::tr("Cannot read %1: %2").arg(path).arg(QString::fromStdString(error.message())));
    }

    FileKind take(const fs::directory_entry& entry, const QString& path, QStringList& subfolders) {
        if (++m_entries > m_limits.entries) {
            throw badInput(
                Message::tr("%1 holds more than %2 files. Give the folder of the code itself, without its data.")
                    .arg(m_root)
                    .arg(m_limits.entries));
        }
        std::error_code error;
        if (entry.is_symlink(error)) {
            const fs::path target = fs::canonical(entry.path(), error);
            if (error) {
                warn(path, error);
                return FileKind::Other;
            }
            if (fs::is_directory(target, error)) {
                if ((QString(entry.path().c_str())).startsWith(QString(target.c_str()) + '/')) {
                    warn(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
                }
                // Links to folders are not followed, since they lead to data or to what is read anyway. The name is
                // recorded because the code may import it.
                tree.files.append({path + ".link", FileKind::Native});
                return FileKind::Other;
            }
        }
        if (entry.is_directory(error)) {
            subfolders.append(path);
            return FileKind::Other;
        }
        const FileKind kind = entry.is_regular_file(error) ? kindOfFile(path) : FileKind::Other;
        if (kind != FileKind::Other) {
            tree.files.append({path, kind});
        }
        return kind;
    }

    QString m_root;
    Operation* m_operation;
    Limits m_limits;
    qint64 m_entries = 0;
};

/// Where the same code is kept for both Pythons, as in "python2/" and "python3/", only the second is read.
void dropPython2Twins(FileTree& tree) {
    static const QRegularExpression python2 = anyCase(R"((?:\A|[/_-])py(?:thon)?[_-]?\K2(?=/))");
    QSet<QString> paths;
    for (const ProjectFile& file : std::as_const(tree.files)) {
        paths.insert(file.path);
    }
    QStringList folders;
    for (const ProjectFile& file : std::as_const(tree.files)) {
        if (const auto match = python2.match(file.path);
            match.hasMatch() && paths.contains(QString(file.path).replace(python2, "3"))) {
            folders.append(file.path.left(match.capturedEnd() + 1));
        }
    }
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders)) {
        tree.files.removeIf([&](const ProjectFile& file) { return file.path.startsWith(folder); });
        tree.warnings.append(Message::tr("%1 was not read: the project has the same code for Python 3.").arg(folder));
    }
}

} // namespace

FileKind kindOfFile(const QString& path) {
    static const QList<std::pair<QRegularExpression, FileKind>> forms{
        {anyCase(R"(\.ipynb\z)"), FileKind::Notebook},
        {anyCase(R"(\.(pyx|so|cu|proto)\z)"), FileKind::Native},
        {anyCase(R"((\A|/)setup\.cfg\z)"), FileKind::SetupCfg},
        {anyCase(R"((\A|/)(pyproject\.toml|pixi\.toml|pipfile)\z)"), FileKind::Toml},
        {anyCase(R"((\A|/)((poetry|uv|pdm|pipfile|pixi)\.lock|([^/]*\.)?conda-lock\.ya?ml)\z)"), FileKind::Lock},
        {anyCase(R"((\A|/)conda-\w+-64\.lock\z)"), FileKind::Requirements},
        {anyCase(R"((\A|/)(\.python-version|runtime\.txt|cog\.ya?ml)\z)"), FileKind::Runtime},
        {anyCase(R"((\A|/)([^/]*\.)?dockerfile[^/]*\z)"), FileKind::Dockerfile},
        {anyCase(R"(\.(sh|bash|bat)\z)"), FileKind::Script},
        {anyCase(R"(\.(slurm|sbatch|pbs|job)\z|(\A|/)makefile\z)"), FileKind::Job},
        // "envs/conda-gpu.yaml", or any YAML file at the top
        {anyCase(R"((\A|[/_.-])(env|envs|environ\w*|conda\w*|req\w*)([/_.-][^/]*)?\.ya?ml\z|\A[^/]*\.ya?ml\z)"),
         FileKind::Conda},
        // "requirments.txt", "pip_freeze.txt" or "docker/deps-gpu.in"
        {anyCase(R"((\A|[/_.-])(requ\w*|reqs?|dependenc\w*|deps|pip\w*|freeze|packages|conda\w*|env|environment|)"
                 R"(spec-file|依赖\w*)([/_. -][^/]*)?\.(txt|in|pip)\z|(\A|/)requirements?\z)"),
         FileKind::Requirements},
        // "README_zh.md", "docs/INSTALL.rst" or "环境配置.txt"
        {anyCase(
             R"((\A|/)(read_?me|install\w*|setup|getting.started|requirements?|(使用|安装|环境)?(说明|配置))([_. -][\w-]*)?)"
             R"((\.(md|markdown|rst|txt))\z|(\A|/)(readme|install)\z)"),
         FileKind::Readme}};
    if (path.endsWith(".py")) {
        return FileKind::Python;
    }
    const auto found = std::ranges::find_if(forms, [&](const auto& form) { return path.contains(form.first); });
    return found == forms.end() ? FileKind::Other : found->second;
}

FileTree listProject(const ProjectSource& source, Operation* operation, const Limits& limits) {
    if (!source.file.isEmpty()) {
        const FileKind kind = kindOfFile(source.file);
        return {{{source.file, kind == FileKind::Other ? FileKind::Requirements : kind}}};
    }
    Lister lister(source.folder, operation, limits);
    lister.list(QDir(source.folder).filesystemPath(), {}, nullptr);
    std::ranges::sort(lister.tree.files, [](const ProjectFile& one, const ProjectFile& other) {
        const qsizetype deeper = one.path.count('/') - other.path.count('/');
        return deeper == 0 ? one.path < other.path : deeper < 0;
    });
    dropPython2Twins(lister.tree);
    return lister.tree;
}

bool isSetAside(const QString& path) {
    // "third_party/a.py", "models_old/a.py" or "old_code/a.py", but not "old_photo/a.py"
    static const QRegularExpression aside = anyCase(
        R"((\A|[/_.-])(old|legacy|deprecated|archived?|backup|bak|obsolete|third_?party|3rd_?party|vendor(ed)?|extern(al)?s?))"
        R"(([_.-](v?\d[^/]*|(code|version|src|source|model|script|file|lib|tool|package|module|dep|experiment)s?))?/)");
    return path.contains(aside);
}

QString folderOf(const QString& path) {
    return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
}

} // namespace rw
