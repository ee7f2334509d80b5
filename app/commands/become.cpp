#include "app/commands/become.h"

#include "core/base/failure.h"
#include "core/base/text.h"

#include <unistd.h>

namespace rw {
namespace {

/// The strings, and the null-terminated array of pointers to them that exec takes.
class ExecArray {
public:
    explicit ExecArray(const QStringList& words) {
        std::ranges::transform(words, std::back_inserter(m_strings),
                               [](const QString& word) { return nameBytes(word).toStdString(); });
        std::ranges::transform(m_strings, std::back_inserter(m_pointers),
                               [](std::string& word) { return word.data(); });
        m_pointers.push_back(nullptr);
    }
    char* const* data() const { return m_pointers.data(); }

private:
    std::vector<std::string> m_strings;
    std::vector<char*> m_pointers;
};

} // namespace

void become(const TerminalCommand& command) {
    const ExecArray arguments(command.words);
    QStringList assignments = command.variables;
    // Qt has spoilt the inherited values that are not UTF-8.
    for (char** own = environ; *own != nullptr; ++own) {
        std::ranges::replace(assignments, QString::fromUtf8(*own), fromNameBytes(*own));
    }
    const ExecArray variables(assignments);
    execve(arguments.data()[0], arguments.data(), variables.data());
    throw Failure(Message::tr("Cannot start %1: %2").arg(command.words.first()).arg(qt_error_string()));
}

} // namespace rw
