#include "core/system/machine/recording.h"

#include "core/base/secrets.h"
#include "core/system/machine/detect.h"

#include <QRegularExpression>

namespace rw {
namespace {

QString withoutPersonalDetails(QString text) {
    static const QRegularExpression serial(R"(\b(GPU|MIG)-[[:xdigit:]-]{8,})");
    static const QRegularExpression ownFolder(R"((?<![^\s"':])/(?!usr/(?:lib|local/cuda)|lib(?:64)?/)[^\n]*/)");
    return text.replace(serial, "\\1-0").replace(ownFolder, "/elsewhere/");
}

/// Only the lines that detection looks for.
Json systemFiles(const System& system) {
    const QMap<QString, QString> wanted{{"/etc/os-release", "(?:VERSION_)?ID=.*"},
                                        {"/proc/cpuinfo", "flags.*"},
                                        {"/proc/meminfo", "MemTotal.*"},
                                        {"/proc/sys/kernel/arch", ".+"},
                                        {"/proc/sys/kernel/osrelease", R"([\d.]+|(?i)-microsoft|-standard|-WSL2)"}};
    Json files;
    for (const auto& [path, pattern] : wanted.asKeyValueRange()) {
        QStringList parts;
        for (const auto& match : QRegularExpression(pattern).globalMatch(system.read(path))) {
            parts.append(match.captured());
        }
        parts.removeDuplicates();
        files[path.toStdString()] = parts.join(path.endsWith("osrelease") ? "" : "\n");
    }
    return files;
}

} // namespace

QCoro::Task<QByteArray> recordAnswers(System system, Operation* operation) {
    Json programs = Json::array();
    system.onAnswer = [&programs](QStringList words, const ProcessResult& result) {
        words.first() = words.first().section('/', -1);
        programs.push_back({{"words", toJson(words)},
                            {"end", nameOf(result.end)},
                            {"code", result.code},
                            {"output", QString::fromUtf8(result.output)},
                            {"errors", result.logText()}});
    };
    const Machine machine = co_await detectMachine(system, "/", operation);
    const Json profile = toJson(machine);
    Json found;
    for (const char* key : {"os", "cpu", "driver", "driver_fault", "gpus", "cuda_test"}) {
        found[key] = profile[key];
    }
    co_return jsonText(withEachText(
        {{"schema", schemaVersion}, {"files", systemFiles(system)}, {"programs", programs}, {"found", found}},
        withoutPersonalDetails));
}

} // namespace rw
