#pragma once

#include "core/base/files.h"
#include "core/model/operation.h"
#include "tests/support/support.h"

namespace rw::test {

/// What a real tool printed, from tests/fixtures/tool_output.
inline QString toolOutput(const QString& name) {
    return QString::fromUtf8(readFile(fixture("tool_output/" + name + ".txt")));
}

inline ProcessResult failing(const QString& log) {
    return {.code = 1, .log = log.split('\n')};
}

inline ProcessResult printing(const QString& output) {
    return {.output = output.toUtf8()};
}

/// An operation that starts no program. A command that no reply is waiting for succeeds without a word.
class Replay : public Operation {
public:
    Replay() {
        network = NetworkSettings{.proxy = NetworkSettings::noProxy};
        launcher = [this](const Command& command) {
            commands.append(command);
            const auto reply = std::ranges::find_if(
                m_replies, [&](const auto& each) { return command.words.join(' ').contains(each.first); });
            return reply == m_replies.end() ? ProcessResult() : m_replies.takeAt(reply - m_replies.begin()).second;
        };
    }

    /// Answers the next command that holds these words.
    void reply(const QString& words, const ProcessResult& result) { m_replies.append({words, result}); }

    QList<Command> commandsWith(const QString& words) const {
        QList<Command> found = commands;
        found.removeIf([&](const Command& command) { return !command.words.join(' ').contains(words); });
        return found;
    }

    QList<Command> commands;

private:
    QList<std::pair<QString, ProcessResult>> m_replies;
};

} // namespace rw::test
