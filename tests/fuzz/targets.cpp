#include "tests/fuzz/targets.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/doctor/diagnose/doctor.h"
#include "core/project/scan/dependency_files.h"
#include "core/project/scan/notebook.h"
#include "core/project/scan/project_text.h"
#include "core/project/scan/python_source.h"
#include "core/system/machine/nvidia_smi.h"
#include "core/tools/tfrecord/record_file.h"

#include <QBuffer>
#include <QTemporaryFile>
#include <QtEndian>

namespace rw::fuzz {
namespace {

void promise(bool holds, const char* what, const QString& subject = {}) {
    if (!holds) {
        throw std::logic_error(std::string("Broken promise: ") + what + ". " + subject.toStdString());
    }
}

/// The first line, which sets the scene, and the rest.
std::pair<QString, QByteArray> headAndBody(QByteArrayView input) {
    const qsizetype end = input.contains('\n') ? input.indexOf('\n') : input.size();
    return {QString::fromUtf8(input.first(end)), input.mid(end + 1).toByteArray()};
}

/// What we parse is saved and handed to pip as text, so the text must mean the same.
template <typename Parsed>
void checkReadsBack(const Parsed& parsed) {
    const auto again = Parsed::parse(parsed.text());
    promise(again && again->text() == parsed.text(), "its own text reads back the same", parsed.text());
}

void checkDeclarations(const Declarations& found) {
    for (const Claim& claim : found.claims) {
        checkReadsBack(claim.requirement);
        promise(claim.where.line >= 0, "a claim has a place", claim.name());
    }
    for (const Message& warning : found.warnings) {
        promise(!warning.text().isEmpty(), "a warning has words");
    }
}

void checkRanges(const Specifier& one, const Specifier& other, const QList<Version>& versions) {
    const Specifier both = one & other;
    const bool overlaps = one.overlaps(other);
    for (const Version& version : versions) {
        const QString subject = one.text() + " and " + other.text() + " with " + version.text();
        const bool inBoth = one.admits(version) && other.admits(version);
        promise(both.admits(version) == inBoth, "an intersection admits what both ranges do", subject);
        promise(overlaps || !inBoth, "ranges that share a version overlap", subject);
    }
}

/// A version or a range on each of up to six lines.
void versions(QByteArrayView input) {
    QList<Version> found;
    QList<Specifier> ranges;
    for (const QString& line : QString::fromUtf8(input).split('\n').mid(0, 6)) {
        if (const auto version = Version::parse(line)) {
            checkReadsBack(*version);
            promise(Specifier::exactly(*version).admits(*version), "a pin admits its version", line);
            found.append(*version);
        } else if (const auto range = Specifier::parse(line)) {
            checkReadsBack(*range);
            ranges.append(*range);
        }
    }
    std::ranges::sort(found);
    for (qsizetype at = 1; at < found.size(); ++at) {
        promise(found[at] >= found[at - 1] && found[at] >= found.first(), "versions have one order", found[at].text());
    }
    for (qsizetype at = 1; at < ranges.size(); ++at) {
        checkRanges(ranges[at - 1], ranges[at], found);
    }
}

/// A file's name, which decides its format, and then the file.
void requirements(QByteArrayView input) {
    const auto [name, contents] = headAndBody(input);
    if (const auto requirement = Requirement::parse(name)) {
        checkReadsBack(*requirement);
    }
    checkDeclarations(readDeclarations({name, kindOfFile(name)}, withPlainLineEnds(decodeText(contents))));
}

void readme(QByteArrayView input) {
    checkDeclarations(
        readDeclarations({"README.md", FileKind::Readme}, withPlainLineEnds(decodeText(input.toByteArray()))));
}

void checkSource(QByteArrayView source) {
    const qsizetype lines = source.count('\n') + source.count('\r') + 1;
    const SourceFacts facts = scanPython({source.data(), static_cast<size_t>(source.size())});
    for (const Import& import : facts.imports) {
        promise(import.line <= lines, "an import is on a line of the file", import.module);
    }
    for (const VersionCheck& check : facts.versionChecks) {
        checkReadsBack(check.versions);
    }
}

/// A source file, or a notebook.
void python(QByteArrayView input) {
    checkSource(input);
    checkDeclarations(readSetupPy("setup.py", QString::fromUtf8(input)));
    try {
        const Notebook notebook = readNotebook("a.ipynb", input.toByteArray());
        checkSource(notebook.python);
        checkDeclarations(notebook.declarations);
    } catch (const Failure& failure) {
        promise(failure.kind == Failure::Kind::BadInput, "what is no notebook is bad input");
    }
}

void logs(QByteArrayView input) {
    static const Catalog catalog = Catalog::load();
    DiagnosisContext context{.catalog = &catalog};
    if (input.size() % 2 == 1) {
        context.machine = {.driver = Version("470.82"), .gpus = {{"RTX 3090", Version("8.6")}}};
        context.python = Version("3.7.12");
        context.installed = {{"tensorflow-gpu", Version("1.15.5")}, {"numpy", Version("1.21.6")}};
        context.codeDate = QDate(2019, 6, 1);
    }
    QBuffer log;
    log.setData(input.toByteArray());
    log.open(QIODevice::ReadOnly);
    try {
        const Diagnosis diagnosis = diagnose(log, context);
        for (const Finding& finding : diagnosis.findings) {
            promise(finding.line >= 1 && !finding.cause.text().isEmpty(), "a fault has a line and a cause",
                    finding.rule);
            std::ranges::for_each(finding.remedy.requirements, checkReadsBack<Requirement>);
        }
        promise(!forumReport(diagnosis, context).isEmpty(), "there is always a report");
    } catch (const Failure& failure) {
        promise(failure.kind == Failure::Kind::BadInput, "what is no log is bad input");
    }
}

/// The exit status, and then what the program printed.
void nvidiaSmi(QByteArrayView input) {
    const auto [status, output] = headAndBody(input);
    const ProcessResult result{.code = status.toInt(), .output = output};
    QStringList fields{"name",          "driver_version", "memory.total",    "uuid",
                       "pci.device_id", "compute_cap",    "mig.mode.current"};
    for (QStringList asked; asked != fields; fields = fieldsToRetry(asked, result)) {
        asked = fields;
        const DriverAnswer answer = readDriverAnswer(asked, result);
        promise(answer.gpus.isEmpty() == answer.driver.isNull(), "a card comes with a driver");
        promise(!answer.gpus.isEmpty() || answer.fault != DriverFault::None, "no card comes with a reason");
        // A detected machine is saved as a profile, which must load again.
        const Machine machine{.glibc = Version("2.31"), .arch = "x86_64", .driver = answer.driver, .gpus = answer.gpus};
        fromJson<Machine>(Field::parse(jsonText(toJson(machine)), "profile"));
    }
}

RecordFile scanBytes(const QByteArray& bytes) {
    QTemporaryFile file;
    promise(file.open() && file.write(bytes) == bytes.size() && file.flush(), "the temporary folder takes a file");
    const QString path = file.fileName();
    Operation operation;
    const RecordFile found = scanRecordFile(path, &operation);
    promise(startsWithRecord(path) || found.records == 0, "a file with records starts with one");
    return found;
}

QByteArray withChecksum(const QByteArray& bytes) {
    const quint32 checksum = qToLittleEndian(recordChecksum(bytes));
    return bytes + QByteArray(reinterpret_cast<const char*>(&checksum), sizeof checksum);
}

void tfrecord(QByteArrayView input) {
    const QByteArray bytes = input.toByteArray();
    scanBytes(bytes);
    if (bytes.size() < 8) {
        return;
    }
    // No mutation finds a checksum, so the input is also taken as a length and data, and given the right ones.
    const QByteArray record = withChecksum(bytes.first(8)) + withChecksum(bytes.sliced(8));
    const bool isSound = qFromLittleEndian<qint64>(bytes.constData()) == bytes.size() - 8;
    const RecordFile plain = scanBytes(record + record);
    promise(!isSound || (plain.records == 2 && plain.fault == DataFault::None), "sound records are counted");
    promise(plain.soundBytes <= 2 * record.size(), "the sound part is within the file");
    const RecordFile packed = scanBytes(qCompress(record + record).sliced(4));
    promise(packed.records == plain.records, "packing changes no record");
}

} // namespace

const QMap<QString, Target>& targets() {
    static const QMap<QString, Target> all{
        {"versions", versions}, {"requirements", requirements}, {"readme", readme},    {"python", python},
        {"logs", logs},         {"nvidia-smi", nvidiaSmi},      {"tfrecord", tfrecord}};
    return all;
}

} // namespace rw::fuzz
