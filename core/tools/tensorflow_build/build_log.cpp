#include "core/tools/tensorflow_build/build_log.h"

#include <QRegularExpression>

namespace rw {
namespace {

bool reportsWrongChecksum(const QString& line) {
    static const QRegularExpression words("Checksum was [0-9a-f]+ but wanted|does not match expected SHA-256");
    return line.contains(words);
}

} // namespace

std::optional<Progress> bazelProgress(const QString& line) {
    static const QRegularExpression counts(R"(\A_*\[([\d,]+) / ([\d,]+)\])");
    const auto match = counts.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Progress{Progress::Unit::Actions, match.captured(1).remove(',').toInt(),
                    match.captured(2).remove(',').toInt()};
}

void BuildDiagnosis::read(const QString& line) {
    static const QRegularExpression warning(R"(\AWARNING: Download from (\S+) failed)");
    // Bazel warns of each address that fails, even if the next one serves. Its error repeats only the last reason.
    if (const auto match = warning.match(line); match.hasMatch()) {
        if (reportsWrongChecksum(line)) {
            m_servedAltered.append(match.captured(1));
        }
    } else if (m_cause.isEmpty()) {
        m_cause = explain(line);
    }
}

Message BuildDiagnosis::explain(const QString& line) const {
    static const QRegularExpression unreachable(R"(Error downloading \[([^\],]+))");
    static const QRegularExpression memory(
        R"(Killed signal terminated program|internal compiler error: Killed|OutOfMemoryError|virtual memory exhausted)");
    const auto isNamed = [&](const QString& address) { return line.contains(address); };
    if (reportsWrongChecksum(line) || (line.contains(unreachable) && std::ranges::any_of(m_servedAltered, isNamed))) {
        return Message::tr(
            "A downloaded archive is not the one that TensorFlow's source names, so Bazel refused it. Try another mirror, and do not remove the checksum.");
    }
    if (const auto match = unreachable.match(line); match.hasMatch()) {
        return Message::tr("Bazel could not download %1. Set a git mirror or a proxy that reaches it, and try again.")
            .arg(match.captured(1));
    }
    if (line.contains(memory)) {
        return Message::tr("Memory ran out. Try again with fewer jobs.");
    }
    if (line.contains("No space left on device")) {
        return Message::tr("The disk is full. Free some space and try again.");
    }
    return {};
}

} // namespace rw
