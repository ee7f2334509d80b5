#include "core/model/data_report.h"

namespace rw {
namespace {

struct Wording {
    Message name;
    Message advice;
};

Wording wordingOf(DataFault fault) {
    switch (fault) {
    case DataFault::SideFile:
        return {
            Message::tr("Side file"),
            Message::tr(
                "Windows or macOS added it when the data was copied. It holds no data, but a pattern such as train* can match it, which gives \"corrupted record at 0\". Move it out of the folder, or delete it.")};
    case DataFault::CutOff:
        return {
            Message::tr("Cut off"),
            Message::tr(
                "The file ends in the middle of a record: a download or copy stopped early, or the disk was full. Download or generate it again.")};
    case DataFault::Damaged:
        return {
            Message::tr("Damaged"),
            Message::tr(
                "A record does not match its checksum, so the file changed after it was written. Download or generate it again, and do not save it from an editor or transfer it as text.")};
    case DataFault::LfsPointer:
        return {
            Message::tr("Git LFS pointer"),
            Message::tr(
                "This is a small note that stands in for the data. Install git-lfs, then run \"git lfs pull\" in the repository.")};
    case DataFault::WebPage:
        return {
            Message::tr("Web page"),
            Message::tr(
                "The download saved a sign-in or error page in place of the data. Open the link in a browser and download the file from there.")};
    case DataFault::Zeros:
        return {
            Message::tr("Zeros"),
            Message::tr(
                "The file starts with nothing but zeros: space was set aside and the data never arrived. Download or generate it again.")};
    case DataFault::NotRecords:
        return {
            Message::tr("Not TFRecord"),
            Message::tr(
                "It is named like a TFRecord file but does not start with a record. If it is an archive, unpack it; otherwise download or generate it again.")};
    case DataFault::Unreadable:
        return {Message::tr("Unreadable"),
                Message::tr(
                    "Check that you may read it, that its disk is connected and, for a link, that the target exists.")};
    case DataFault::Empty:
        return {
            Message::tr("Empty"),
            Message::tr(
                "It holds no records, and TensorFlow skips it without a word. Unless that is intended, download or generate it again.")};
    case DataFault::Compressed:
        return {
            Message::tr("Compressed"),
            Message::tr(
                "The records are sound, but read as they are they give \"corrupted record at 0\". Pass the compression_type shown to TFRecordDataset, or unpack the file.")};
    case DataFault::None:
        break;
    }
    return {};
}

Status statusOf(DataFault fault) {
    if (fault == DataFault::None) {
        return Status::Good;
    }
    return fault == DataFault::Empty || fault == DataFault::Compressed ? Status::Warning : Status::Bad;
}

bool hasOffset(const RecordFile& file) {
    return file.fault == DataFault::CutOff || file.fault == DataFault::Damaged;
}

Message lineFor(const RecordFile& file) {
    if (hasOffset(file)) {
        return Message::tr("%1 (at byte %2; sound records before it: %3)")
            .arg(file.name)
            .arg(file.soundBytes)
            .arg(file.records);
    }
    const QString detail = file.fault == DataFault::Compressed
                               ? "compression_type=\"" + QString(nameOf(file.compression)).toUpper() + '"'
                               : file.systemError;
    return Message::verbatim(detail.isEmpty() ? file.name : file.name + " (" + detail + ')');
}

/// Joined by halves, since a message nested once for each of thousands of lines is slow to copy.
Message joinedLines(const QList<Message>& lines) {
    if (lines.size() <= 1) {
        return lines.value(0);
    }
    const qsizetype half = lines.size() / 2;
    return Message::fromData("%1\n%2").arg(joinedLines(lines.first(half))).arg(joinedLines(lines.sliced(half)));
}

qint64 countWith(const QList<RecordFile>& files, Status status) {
    return std::ranges::count(files, status, [](const RecordFile& file) { return statusOf(file.fault); });
}

qint64 recordsIn(const QList<RecordFile>& files) {
    return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(), std::mem_fn(&RecordFile::records));
}

Json fileJson(const RecordFile& file) {
    return {{"file", file.name},
            {"status", nameOf(statusOf(file.fault))},
            {"fault", file.fault == DataFault::None ? Json() : Json(nameOf(file.fault))},
            {"compression", nameOf(file.compression)},
            {"records", file.records},
            {"offset", hasOffset(file) ? Json(file.soundBytes) : Json()},
            {"advice", textOrNull(wordingOf(file.fault).advice.text())}};
}

} // namespace

Status DataReport::status() const {
    if (countWith(files, Status::Bad) > 0) {
        return Status::Bad;
    }
    return countWith(files, Status::Warning) > 0 ? Status::Warning : Status::Good;
}

Message DataReport::headline() const {
    if (status() == Status::Good) {
        return Message::tr("Every record matches its checksum.");
    }
    const Message count = status() == Status::Bad
                              ? Message::tr("Files that TensorFlow cannot read: %1 of %2")
                              : Message::tr("Nothing is damaged, but some files need a look: %1 of %2");
    return count.arg(countWith(files, status())).arg(files.size());
}

Message DataReport::totals() const {
    return Message::tr("Files checked: %1. Sound records: %2. Unrelated files: %3. Nothing was changed or deleted.")
        .arg(files.size())
        .arg(recordsIn(files))
        .arg(otherFiles);
}

QList<Fact> DataReport::facts(qsizetype mostNames) const {
    QMap<DataFault, QList<Message>> linesByFault;
    for (const RecordFile& file : files) {
        if (file.fault != DataFault::None) {
            linesByFault[file.fault].append(lineFor(file));
        }
    }
    QList<Fact> all;
    for (auto [fault, lines] : linesByFault.asKeyValueRange()) {
        if (const qsizetype more = lines.size() - mostNames; more > 0) {
            lines.resize(mostNames);
            lines.append(Message::tr("and %1 more, which \"repro-wizard check-data\" lists").arg(more));
        }
        const Wording wording = wordingOf(fault);
        all.append({wording.name, joinedLines(lines), statusOf(fault), wording.advice});
    }
    return all;
}

Json shownJson(const DataReport& report) {
    return {{"folder", report.folder},
            {"status", nameOf(report.status())},
            {"summary", report.headline().text()},
            {"records", recordsIn(report.files)},
            {"other_files", report.otherFiles},
            {"files", jsonArray(report.files, fileJson)}};
}

} // namespace rw
