#pragma once

#include "core/base/fields.h"

namespace rw {

/// Something installed after the framework, because its build code imports the framework or is not on the index.
/// If one fails, the rest of the environment still stands.
struct Addition {
    enum class Kind { Git, Address, SidePackage, Folder };

    Kind kind = Kind::Git;
    QString name;
    QString source;   ///< An address, a requirement or a folder, by kind.
    QString revision; ///< A git branch, tag or commit.
    QString wheelPage;
    bool compiles = false;
    Message obstacle;   ///< Why it will be left out; empty if it will be tried.
    QStringList brings; ///< From a lock: pins of what came with it from the index.

    QString subdirectory;    ///< Where the package is in a git repository.
    bool isEditable = false; ///< For git: it runs from its checkout, so edits there count.

    /// A folder as a path from the `project`'s top. One elsewhere is taken to lie beside the project.
    QString folderFrom(const QString& project) const {
        if (!source.startsWith('/')) {
            return source;
        }
        return !project.isEmpty() && (source + '/').startsWith(project + '/') ? '.' + source.mid(project.size())
                                                                              : "../" + source.section('/', -1);
    }

    /// For a wheel or an archive inside the `project`, its path from the top. Empty for anything else.
    QString fileIn(const QString& project) const;

    /// The address of a file, in the form in which pip and uv check it against this hash. uv takes none for a local
    /// one.
    QString sourceWithHash(const QString& sha256) const {
        return sha256.isEmpty() || source.startsWith("file:") || source.contains("sha256=")
                   ? source
                   : source + (source.contains('#') ? '&' : '#') + "sha256=" + sha256;
    }
};
template <>
inline constexpr std::array enumNames<Addition::Kind>{"git", "address", "side-package", "folder"};

/// A package source that a project's file names.
struct ProjectIndex {
    QString address;
    bool isPage = false; ///< A flat list of files, as after --find-links.

    bool isFolder() const { return address.startsWith('/'); }
};
RW_FIELDS(ProjectIndex, address, is_page)

/// The project's own code, as verification, the doctor and the last page need it.
struct OwnCode {
    QString folder;
    QStringList modules;    ///< Files that only define things, and so are safe to import.
    QStringList searchPath; ///< Folders that its imports count on, relative to `folder`.
    QStringList localNames;
    QString runCommand;
};
RW_FIELDS(OwnCode, folder, modules, search_path, local_names, run_command)

Json toJson(const Addition& addition);
template <>
Addition fromJson<Addition>(const Field& field);

} // namespace rw
