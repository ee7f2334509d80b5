#include "app/commands/dispatch.h"
#include "app/commands/subcommand.h"
#include "app/window.h"
#include "core/backend/serving.h"
#include "core/backend/ssh_backend.h"
#include "core/base/text.h"
#include "core/project/fetch/project_source.h"

#include <QCoreApplication>

#include <malloc.h>

namespace rw {
namespace {

int start(int& argc, char** argv) {
    // Old systems often have only the "C" locale; Qt switches to UTF-8 by itself and need not say so.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        if (!text.contains("locale")) {
            console::note(text);
        }
    });
    QStringList words;
    std::transform(argv + 1, argv + argc, std::back_inserter(words), fromNameBytes);
    if (const std::optional<int> status = serveAnotherWizard(words)) {
        return *status;
    }
    const Glance glance = glanceAt(words);
    const auto language = languageFromCode(glance.language.value_or(""));
    const bool opensProject = glance.plainWords == 1 && !glance.command.isEmpty() && !isSubcommand(glance.command) &&
                              looksLikeProject(glance.command);
    if ((glance.plainWords == 0 || opensProject) && (language || !glance.language)) {
        return openWindow(argc, argv, language, glance.command);
    }
    // Qt gets no arguments, since it would act on some that are meant for the command after "run".
    int one = 1;
    const QCoreApplication application(one, argv);
    setLanguage(language.value_or(systemLanguage()));
    return runSubcommand(
        glance, [](const QStringList& catalogFiles) { return std::make_shared<SshBackend>(System(), catalogFiles); });
}

} // namespace
} // namespace rw

int main(int argc, char** argv) {
    mallopt(M_TOP_PAD, 4 << 20); // A thread's heap would otherwise grow by one system call for every page.
    try {
        return rw::start(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "repro-wizard: %s\n", error.what());
        return rw::WorkFailed;
    }
}
