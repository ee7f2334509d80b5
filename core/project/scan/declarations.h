#pragma once

#include "core/base/message.h"
#include "core/base/requirement.h"
#include "core/model/addition.h"
#include "core/model/citation.h"
#include "core/project/fetch/git_address.h"

#include <QDate>
#include <QMap>

namespace rw {

/// One thing that a project's file says about a package. "python" and "cuda" count as packages.
struct Claim {
    Requirement requirement;
    Trust trust = Trust::Declared;
    Citation where;
    /// False if it gives the version only, for the case that something else needs the package.
    bool installs = true;
    bool isCondaName = false;
    QString address; ///< A git or download address in place of the index.

    bool isEditable = false;
    bool isConstraint = false; ///< It limits the package even where only another package needs it.
    /// Where the authors install it from, if that is a file or a folder. The index's namesake is then not the same.
    QString ownCopy;
    bool ownCopyIsMissing = true;

    const QString& name() const { return requirement.name; }
};

/// A folder that a file or a command installs.
struct LocalInstall {
    Citation where;
    QStringList folders; ///< The ways to read it, likeliest first: relative to the file, or as a file: address.
    QString cloned;      ///< The git address, if the folder lies in what an earlier command has cloned.
};

/// What some of a project's files state. Nothing in it has been weighed yet.
struct Declarations {
    QList<Claim> claims;
    QList<std::pair<ProjectIndex, Citation>> indexes;
    QList<LocalInstall> localInstalls;
    QStringList includes; ///< Other requirements files, relative to this one.
    QStringList constraintFiles;
    QMap<QString, QString> variables;
    QDate builtOn; ///< The newest build time in a freeze.
    QDate paperDate;
    QList<Message> warnings;

    Declarations& operator+=(const Declarations& other);
    /// Whether it lists a whole environment, rather than what the project needs.
    bool looksFrozen() const;
    void warnOfIgnored(const Citation& line);
    void setTrust(Trust trust, bool installs);
};

// One reader a format. `file` is for the citations; `text` is decoded and has "\n" line ends.
Declarations readRequirementsFile(const QString& file, const QString& text);
Declarations readCondaFile(const QString& file, const QString& text);
Declarations readSetupPy(const QString& file, const QString& text);
Declarations readSetupCfg(const QString& file, const QString& text);
/// pyproject.toml, pixi.toml or a Pipfile.
Declarations readTomlFile(const QString& file, const QString& text);
/// The lock of Poetry, uv or PDM.
Declarations readTomlLock(const QString& file, const QString& text);
/// Any of those, or the lock of Pipenv, pixi or conda-lock.
Declarations readLockFile(const QString& file, const QString& text);
Declarations readRuntimeFile(const QString& file, const QString& text);
Declarations readDockerfile(const QString& file, const QString& text);
Declarations readShellScript(const QString& file, const QString& text);
Declarations readReadme(const QString& file, const QString& text);

/// Reads one line of a requirements file, or one argument of pip or conda, into `into`. False if it makes no sense.
bool readRequirementLine(const Citation& line, bool isConda, Declarations& into);
/// The same, but what makes no sense gives a warning.
void readOrWarn(const Citation& line, bool isConda, Declarations& into);
/// Reads the name and version in the address of a wheel or a conda package, as if the index had it.
bool readBuiltFile(const Citation& line, Declarations& into);
Message brokenFile(const QString& file, qint64 line, std::string_view why);

/// Reads the pip and conda commands in lines of shell, and follows "git clone", "git checkout" and "cd" between them.
class CommandReader {
public:
    /// False if the line installs nothing.
    bool read(const Citation& line, Declarations& into);

private:
    void followGit(const QString& command);
    void place(LocalInstall& local, const QString& enteredInLine) const;

    QString m_entered = ".";
    QMap<QString, GitAddress> m_clones; ///< By the name of the folder.
};

/// The lines of `text` as citations, with those that end in a backslash joined.
QList<Citation> continuedLines(const QString& file, const QString& text);
/// The index's name for what people write: "pytorch" is "torch". Real packages such as "mxnet-cu90" keep theirs.
QString indexName(const QString& written);

} // namespace rw
