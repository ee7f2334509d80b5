#include "core/model/command.h"

#include "core/base/secrets.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csignal>

namespace rw {
namespace {

Message signalExplanation(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return Message::tr(
            "It crashed with a segmentation fault. Two native libraries probably do not fit together; the log shows where Python was.");
    case SIGILL:
        return Message::tr(
            "It crashed on an illegal instruction: this build needs a CPU feature, such as AVX, that this machine lacks.");
    case SIGABRT:
        return Message::tr(
            "It aborted: a native library met an error that it could not handle. The last lines of the log say which.");
    case SIGKILL:
        return Message::tr(
            "It was killed, most likely because memory ran out. Close other programs, or give WSL more memory in .wslconfig.");
    default:
        return Message::tr("It was ended by signal %1.").arg(signal);
    }
}

} // namespace

QString Command::shellText() const {
    QStringList parts;
    for (const auto& [name, lines] : inputs) {
        parts.append("printf '%s\\n' " + shellJoin(lines) + " > " + shellQuote(name));
    }
    QStringList shown = words;
    if (shown.first().contains("/libexec/repro-wizard/")) {
        shown.first() = QFileInfo(shown.first()).fileName();
    }
    parts.append(shellJoin(shown));
    return withVisibleControls(maskSecrets(parts.join(" && ")));
}

QString shellQuote(const QString& word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

QString shellJoin(const QStringList& words) {
    QStringList quoted;
    for (const QString& word : words) {
        quoted.append(shellQuote(word));
    }
    return quoted.join(' ');
}

QString typedLine(const QStringList& words) {
    return words.size() == 3 && words.first(2) == QStringList{"bash", "-c"} ? words.last() : shellJoin(words);
}

Message ProcessResult::explanation() const {
    switch (end) {
    case End::TimedOut:
        return Message::tr("It did not finish within its time limit and was stopped.");
    case End::Signalled:
        return signalExplanation(code);
    case End::Exited:
        break;
    }
    return Message::tr("It exited with status %1.").arg(code);
}

QStringList ProcessResult::tail() const {
    constexpr qsizetype lines = 40;
    return log.last(std::min(lines, log.size()));
}

} // namespace rw
