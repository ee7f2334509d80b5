#include "core/project/scan/command_line.h"

#include <QRegularExpression>

namespace rw {

namespace {

QString withoutQuotes(const QString& word) {
    static const QRegularExpression quoted(R"re("([^"]*)"|'([^']*)')re");
    return QString(word).replace(quoted, R"(\1\2)");
}

/// Moves the variables out of the words, and drops what only starts the real command.
ShellCommand unwrapped(ShellCommand command) {
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*=)");
    static const QRegularExpression wrapper(R"(\A(?:nohup|time|sudo|exec|env|export|do|then|else|setsid)\z)");
    static const QRegularExpression launcher(
        R"(\A(?:srun|mpirun|mpiexec|horovodrun|xvfb-run|uv|poetry|pipenv|pixi)\z)");
    static const QRegularExpression program(R"(\A(?:python[\d.]*|torchrun|bash|sh|\S+\.(?:py|sh))\z)");
    QStringList& words = command.words;
    while (!words.isEmpty()) {
        if (words.first().contains(variable)) {
            command.variables.append(words.takeFirst());
        } else if (words.first().contains(wrapper)) {
            words.removeFirst();
        } else if (words.first().contains(launcher) && words.indexOf(program) > 0) {
            words = words.mid(words.indexOf(program));
        } else {
            break;
        }
    }
    return command;
}

} // namespace

QList<ShellCommand> commandsInLine(const QString& line) {
    // "$ ", "(env) $ ", "- " or "3) "
    static const QRegularExpression lead(R"(\A(?:\s|(?:\(\w+\) *)?[$>%] |!|[-*+] |\d+[.)] )+)");
    static const QRegularExpression token(
        R"((?<comment>#.*)|(?<redirection>(?:\d|&)?>>? *&?[^\s;&|]+|< [^\s;&|]+)|(?<end>&&|\|\||[;|&()]))"
        R"(|(?:<[^\s<>][^<>]*>|\[[^\]]*\]|"[^"]*"|'[^']*'|\$\([^)]*\)|[^\s;&|<>"'()])+)");
    // Word processors turn "--" into a dash.
    static const QRegularExpression longDash(R"((?<= )[\x{2013}\x{2014}]-?(?=\w))");
    const QString text = line.left(8000).normalized(QString::NormalizationForm_KC).remove(lead).replace(longDash, "--");

    QList<ShellCommand> commands(1);
    for (const auto& match : token.globalMatch(text)) {
        if (match.hasCaptured("end")) {
            commands.last().inBackground = match.captured() == "&";
            commands.emplaceBack();
        } else if (!match.hasCaptured("comment") && !match.hasCaptured("redirection")) {
            commands.last().words.append(withoutQuotes(match.captured()));
        }
    }
    std::ranges::transform(commands, commands.begin(), unwrapped);
    return commands;
}

QString placeholderIn(const QString& word) {
    // "<gpu_id>", "[config file]", "${DATA}", "{dataset}", "/path/to/imagenet" or "YOUR_DATA_DIR"
    static const QRegularExpression placeholder(
        R"(<[^<>]+>|\[[\p{L}][\p{L} _'/.-]{2,}\]|\$\{[^}]+\}|\$\([^)]*\)|\$[\w@*]+|\{[\p{L}_ ,/|-]+\})"
        R"(|(?i:[^=]*(?:path[/_-]?to|\byour[/_-]|[/_]your\b|xxx|你的).*)|(?<![^=])[A-Z]+(?:_[A-Z]+)*_(?:DIR|PATH|ROOT|FILE|NAME)\z)");
    return placeholder.match(word).captured();
}

} // namespace rw
