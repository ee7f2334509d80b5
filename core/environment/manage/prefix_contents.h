#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Who put what into a prefix, apart from its state folder. All paths are absolute.
struct PrefixContents {
    /// The files of packages and of the wizard. What lists a file comes after that file.
    QStringList files;
    /// Checkouts of git dependencies in which the user has changed nothing.
    QStringList checkouts;
    /// The other folders, each after those inside it.
    QStringList folders;
    /// Everything else. A folder stands for its contents if no package has a file in it.
    QStringList added;
};

/// Follows no symbolic link. Slow.
PrefixContents sortOutPrefix(const Environment& environment);

} // namespace rw
