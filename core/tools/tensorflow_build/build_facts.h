#pragma once

#include "core/base/json.h"

namespace rw {

/// What is known of building one release of TensorFlow, from resources/source_build.
struct BuildFacts {
    /// Nothing for a release that is not listed.
    static std::optional<BuildFacts> of(const Version& release, const Version& python);

    QString repository;
    QString bazelDownloads;
    Version testedBazel;
    Version condaBazel; ///< Null if conda-forge has none that will do.
    Specifier bazel;

    Specifier gcc;
    QList<Version> condaGccs;
    Version glibcBelow; ///< Null unless a newer system's headers break the build.
    bool testedWithClang = false;
    qint64 mibPerJob = 0;

    std::optional<Specifier> cuda; ///< Nothing if the release cannot use the system's CUDA.
    Version oldestCapability;

    /// Values hold names in braces.
    QMap<QString, QString> answers;
    QMap<QString, QString> gpuAnswers;
    QList<Requirement> pythonPackages;
    QStringList programs; ///< Each is also its conda package's name.
};

} // namespace rw
