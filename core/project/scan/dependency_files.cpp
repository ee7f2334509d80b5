#include "core/project/scan/dependency_files.h"

#include "core/base/secrets.h"
#include "core/project/scan/project_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

using Regex = QRegularExpression;

bool listsPackages(const ProjectFile& file) {
    using enum FileKind;
    return file.isSetupPy() || file.kind == Requirements || file.kind == Conda || file.kind == SetupCfg ||
           file.kind == Toml;
}

/// How far from the top a file is. A folder that exists only to hold such files does not count.
qsizetype distance(const ProjectFile& file) {
    static const Regex holder(
        R"(\A(docker\w*|requirements?|envs?|environments?|conda|setup|install\w*|scripts?|docs?)/)",
        Regex::CaseInsensitiveOption);
    return QString(file.path).remove(holder).count('/');
}

/// Whether the name has an addition. Beside "requirements.txt", a "requirements-extra.txt" gives versions but installs
/// nothing.
bool isVariant(const ProjectFile& file) {
    static const Regex plain(R"((\A|/)(requ\w*?ts?|environment|readme|dockerfile)(\.\w+)?\z)",
                             Regex::CaseInsensitiveOption);
    return !file.path.contains(plain);
}

QList<ProjectFile> authoritativeFiles(const QList<ProjectFile>& all) {
    static const Regex forTools(R"((\A|[/_.-])(dev|develop\w*|tests?|testing|docs?|lint\w*|ci|readthedocs)[/_.-])",
                                Regex::CaseInsensitiveOption);
    QList<ProjectFile> files;
    for (const ProjectFile& file : all) {
        const bool isCode = file.kind == FileKind::Python || file.kind == FileKind::Notebook ||
                            file.kind == FileKind::Native || file.kind == FileKind::Job;
        const bool isForTools = file.kind != FileKind::Readme && file.path.contains(forTools);
        if ((!isCode || file.isSetupPy()) &&
            (all.size() == 1 || (!isSetAside(file.path) && !isForTools && distance(file) < 4))) {
            files.append(file);
        }
    }
    QSet<QString> paths;
    for (const ProjectFile& file : std::as_const(files)) {
        paths.insert(file.path);
    }
    files.removeIf([&](const ProjectFile& file) {
        return file.path.contains("cpu") && paths.contains(QString(file.path).replace("cpu", "gpu"));
    });
    std::ranges::stable_sort(files, {}, [](const ProjectFile& file) {
        return std::tuple(distance(file), file.isSetupPy() ? FileKind::SetupCfg : file.kind, isVariant(file));
    });
    return files;
}

class DependencyReader {
public:
    explicit DependencyReader(const QString& folder) : m_folder(folder) {}

    Declarations read(const ProjectFile& file) {
        Declarations found;
        if (m_seen.contains(file.path)) {
            return found;
        }
        m_seen.insert(file.path);
        try {
            const QString text = withPlainLineEnds(readProjectText(m_folder, file.path));
            found = readDeclarations(file, text);
            // Only in these two kinds of file does text beyond ASCII matter, and not in their comments.
            static const Regex undecoded(R"(^[^#\n]*\x{fffd})", Regex::MultilineOption);
            if ((file.kind == FileKind::Readme || file.kind == FileKind::Requirements) && text.contains(undecoded)) {
                found.warnings.append(
                    Message::tr("%1 has text in another encoding than UTF-8. Save it as UTF-8.").arg(file.path));
            }
        } catch (const Failure& failure) {
            found.warnings.append(failure.message);
        }
        if (listsPackages(file) && found.looksFrozen()) {
            found.setTrust(Trust::Freeze, false);
        }
        for (Citation& local : found.localInstalls) {
            const QString absolute = QUrl(local.text).toLocalFile();
            local.text = absolute.isEmpty() ? inProject(file, local.text) : fromTop(absolute);
            if (local.text.isEmpty() && !absolute.isEmpty()) {
                found.warnings.append(outsideWarning(file, absolute));
            }
        }
        found.localInstalls.removeIf([](const Citation& local) { return local.text.isEmpty(); });
        const QStringList includes = std::exchange(found.includes, {});
        if (!listsPackages(file)) {
            return found;
        }
        for (const QString& written : includes) {
            if (const QString path = inProject(file, written); !path.isEmpty()) {
                found += read({path, FileKind::Requirements});
            } else {
                found.warnings.append(outsideWarning(file, written));
            }
        }
        return found;
    }

private:
    static Message outsideWarning(const ProjectFile& file, const QString& written) {
        return Message::tr("%1 refers to %2, which is not in the project.")
            .arg(file.path)
            .arg(maskSecrets(written).left(120));
    }

    /// The path from the project's top; empty if it is missing or leads outside.
    QString fromTop(const QString& absolute) const {
        const QFileInfo target(absolute);
        const QString path = QDir(QFileInfo(m_folder).canonicalFilePath()).relativeFilePath(target.canonicalFilePath());
        return (target.isFile() || target.isDir()) && path != ".." && !path.startsWith("../") ? path : QString();
    }

    /// The same for a path that `file` names, which may start at that file's folder or at the top.
    QString inProject(const ProjectFile& file, const QString& written) const {
        const QString beside = fromTop(m_folder + '/' + folderOf(file.path) + '/' + written);
        return beside.isEmpty() ? fromTop(m_folder + '/' + written) : beside;
    }

    QString m_folder;
    QSet<QString> m_seen;
};

} // namespace

Declarations readDeclarations(const ProjectFile& file, QString text) {
    // What comes along when a file is pasted from a web page.
    static const Regex fence("^```\\w*$", Regex::MultilineOption);
    text.replace(QChar::Nbsp, ' ');
    if (file.kind != FileKind::Readme) {
        text.remove(fence);
    }
    switch (file.kind) {
    case FileKind::Python:
        return readSetupPy(file.path, text);
    case FileKind::Conda:
        return readCondaFile(file.path, text);
    case FileKind::SetupCfg:
        return readSetupCfg(file.path, text);
    case FileKind::Toml:
        return readTomlFile(file.path, text);
    case FileKind::Dockerfile:
        return readDockerfile(file.path, text);
    case FileKind::Script:
        return readShellScript(file.path, text);
    case FileKind::Readme:
        return readReadme(file.path, text);
    default:
        return readRequirementsFile(file.path, text);
    }
}

Declarations readDependencyFiles(const QString& folder, const QList<ProjectFile>& files) {
    constexpr qsizetype mostFiles = 400;
    DependencyReader reader(folder);
    Declarations all;
    std::optional<qsizetype> listedAt; // The distance of the nearest file that lists packages.
    QSet<FileKind> plainKinds;
    for (const ProjectFile& file : authoritativeFiles(files).mid(0, mostFiles)) {
        if (listedAt && distance(file) > *listedAt) {
            break;
        }
        Declarations found = reader.read(file);
        const bool lists = listsPackages(file) && !found.claims.isEmpty();
        if (lists && isVariant(file) && plainKinds.contains(file.kind)) {
            found.setTrust(Trust::Freeze, false);
        } else if (!listsPackages(file) && file.path.contains('/') && distance(file) > 0) {
            found.setTrust(Trust::Prose, false);
        } else if (listedAt && (file.kind == FileKind::Dockerfile || file.kind == FileKind::Script)) {
            found.setTrust(Trust::Script, false); // Beside a real list, its other packages are just tools.
        }
        if (lists) {
            listedAt = distance(file);
            if (!isVariant(file)) {
                plainKinds.insert(file.kind);
            }
        }
        all += found;
    }
    return all;
}

} // namespace rw
