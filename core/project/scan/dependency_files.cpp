#include "core/project/scan/dependency_files.h"

#include "core/base/secrets.h"
#include "core/project/scan/own_packages.h"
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
           file.kind == Toml || file.kind == Lock;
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

bool mayDeclare(const ProjectFile& file) {
    using enum FileKind;
    return file.isSetupPy() ||
           (file.kind != Python && file.kind != Notebook && file.kind != Native && file.kind != Job);
}

/// The sentence that says why a file is not used, with room for its name. Empty if its path is no reason.
Message whyPassedOver(const ProjectFile& file, const QSet<QString>& paths) {
    // A whole folder's name, or a word in the file's own.
    static const Regex forTools(
        R"((\A|/)((dev|develop\w*|tests?|testing|docs?|lint\w*|ci|readthedocs)/|([^/]*[_.-])?(?3)[_.-][^/]*\z))",
        Regex::CaseInsensitiveOption);
    if (isSetAside(file.path)) {
        return Message::tr("Not used, because it belongs to old or borrowed code: %1");
    }
    if (file.kind != FileKind::Readme && file.path.contains(forTools)) {
        return Message::tr("Not used, because it is for tests, documentation or development: %1");
    }
    if (file.path.contains("cpu") && paths.contains(QString(file.path).replace("cpu", "gpu"))) {
        return Message::tr("Not used, because the same file is there for the GPU: %1");
    }
    return {};
}

/// Whether all the code lies under the file's folder, which is then the project, whatever its name.
bool holdsAllCode(const ProjectFile& list, const QList<ProjectFile>& files) {
    const QString folder = folderOf(list.path) + '/';
    bool holdsSome = false;
    for (const ProjectFile& file : files) {
        if (file.kind == FileKind::Python || file.kind == FileKind::Notebook) {
            if (!file.path.startsWith(folder)) {
                return false;
            }
            holdsSome = true;
        }
    }
    return holdsSome;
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
        const QStringList includes = std::exchange(found.includes, {});
        const QStringList constraints = std::exchange(found.constraintFiles, {});
        if (listsPackages(file) || file.kind == FileKind::Runtime) {
            for (const QString& written : includes) {
                found += readIncluded(file, written);
            }
            for (const QString& written : constraints) {
                Declarations limits = readIncluded(file, written);
                for (Claim& claim : limits.claims) {
                    claim.installs = false;
                    claim.isConstraint = true;
                }
                found += limits;
            }
        }
        return found;
    }

private:
    Declarations readIncluded(const ProjectFile& file, const QString& written) {
        const QString path = pathInProject(m_folder, file.path, written);
        return path.isEmpty() ? Declarations{.warnings = {outsideWarning(file.path, written)}}
                              : read({path, FileKind::Requirements});
    }

    QString m_folder;
    QSet<QString> m_seen;
};

QList<ProjectFile> nearestFirst(QList<ProjectFile> files) {
    constexpr qsizetype mostFiles = 400;
    files.removeIf(std::not_fn(mayDeclare));
    std::ranges::stable_sort(files, {}, [](const ProjectFile& file) {
        return std::tuple(distance(file), file.isSetupPy() ? FileKind::SetupCfg : file.kind, isVariant(file));
    });
    return files.mid(0, mostFiles);
}

/// One sentence for each reason. A file that another has included, or that names no package, is no news.
QList<Message> nameUnusedLists(const QList<std::pair<ProjectFile, Message>>& passedOver, DependencyReader& reader) {
    QList<Message> reasons;
    QList<QStringList> names;
    for (const auto& [file, why] : passedOver) {
        if (listsPackages(file) && !reader.read(file).claims.isEmpty()) {
            if (!reasons.contains(why)) {
                reasons.append(why);
                names.emplaceBack();
            }
            names[reasons.indexOf(why)].append(file.path);
        }
    }
    for (qsizetype at = 0; at < reasons.size(); ++at) {
        reasons[at] = reasons[at].arg(names[at].join(", "));
    }
    return reasons;
}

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
    case FileKind::Lock:
        return readLockFile(file.path, text);
    case FileKind::Runtime:
        return readRuntimeFile(file.path, text);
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
    QSet<QString> paths;
    for (const ProjectFile& file : files) {
        paths.insert(file.path);
    }
    DependencyReader reader(folder);
    Declarations all;
    std::optional<qsizetype> listedAt; // The distance of the nearest file that lists packages.
    QSet<FileKind> plainKinds;
    QList<std::pair<ProjectFile, Message>> passedOver;
    for (const ProjectFile& file : nearestFirst(files)) {
        Message why = files.size() == 1 || holdsAllCode(file, files) ? Message() : whyPassedOver(file, paths);
        if (why.isEmpty() && distance(file) > listedAt.value_or(3)) {
            why = Message::tr("Not used, because it lies too deep in the project: %1");
        }
        if (!why.isEmpty()) {
            passedOver.append({file, why});
            continue;
        }
        Declarations found = reader.read(file);
        const bool lists = listsPackages(file) && !found.claims.isEmpty();
        if (lists && isVariant(file) && plainKinds.contains(file.kind)) {
            found.setTrust(Trust::Freeze, false);
        } else if (!listsPackages(file) && file.path.contains('/') && distance(file) > 0) {
            found.setTrust(Trust::Prose, false);
        } else if (listedAt && !listsPackages(file) && file.kind != FileKind::Readme) {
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
    all.warnings += nameUnusedLists(passedOver, reader);
    return all;
}

QList<ProjectPart> separateProjects(const QString& folder, const QList<ProjectFile>& files) {
    QMap<QString, ProjectPart> parts;
    std::optional<qsizetype> listedAt;
    DependencyReader reader(folder);
    for (const ProjectFile& file : nearestFirst(files)) {
        if (!listsPackages(file) || !whyPassedOver(file, {}).isEmpty() || distance(file) > listedAt.value_or(3)) {
            continue;
        }
        if (const QList<Claim> claims = reader.read(file).claims; !claims.isEmpty()) {
            if (distance(file) == 0) {
                return {};
            }
            listedAt = distance(file);
            parts[folderOf(file.path)].folder = folderOf(file.path);
            parts[folderOf(file.path)].claims += claims;
        }
    }
    QList<ProjectPart> found = parts.values();
    for (ProjectPart& part : found) {
        const QString prefix = part.folder + '/';
        part.codeFiles = std::ranges::count_if(
            files, [&](const ProjectFile& file) { return !mayDeclare(file) && file.path.startsWith(prefix); });
    }
    found.removeIf([](const ProjectPart& part) { return part.codeFiles == 0; });
    std::ranges::stable_sort(found, std::greater(), &ProjectPart::codeFiles);
    return found.size() > 1 ? found : QList<ProjectPart>();
}

} // namespace rw
