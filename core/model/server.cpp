#include "core/model/server.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"

#include <QProcess>
#include <QRegularExpression>

namespace rw {
namespace {

QString serversFile() {
    return places::settings() + "/servers.json";
}

QStringList recentServers() {
    const Field recent = Field::foreign(readIfPresent(serversFile()), serversFile())["recent"];
    QStringList lines;
    for (const Field& line : recent.exists() && recent.json().is_array() ? recent.items() : QList<Field>()) {
        lines += line.isText() ? QStringList{line.text()} : QStringList();
    }
    return lines;
}

/// `top` is the folder that relative includes start from.
QStringList hostsIn(const QString& file, const QDir& top, int depth) {
    static const QRegularExpression entry(R"(^\s*(host|include)[ \t=]+([^#\r\n]+))",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression pattern(R"([*?!])");
    constexpr int deepest = 4;
    QStringList hosts;
    for (const auto& match : entry.globalMatch(decodeText(readIfPresent(file)))) {
        for (const QString& word : QProcess::splitCommand(match.captured(2))) {
            if (match.captured(1).toLower() == "host") {
                hosts += word.contains(pattern) ? QStringList() : QStringList{word};
            } else if (depth < deepest) {
                const QFileInfo wanted(word.startsWith('~') ? absolutePath(word) : top.absoluteFilePath(word));
                for (const QFileInfo& included : wanted.dir().entryInfoList({wanted.fileName()}, QDir::Files)) {
                    hosts += hostsIn(included.filePath(), top, depth + 1);
                }
            }
        }
    }
    return hosts;
}

Failure notAServer() {
    return badInput(Message::tr(
        "That is no server address. Give a host of your SSH settings, or a line such as: ssh -p 16489 root@host. Leave the password out; it is asked for next."));
}

} // namespace

Server Server::parse(const QString& line) {
    // An option's letter, and its value if that is joined to it. The switches before it are for a terminal.
    static const QRegularExpression option(R"(\A-[46ACfgNqTtvXxY]*(?:([plioJFLRD])(.*))?\z)");
    static const QRegularExpression address(
        R"(\A(?:ssh://)?((?:[^\s:@'"`$;|&-][^\s:'"`$;|&]*@)?(?:[\p{L}\p{N}_][\p{L}\p{N}_.-]*|[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]+))(?::(\d+))?/?\z)");
    // A Chinese input method types its own "@", "-" and spaces.
    QStringList words = QProcess::splitCommand(line.normalized(QString::NormalizationForm_KC).replace('\'', '"'));
    if (words.size() > 1 && words.first() == "ssh") {
        words.removeFirst();
    }
    Server server;
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        if (const auto given = option.match(word); given.hasCaptured(1)) {
            const QString letter = given.captured(1);
            const QString value =
                given.captured(2).isEmpty() && !words.isEmpty() ? words.takeFirst() : given.captured(2);
            if (value.isEmpty() || (letter == "p" && value.toUShort() == 0)) {
                throw notAServer();
            }
            if (!QString("LRD").contains(letter)) {
                server.options += {'-' + letter, letter == "i" || letter == "F" ? absolutePath(value) : value};
            }
        } else if (const auto host = address.match(word); host.hasMatch() && server.destination.isEmpty()) {
            server.destination = host.captured(1);
            server.options += host.hasCaptured(2) ? QStringList{"-p", host.captured(2)} : QStringList();
        } else if (!given.hasMatch()) {
            throw notAServer();
        }
    }
    if (server.destination.isEmpty()) {
        throw notAServer();
    }
    return server;
}

QString Server::line() const {
    QStringList words = options.isEmpty() ? QStringList() : QStringList{"ssh"};
    for (const QString& word : options) {
        words.append(word.contains(' ') ? '"' + word + '"' : word);
    }
    return (words << destination).join(' ');
}

QStringList knownServers(const QString& sshSettings) {
    QStringList lines = recentServers() + hostsIn(sshSettings, QFileInfo(sshSettings).dir(), 0);
    lines.removeDuplicates();
    return lines;
}

QString lastServer() {
    return recentServers().value(0);
}

void rememberServer(const Server& server) {
    constexpr qsizetype mostKept = 8;
    QStringList lines = QStringList{server.line()} + recentServers();
    lines.removeDuplicates();
    writePrivateFile(serversFile(), jsonText({{"schema", schemaVersion}, {"recent", toJson(lines.mid(0, mostKept))}}));
}

} // namespace rw
