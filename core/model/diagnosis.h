#pragma once

#include "core/base/fields.h"
#include "core/base/requirement.h"

#include <QMap>

namespace rw {

enum class Category {
    PackageVersion,
    PythonVersion,
    MissingPackage,
    BuildFailure,
    SystemLibrary,
    CudaLibrary,
    GpuArchitecture,
    GpuDriver,
    GpuMemory,
    Compiler,
    CpuFeatures,
    Network,
    Conda,
    Disk,
    Permissions,
    CorruptData,
    SourceBuild,
    ClusterConfig
};

template <>
inline constexpr std::array enumNames<Category>{
    "package-version", "python-version",   "missing-package", "build-failure", "system-library",
    "cuda-library",    "gpu-architecture", "gpu-driver",      "gpu-memory",    "compiler",
    "cpu-features",    "network",          "conda",           "disk",          "permissions",
    "corrupt-data",    "source-build",     "cluster-config"};

Message categoryName(Category category);

/// The part of a fix that the wizard can make by itself.
struct Remedy {
    QList<Requirement> requirements; ///< To install, or to hold in this range.
    QStringList conda;
    QMap<QString, QString> variables;
    Specifier python;
    bool guessed = false; ///< A package name comes from the log and not from our tables, so it is only proposed.
    bool useDate = false; ///< No range is known: take the fault's package as of the code's date.

    bool isEmpty() const {
        return requirements.isEmpty() && conda.isEmpty() && variables.isEmpty() && python.isEmpty() && !useDate;
    }
};
RW_FIELDS(Remedy, requirements, conda, variables, python, guessed, use_date)

/// Something wrong with the environment.
struct Finding {
    Category category = Category::PackageVersion;
    QString package;
    Specifier specifier; ///< The whole range of `package` that avoids the fault.
    qint64 line = 0;     ///< Counted from 1.
    QString excerpt;
    Message cause;
    Message fix;
    Remedy remedy;
    QString symbol; ///< The dotted name that was missing, if any.
    QString file;   ///< The user's own file, if it is the one that used the symbol.
    qint64 fileLine = 0;
    QString rule; ///< The rule or mechanism that found it.
};
RW_FIELDS(Finding, category, package, specifier, line, excerpt, cause, fix, remedy, symbol, file, file_line, rule)

/// A line that looks alarming and is not.
struct Noise {
    qint64 line = 0;
    QString excerpt;
    Message text;
};
RW_FIELDS(Noise, line, excerpt, text)

struct Diagnosis {
    enum class Kind { Faults, Harmless, CodeBug, NotRecognised };

    Kind kind = Kind::NotRecognised;
    QList<Finding> findings; ///< Root cause first.
    QList<Noise> noise;
    qint64 errorLine = 0; ///< The last error that nothing explains; 0 if there is none.
    QString error;
    QStringList context; ///< The lines that lead up to the root cause or that error, else the log's last.
    Message hint;        ///< What kind of bug it is, if that is known.

    Message headline() const;
};
RW_FIELDS(Diagnosis, verdict, findings, noise, error_line, error, context, hint)

template <>
inline constexpr std::array enumNames<Diagnosis::Kind>{"faults", "harmless", "code-bug", "not-recognised"};

} // namespace rw
