#include "app/window.h"

#include "app/console.h"
#include "app/subcommand.h"
#include "core/base/failure.h"
#include "core/workflow/settings.h"
#include "ui/theme.h"
#include "ui/wizard.h"

#include <QApplication>
#include <QThread>

#include <future>

namespace rw {
namespace {

QString noDisplayAdvice;

/// Qt aborts when it cannot connect to a display, and its words would send a student to reinstall the program.
void explainInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    if (type == QtFatalMsg) {
        console::note(noDisplayAdvice);
        std::_Exit(BadUsage);
    }
    if (text.contains("could not connect") || text.contains("Failed to create wl_display")) {
        console::note(text);
    }
}

} // namespace

int openWindow(int& argc, char** argv, std::optional<Language> language, const QString& project) {
    // The catalog is read while Qt connects to the display and loads the fonts.
    auto loading = std::async(std::launch::async, [mainThread = QThread::currentThread()] {
        auto workflow = std::make_unique<Workflow>();
        workflow->moveToThread(mainThread);
        return workflow;
    });
    const Language chosen = language.value_or(savedLanguage().value_or(systemLanguage()));
    {
        // Translating needs an application object, and this one needs no display.
        const QCoreApplication translating(argc, argv);
        setLanguage(chosen);
        noDisplayAdvice =
            Message::tr(
                "There is no display to open the window on.\n\n"
                "Under WSL: run \"wsl --update\" and then \"wsl --shutdown\" in PowerShell, which brings WSLg to WSL 2. "
                "On older Windows, start an X server such as VcXsrv and set DISPLAY. Over SSH, use \"ssh -X\".\n\n"
                "Everything also works on the command line:\n"
                "  repro-wizard plan --recipe tensor2tensor\n"
                "  repro-wizard --help")
                .text();
    }
    const QtMessageHandler usual = qInstallMessageHandler(explainInsteadOfAborting);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setApplicationName("repro-wizard");
    setLanguage(chosen);
    try {
        prepareTheme();
        const std::unique_ptr<Workflow> workflow = loading.get();
        Wizard wizard(*workflow);
        applyStyleSheet();
        wizard.show();
        if (!project.isEmpty()) {
            wizard.openProject(project);
        }
        return QApplication::exec();
    } catch (const Failure& failure) {
        console::note(failure.message);
        return BadUsage;
    }
}

} // namespace rw
