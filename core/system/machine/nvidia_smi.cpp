#include "core/system/machine/nvidia_smi.h"

#include "core/base/wsl.h"

#include <QRegularExpression>

namespace rw {
namespace {

void readRow(const QString& line, const QStringList& fields, DriverAnswer& answer) {
    QStringList cells = line.split(',');
    // Only a name can hold a comma, and the name comes first.
    if (const qsizetype nameCells = cells.size() - fields.size() + 1; nameCells > 1) {
        cells = QStringList{cells.first(nameCells).join(',')} + cells.sliced(nameCells);
    }
    if (cells.size() != fields.size()) {
        return;
    }
    const auto cell = [&](const char* field) {
        const QString value = cells.value(fields.indexOf(field)).trimmed();
        return value.startsWith('[') || value == "N/A" ? QString() : value;
    };
    const Version driver((cell("driver_version") + cell("kmd_version")).section(' ', 0, 0));
    if (driver.isNull()) {
        return;
    }
    answer.driver = driver;
    bool knowsFree = false;
    const qint64 freeMib = cell("memory.free").section(' ', 0, 0).toUInt(&knowsFree);
    // A garbled cell counts as unknown, or the profile that is saved from this could not be loaded.
    static const QRegularExpression capability(R"(\A[1-9][0-9]?\.[0-9]\z)");
    answer.gpus.append({.name = cell("name").isEmpty() ? "NVIDIA GPU" : cell("name").simplified(),
                        .capability = Version(capability.match(cell("compute_cap")).captured()),
                        .memoryMib = cell("memory.total").section(' ', 0, 0).toUInt(),
                        .uuid = cell("uuid"),
                        .pciId = cell("pci.device_id").mid(2, 4).toLower(),
                        .mig = cell("mig.mode.current") == "Enabled",
                        .freeMib = knowsFree ? std::optional(freeMib) : std::nullopt});
}

DriverFault classify(const QString& said, int exitCode) {
    struct Sign {
        const char* words;
        int exitCode;
        DriverFault fault;
    };
    static constexpr std::array signs{Sign{"version mismatch", 18, DriverFault::Mismatch},
                                      Sign{"No devices were found", 6, DriverFault::NoDevice},
                                      Sign{"couldn't communicate", 9, DriverFault::NotLoaded},
                                      Sign{"blocked by the operating system", -1, DriverFault::Blocked},
                                      Sign{"initialize NVML: N/A", -1, DriverFault::Blocked},
                                      Sign{"Insufficient Permissions", 4, DriverFault::Permission},
                                      Sign{"libnvidia-ml.so", 12, DriverFault::LibraryMissing},
                                      Sign{"GPU is lost", 15, DriverFault::OffTheBus}};
    auto sign = std::ranges::find_if(signs, [&](const Sign& s) { return said.contains(s.words, Qt::CaseInsensitive); });
    if (sign == signs.end()) {
        sign = std::ranges::find(signs, exitCode, &Sign::exitCode);
    }
    return sign == signs.end() ? DriverFault::Other : sign->fault;
}

QString everythingSaid(const ProcessResult& result) {
    return (QString::fromUtf8(result.output) + '\n' + result.tail().join('\n')).simplified();
}

} // namespace

QStringList fieldsToRetry(QStringList fields, const ProcessResult& result) {
    static const QRegularExpression quoted(R"re("([\w.]+)")re");
    const QString said = everythingSaid(result);
    if (!said.contains("not a valid field")) {
        return fields;
    }
    const QString refused = quoted.match(said).captured(1);
    if (refused == "driver_version") {
        return fields.replaceInStrings(refused, "kmd_version");
    }
    if (!fields.removeOne(refused)) {
        fields.removeOne("compute_cap");
        fields.removeOne("mig.mode.current");
    }
    return fields;
}

DriverAnswer readDriverAnswer(const QStringList& fields, const ProcessResult& result) {
    // One broken card fails the command, yet the rows of the others are good.
    DriverAnswer answer;
    for (const QString& line : QString::fromUtf8(result.output).split('\n')) {
        readRow(line, fields, answer);
    }
    if (answer.gpus.isEmpty() || !result.succeeded()) {
        const QString said = everythingSaid(result);
        answer.fault = classify(said, result.end == ProcessResult::End::Exited ? result.code : 0);
        answer.message = said.right(300);
    }
    return answer;
}

QCoro::Task<DriverAnswer> askDriver(System system, Operation* operation) {
    // Windows supplies the first; one on PATH may belong to a Linux driver, which cannot work under WSL.
    const QString program = system.findProgram("nvidia-smi", {wslDriverFolder});
    if (program.isEmpty()) {
        co_return DriverAnswer{.fault = DriverFault::NotInstalled};
    }
    QStringList fields{"name",          "driver_version", "memory.total",     "uuid",
                       "pci.device_id", "compute_cap",    "mig.mode.current", "memory.free"};
    for (;;) {
        const QStringList query{program, "--query-gpu=" + fields.join(','), "--format=csv,noheader"};
        const ProcessResult result = co_await ask(system, query, operation);
        if (result.end == ProcessResult::End::TimedOut) {
            co_return DriverAnswer{.fault = DriverFault::Hangs};
        }
        const QStringList fewer = fieldsToRetry(fields, result);
        if (fewer == fields) {
            co_return readDriverAnswer(fields, result);
        }
        fields = fewer;
    }
}

} // namespace rw
