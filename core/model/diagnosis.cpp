#include "core/model/diagnosis.h"

namespace rw {

Message categoryName(Category category) {
    static const std::array<Message, enumNames<Category>.size()> names{
        Message::tr("Wrong package version"), Message::tr("Wrong Python version"),
        Message::tr("Missing package"),       Message::tr("A package failed to build"),
        Message::tr("System library"),        Message::tr("CUDA library"),
        Message::tr("Unsupported GPU"),       Message::tr("GPU driver"),
        Message::tr("Not enough GPU memory"), Message::tr("Compiler"),
        Message::tr("Unsupported CPU"),       Message::tr("Network"),
        Message::tr("Conda problem"),         Message::tr("Not enough space"),
        Message::tr("Permissions"),           Message::tr("Damaged data"),
        Message::tr("Building from source"),  Message::tr("Cluster settings")};
    return names.at(static_cast<size_t>(category));
}

Message Diagnosis::headline() const {
    switch (kind) {
    case Kind::Faults:
        return findings.first().cause;
    case Kind::Harmless:
        return Message::tr("No fault was found. The warnings that were recognised are harmless.");
    case Kind::CodeBug:
        return Message::sentences(
            {Message::tr("This looks like a bug in the code or in how it was started, not a fault of the environment."),
             hint});
    case Kind::NotRecognised:
        break;
    }
    return errorLine > 0
               ? Message::tr("This error was not recognised. You can ask in a forum, with the report made for that.")
               : Message::tr("No error was recognised in this log. If the run failed, check that the log is complete.");
}

} // namespace rw
