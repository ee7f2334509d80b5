#include "app/commands/terminal.h"

#include <unistd.h>

namespace rw {

Terminal::Terminal(Arguments arguments, std::shared_ptr<Backend> backend)
    : Arguments(std::move(arguments)), m_backend(std::move(backend)) {
    if (has("yes")) {
        consent = {Consent::RunPackageCode, Consent::ReplaceFiles, Consent::Delete, Consent::ExportBroken,
                   Consent::ChangeSettings};
    }
}

void Terminal::print(const Json& json, const Message& text) const {
    has("json") ? console::printJson(json) : console::print(text);
}

Operation* Terminal::newOperation() {
    if (std::exchange(m_wentWithoutProxy, false)) {
        network = m_operation->network;
    }
    m_operation = std::make_unique<Operation>();
    m_operation->consent = consent;
    m_operation->network = network;
    m_operation->onQuestion = [this](const Question& question) { m_operation->answer(agreesTo(question)); };
    QObject::connect(m_operation.get(), &Operation::progressed, [this](const Progress& now) { m_progress = now; });
    return m_operation.get();
}

bool Terminal::agreesTo(const Question& question) {
    // Only --send-data and --replace-changed agree to these.
    if (question.about == Consent::SendData || question.about == Consent::ReplaceOnServer) {
        return false;
    }
    if (question.about != Consent::GoWithoutProxy) {
        return policy ? policy(question) : console::agrees(question.inFull());
    }
    // Nothing but a person's own answer takes a download past their proxy.
    if (!has("yes") && isatty(STDIN_FILENO) != 0) {
        console::note(question.reason);
        console::requireConsent(question.text);
        m_wentWithoutProxy = true;
        return true;
    }
    return false;
}

} // namespace rw
