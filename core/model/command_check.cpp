#include "core/model/command_check.h"

namespace rw {

Json toJson(const CommandCheck& commandCheck) {
    return {{"title", toJson(commandCheck.title)},
            {"command", toJson(commandCheck.command)},
            {"seconds", commandCheck.seconds},
            {"expect", commandCheck.expect}};
}

template <>
CommandCheck fromJson<CommandCheck>(const Field& field) {
    constexpr qint64 usualSeconds = 600;
    constexpr qint64 oneDay = 86400;
    field.allowOnly({"title", "command", "seconds", "expect"});
    CommandCheck commandCheck{field["title"].required().message(), field["command"].texts(),
                              field["seconds"].countOr(usualSeconds), field["expect"].textOr()};
    if (commandCheck.command.isEmpty()) {
        field["command"].reject(Message::tr("a list with at least one entry"));
    }
    if (commandCheck.seconds < 1 || commandCheck.seconds > oneDay) {
        field["seconds"].reject(Message::tr("a number from 1 to %1").arg(oneDay));
    }
    return commandCheck;
}

} // namespace rw
