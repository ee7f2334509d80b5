#pragma once

#include "core/base/message.h"
#include "core/base/requirement.h"
#include "core/model/addition.h"
#include "core/model/citation.h"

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

    const QString& name() const { return requirement.name; }
};

/// What some of a project's files state. Nothing in it has been weighed yet.
struct Declarations {
    QList<Claim> claims;
    QList<std::pair<ProjectIndex, Citation>> indexes;
    QList<Citation> localInstalls; ///< The text is a folder, relative to the file or as a file: address.
    QStringList includes;          ///< Other requirements files, relative to this one.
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
/// pyproject.toml or a Pipfile.
Declarations readTomlFile(const QString& file, const QString& text);
Declarations readDockerfile(const QString& file, const QString& text);
Declarations readShellScript(const QString& file, const QString& text);
Declarations readReadme(const QString& file, const QString& text);

/// Reads one line of a requirements file, or one argument of pip or conda, into `into`. False if it makes no sense.
bool readRequirementLine(const Citation& line, bool isConda, Declarations& into);
/// Reads the pip and conda commands in a line of shell. False if it has none.
bool readCommandLine(const Citation& line, Declarations& into);
/// The lines of `text` as citations, with those that end in a backslash joined.
QList<Citation> continuedLines(const QString& file, const QString& text);
/// The index's name for what people write: "pytorch" is "torch". Real packages such as "mxnet-cu90" keep theirs.
QString indexName(const QString& written);

} // namespace rw
