#pragma once

#include "core/knowledge/framework.h"
#include "core/model/machine.h"

#include <QRegularExpression>

namespace rw {

/// What CUDA and cuDNN have in common.
struct CudaLibrary {
    Version version;
    QList<Version> machineCode;
    QStringList conda; ///< Empty if conda-forge lacks it.
    QStringList libraries;
    qint64 downloadMb = 0;
};

struct Toolkit : CudaLibrary {
    Version linuxDriver;
    Version windowsDriver;

    const Version& driverFor(const Machine& machine) const { return machine.wsl == 0 ? linuxDriver : windowsDriver; }
};

struct Cudnn : CudaLibrary {
    Specifier cuda;
};

/// What the compiler of some CUDA versions can do.
struct Nvcc {
    Specifier cuda;
    Version oldestCapability;
    Version newestCapability;
    int newestGcc = 0;    ///< The major version.
    int extensionGcc = 0; ///< The one that a project's own CUDA code is compiled with.
};

struct UbuntuRelease {
    QString name;
    Version glibc;
};

struct Architecture {
    Version capability;
    QString name;
    Version firstLinuxDriver;
    Version firstWindowsDriver;
};

struct Card {
    Gpu gpu;
    bool rentable = false;
};

/// What is known of frameworks, CUDA and GPUs. The format is in docs/catalog.md.
class Catalog {
public:
    /// The built-in files, then each of `extraFiles`, whose rows take precedence.
    static Catalog load(const QStringList& extraFiles = {});

    const QList<Framework>& frameworks() const { return m_frameworks; }
    const QList<Card>& cards() const { return m_cards; }
    const QList<Nvcc>& nvccs() const { return m_nvccs; }
    /// Oldest first.
    const QList<UbuntuRelease>& ubuntuReleases() const { return m_ubuntuReleases; }
    /// The driver of a machine that is only imagined, such as a rented one.
    const Version& assumedDriver() const { return m_assumedDriver; }
    /// The Python series that can be installed, best first for code that uses no framework.
    const QList<Version>& preferredPythons() const { return m_pythons; }
    /// The same, oldest first.
    QList<Version> installablePythons() const;

    // These give null for what the catalog does not have.
    const Framework* framework(const QString& nameOrAlias) const;
    const Toolkit* toolkit(const Version& cuda) const;
    const Cudnn* cudnn(const Version& version, const Version& cuda) const;
    const Nvcc* nvcc(const Version& cuda) const;
    const Architecture* architecture(const Version& capability) const;

    /// Fills in the compute capabilities that the driver did not give, where PCI id or name settles them.
    Machine identifyGpus(Machine machine) const;

private:
    struct NameRule {
        QRegularExpression pattern;
        Version capability;
    };
    struct PciRange {
        int from = 0;
        int to = 0;
        Version capability;
    };

    void add(const Field& file, bool isBuiltIn);
    void checkBuilds(const Field& file) const;
    Version capabilityOf(const Gpu& gpu) const;

    QList<Framework> m_frameworks;
    QList<Toolkit> m_toolkits;
    QList<Cudnn> m_cudnns;
    QList<Architecture> m_architectures;
    QList<NameRule> m_nameRules;
    QList<PciRange> m_pciRanges;
    QList<Card> m_cards;
    QList<Nvcc> m_nvccs;
    QList<UbuntuRelease> m_ubuntuReleases;
    Version m_assumedDriver;
    QList<Version> m_pythons;
};

} // namespace rw
