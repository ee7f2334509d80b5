#pragma once

#include "core/project/fetch/limits.h"
#include "core/project/fetch/project_source.h"

#include <QSet>

namespace rw {

enum class FileKind {
    Python,
    Notebook,
    Requirements,
    Conda,
    SetupCfg,
    Toml,
    Lock,
    Runtime, ///< .python-version, runtime.txt or cog.yaml.
    Dockerfile,
    Script,
    Job, ///< A Makefile or a Slurm job, which is read only for the commands that it starts.
    Readme,
    Native,
    Other
};

/// What a file is likely to be, by a loose reading of its path.
FileKind kindOfFile(const QString& path);

struct ProjectFile {
    QString path; ///< Relative to the project.
    FileKind kind = FileKind::Other;

    bool isSetupPy() const { return path == "setup.py" || path.endsWith("/setup.py"); }
};

struct FileTree {
    QList<ProjectFile> files; ///< Those of some interest, shallowest first.
    QList<Message> warnings;
};

/// Lists a project, without data, checkpoints and virtual environments. Throws bad input beyond the limits.
FileTree listProject(const ProjectSource& source, Operation* operation, const Limits& limits = {});

/// Whether the path is in a folder of old or borrowed code, which says nothing about the project's own versions.
bool isSetAside(const QString& path);

/// "a/b" for "a/b/c.py", and "" for "c.py".
QString folderOf(const QString& path);

} // namespace rw
