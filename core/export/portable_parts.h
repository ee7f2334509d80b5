#pragma once

#include "core/export/export_input.h"

namespace rw {

// What the exports for plain conda and pip have in common. No address here holds a password.

/// "conda-forge", or the mirror in use if the input names mirrors.
QString exportedChannel(const ExportInput& input);
/// Empty if the framework needs none.
QString exportedVendorIndex(const ExportInput& input);
/// pip takes the usual index's build of the same version, which is for another CUDA. This line of bash replaces it with
/// the vendor's. Empty where there is no such doubt.
QString vendorReinstall(const ExportInput& input);
/// Whether CUDA's libraries lie in the prefix's lib folder.
bool hasCondaCuda(const Spec& spec);
/// The conda packages that were asked for, at their locked versions if there are any.
QStringList pinnedCondaSpecs(const ExportInput& input);
/// pip's options for package sources, each as option and address.
QList<QStringList> exportedIndexes(const ExportInput& input);
/// The locked pip packages, as a requirements file with hashes.
QString hashedRequirements(const Lock& lock);

/// An addition as pip installs it again.
struct AddedInstall {
    Addition addition;
    QString target;      ///< A requirement, an address, or a path from the project's folder.
    QStringList brought; ///< Pins of what came with it from the index.
    bool settled = true; ///< Not in a plan, where nobody knows yet what it brings.

    bool isFolder() const { return addition.kind == Addition::Kind::Folder; }
    /// A folder or a file of the project, which pip finds only from the project's top.
    bool isOwn() const { return isFolder() || target.startsWith("./"); }
    /// What follows "pip install --no-deps".
    QStringList arguments() const;
    /// For a comment.
    QString command() const;
};

/// Those that are installed, or for a plan those that would be tried.
QList<AddedInstall> addedInstalls(const ExportInput& input);

/// Lines for a comment, on what the reader must see to and no list of packages can carry.
QStringList unportableNotes(const ExportInput& input);
/// Likewise, on the way past a pip that refuses packages which uv accepted.
QStringList strictPipNotes(const Lock& lock);
/// The commands that install the project's own packages, as lines for a comment.
QStringList ownInstallNotes(const ExportInput& input);
/// Whether some packages are files on this machine.
bool usesLocalPackages(const Spec& spec);

} // namespace rw
