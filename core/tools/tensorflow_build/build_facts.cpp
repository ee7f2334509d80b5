#include "core/tools/tensorflow_build/build_facts.h"

namespace rw {
namespace {

QList<Field> rowsFor(const Field& table, const Version& release, const Version& python) {
    QList<Field> rows = table.items();
    rows.removeIf([&](const Field& row) {
        return !row["releases"].specifier().admits(release) || !row["python"].specifier().admits(python);
    });
    return rows;
}

} // namespace

std::optional<BuildFacts> BuildFacts::of(const Version& release, const Version& python) {
    const Field file = Field::open(":/source_build/tensorflow.json");
    const QList<Field> bazels = rowsFor(file["bazel"], release, python);
    if (bazels.isEmpty()) {
        return std::nullopt;
    }
    const Field era = rowsFor(file["eras"], release, python).first();
    BuildFacts facts{
        .repository = file["repository"].text(),
        .bazelDownloads = file["bazel_downloads"].text(),
        .testedBazel = bazels.first()["tested"].version(),
        .condaBazel = bazels.first()["conda"].versionOrNull(),
        .bazel = bazels.first()["accepts"].specifier(),
        .gcc = era["gcc"].specifier(),
        .condaGccs = file["conda_gcc"].list([](const Field& major) { return Version(QString::number(major.count())); }),
        .glibcBelow = era["glibc_below"].versionOrNull(),
        .testedWithClang = era["tested_with_clang"].flagOr(),
        .mibPerJob = era["job_mib"].count(),
        .cuda = era["cuda"].exists() ? std::optional(era["cuda"].specifier()) : std::nullopt,
        .oldestCapability = era["capability"].versionOrNull(),
        .programs = file["programs"].texts()};
    for (const Field& row : rowsFor(file["answers"], release, python)) {
        (row["gpu"].flagOr() ? facts.gpuAnswers : facts.answers).insert(row["set"].textMap());
    }
    for (const Field& row : rowsFor(file["python_packages"], release, python)) {
        facts.pythonPackages += row["require"].list(&Field::requirement);
    }
    return facts;
}

} // namespace rw
