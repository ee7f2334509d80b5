#pragma once

#include "core/project/scan/launch.h"

namespace rw {

/// A launch, where the project's files give it.
struct Mention {
    Launch launch;
    Citation where;
    QString lead; ///< In a README, the heading and the prose just before it.
    bool inBackground = false;
};

/// The commands in a README's code blocks and inline code.
QList<Mention> mentionsInReadme(const QString& file, const QString& text, const LaunchFinder& finder);

/// Those in a shell script, Slurm job or Makefile that is started in one of `folders`, with its variables put in.
QList<Mention> mentionsInScript(const QString& file, const QString& text, const QStringList& folders,
                                const LaunchFinder& finder);

} // namespace rw
