#pragma once

#include "core/model/fact.h"

namespace rw {

enum class Compression { None, Gzip, Zlib };

template <>
inline constexpr std::array enumNames<Compression>{"none", "gzip", "zlib"};

/// In the order in which they are reported.
enum class DataFault {
    SideFile,
    CutOff,
    Damaged,
    LfsPointer,
    WebPage,
    Zeros,
    NotRecords,
    Unreadable,
    Empty,
    Compressed,
    None
};

template <>
inline constexpr std::array enumNames<DataFault>{"side-file", "cut-off",    "damaged",     "lfs-pointer",
                                                 "web-page",  "zeros",      "not-records", "unreadable",
                                                 "empty",     "compressed", "none"};

/// What reading one file as TFRecords showed.
struct RecordFile {
    QString name; ///< Relative to the folder that was checked.
    DataFault fault = DataFault::None;
    Compression compression = Compression::None;
    qint64 records = 0;    ///< Sound ones, before any fault.
    qint64 soundBytes = 0; ///< Their length, unpacked: where the faulty record starts.
    QString systemError;
};
RW_FIELDS(RecordFile, name, fault, compression, records, sound_bytes, system_error)

/// What a check of TFRecord files found, and how to say it.
struct DataReport {
    QString folder;
    QList<RecordFile> files;
    qint64 otherFiles = 0; ///< Those that have nothing to do with TFRecords.

    /// Bad if a file cannot be read; a warning if some are only compressed or empty.
    Status status() const;
    Message headline() const;
    Message totals() const;
    /// One for each kind of fault, naming up to `mostNames` of its files, one a line.
    QList<Fact> facts(qsizetype mostNames) const;
};
RW_FIELDS(DataReport, folder, files, other_files)

/// What `check-data --json` prints.
Json shownJson(const DataReport& report);

} // namespace rw
