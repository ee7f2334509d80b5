#include "core/knowledge/catalog.h"

#include "core/knowledge/framework_reader.h"

#include <QDir>

namespace rw {
namespace {

template <typename Row, typename Test>
const Row* firstRow(const QList<Row>& rows, Test test) {
    const auto found = std::ranges::find_if(rows, test);
    return found == rows.end() ? nullptr : &*found;
}

template <typename Row, typename Read>
void prependRows(QList<Row>& rows, const Field& section, Read read) {
    rows = section.list(read) + rows;
}

CudaLibrary readLibrary(const Field& row) {
    return {row["version"].version(), row["sass"].required().list(&Field::version), row["conda"].list(readCondaSpec),
            row["libraries"].texts(), row["download_mb"].countOr()};
}

Toolkit readToolkit(const Field& row) {
    row.allowOnly({"version", "driver", "sass", "conda", "libraries", "download_mb", "measured"});
    return {readLibrary(row), row["driver"]["linux"].version(), row["driver"]["windows"].version()};
}

Cudnn readCudnn(const Field& row) {
    row.allowOnly({"version", "cuda", "sass", "conda", "libraries", "download_mb", "measured"});
    return {readLibrary(row), row["cuda"].specifier()};
}

Nvcc readNvcc(const Field& row) {
    row.allowOnly({"cuda", "capabilities", "gcc", "extension_gcc"});
    const QList<Version> range = row["capabilities"].list(&Field::version);
    if (range.isEmpty()) {
        row["capabilities"].reject(Message::tr("a list with at least one entry"));
    }
    const qint64 gcc = row["gcc"].count();
    return {row["cuda"].specifier(), range.first(), range.last(), static_cast<int>(gcc),
            static_cast<int>(row["extension_gcc"].countOr(gcc))};
}

Architecture readArchitecture(const Field& row) {
    row.allowOnly({"capability", "name", "first_driver"});
    return {row["capability"].version(), row["name"].text(), row["first_driver"]["linux"].versionOrNull(),
            row["first_driver"]["windows"].versionOrNull()};
}

Card readCard(const Field& row) {
    row.allowOnly({"name", "capability", "memory_mib", "rentable"});
    return {{row["name"].text(), row["capability"].version(), row["memory_mib"].countOr()}, row["rentable"].flagOr()};
}

int readPciId(const Field& field) {
    return field.textMatching("[0-9a-fA-F]{4}", Message::tr("four hexadecimal digits")).toInt(nullptr, 16);
}

} // namespace

Catalog Catalog::load(const QStringList& extraFiles) {
    QList<Field> files;
    for (const QFileInfo& file : QDir(":/catalog").entryInfoList(QDir::Files)) {
        files.append(Field::open(file.filePath()));
    }
    Catalog catalog;
    for (const Field& file : std::as_const(files)) {
        catalog.add(file, true);
    }
    for (const QString& path : extraFiles) {
        catalog.add(files.emplace_back(Field::open(path)), false);
    }
    for (const Field& file : std::as_const(files)) {
        catalog.checkBuilds(file);
    }
    // Lists offer the frameworks with the most builds first.
    std::ranges::stable_sort(catalog.m_frameworks, std::greater(), [](const Framework& f) { return f.builds.size(); });
    return catalog;
}

void Catalog::add(const Field& file, bool isBuiltIn) {
    file.allowOnly({"schema", "sources", "toolkits", "cudnn", "architectures", "gpu_names", "pci_ids", "cards",
                    "frameworks", "nvcc", "ubuntu", "assumed_driver", "pythons"});
    prependRows(m_toolkits, file["toolkits"], readToolkit);
    prependRows(m_cudnns, file["cudnn"], readCudnn);
    prependRows(m_architectures, file["architectures"], readArchitecture);
    prependRows(m_cards, file["cards"], readCard);
    prependRows(m_nvccs, file["nvcc"], readNvcc);
    prependRows(m_ubuntuReleases, file["ubuntu"], [](const Field& row) {
        row.allowOnly({"release", "glibc"});
        return UbuntuRelease{row["release"].text(), row["glibc"].version()};
    });
    std::ranges::stable_sort(m_ubuntuReleases, {}, &UbuntuRelease::glibc);
    if (file["assumed_driver"].exists()) {
        m_assumedDriver = file["assumed_driver"]["version"].version();
    }
    if (const Field series = file["pythons"]["series"]; !series.items().isEmpty()) {
        m_pythons = series.list(&Field::version);
    }
    prependRows(m_nameRules, file["gpu_names"], [isBuiltIn](const Field& row) {
        row.allowOnly({"pattern", "capability"});
        const QRegularExpression pattern(row["pattern"].text(), QRegularExpression::CaseInsensitiveOption);
        // isValid() compiles the pattern, which is slow. A test checks the built-in ones instead.
        if (!isBuiltIn && !pattern.isValid()) {
            row["pattern"].reject(Message::tr("a regular expression"));
        }
        return NameRule{pattern, row["capability"].versionOrNull()};
    });
    prependRows(m_pciRanges, file["pci_ids"], [](const Field& row) {
        row.allowOnly({"from", "to", "capability", "measured"});
        return PciRange{readPciId(row["from"]), readPciId(row["to"]), row["capability"].version()};
    });
    for (const Field& entry : file["frameworks"].items()) {
        const auto known = std::ranges::find(m_frameworks, normalisedName(entry["name"].text()), &Framework::name);
        readFramework(entry, known == m_frameworks.end() ? m_frameworks.emplace_back() : *known);
    }
}

void Catalog::checkBuilds(const Field& file) const {
    for (const Field& entry : file["frameworks"].items()) {
        for (const Field& build : entry["builds"].items()) {
            const Version cuda = build["cuda"].versionOrNull();
            if (!cuda.isNull() && toolkit(cuda) == nullptr) {
                build["cuda"].reject(Message::tr("a version that has a row under \"%1\"").arg("toolkits"));
            }
            if (build["cudnn"].exists() && cudnn(build["cudnn"].version(), cuda) == nullptr) {
                build["cudnn"].reject(Message::tr("a version that has a row under \"%1\"").arg("cudnn"));
            }
        }
    }
}

const Framework* Catalog::framework(const QString& nameOrAlias) const {
    return firstRow(m_frameworks,
                    [&](const Framework& f) { return f.name == nameOrAlias || f.aliases.contains(nameOrAlias); });
}

const Toolkit* Catalog::toolkit(const Version& cuda) const {
    return firstRow(m_toolkits, [&](const Toolkit& row) { return row.version == cuda; });
}

const Cudnn* Catalog::cudnn(const Version& version, const Version& cuda) const {
    return firstRow(m_cudnns, [&](const Cudnn& row) { return row.version == version && row.cuda.admits(cuda); });
}

const Nvcc* Catalog::nvcc(const Version& cuda) const {
    return firstRow(m_nvccs, [&](const Nvcc& row) { return row.cuda.admits(cuda); });
}

QList<Version> Catalog::installablePythons() const {
    QList<Version> pythons = m_pythons;
    std::ranges::sort(pythons);
    return pythons;
}

const Architecture* Catalog::architecture(const Version& capability) const {
    return firstRow(m_architectures, [&](const Architecture& row) { return row.capability == capability; });
}

Version Catalog::capabilityOf(const Gpu& gpu) const {
    const int id = gpu.pciId.toInt(nullptr, 16);
    if (const auto* range = firstRow(m_pciRanges, [&](const PciRange& r) { return r.from <= id && id <= r.to; })) {
        return range->capability;
    }
    const auto* rule = firstRow(m_nameRules, [&](const NameRule& r) { return r.pattern.match(gpu.name).hasMatch(); });
    return rule == nullptr ? Version() : rule->capability;
}

Machine Catalog::identifyGpus(Machine machine) const {
    for (Gpu& gpu : machine.gpus) {
        if (gpu.capability.isNull()) {
            gpu.capability = capabilityOf(gpu);
            gpu.capabilityInferred = !gpu.capability.isNull();
        }
    }
    return machine;
}

} // namespace rw
