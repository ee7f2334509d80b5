#include "app/window.h"

#include "app/commands/console.h"
#include "app/commands/subcommand.h"
#include "core/backend/ssh_backend.h"
#include "core/base/failure.h"
#include "core/base/saved_language.h"
#include "core/system/desktop/display_advice.h"
#include "core/system/desktop/startup_variables.h"
#include "ui/style/theme.h"
#include "ui/widgets/task_scope.h"
#include "ui/wizard.h"

#include <QApplication>
#include <QScreen>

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

/// On a screen of 720 lines, Qt places the window so high that its title bar lies outside.
void keepTitleBarOnScreen(QWidget& window) {
    constexpr int titleBarHeight = 30;
    const int excess = window.screen()->availableGeometry().top() + titleBarHeight - window.geometry().top();
    if (excess > 0) {
        window.setGeometry(window.geometry().translated(0, excess));
    }
}

} // namespace

int openWindow(int& argc, char** argv, std::optional<Language> language, const QString& project) {
    // It copies the user's variables before ours are set, and reads the catalog while Qt starts.
    const System system;
    const auto backend = std::make_shared<SshBackend>(system);
    std::optional<StartupVariables> ownVariables(variablesForOwnQt(system.environment));
    const Language chosen = language.value_or(savedLanguage().value_or(systemLanguage()));
    {
        // Translating needs an application object, and this one needs no display.
        const QCoreApplication translating(argc, argv);
        setLanguage(chosen);
        noDisplayAdvice = adviceWithoutDisplay(system).text();
    }
    const QtMessageHandler usual = qInstallMessageHandler(explainInsteadOfAborting);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setApplicationName("repro-wizard");
    setLanguage(chosen);
    try {
        prepareTheme();
        ownVariables.reset(); // Qt has its plugins, fonts and input method now.
        const AbandonedTasksGuard guard;
        Wizard wizard(backend);
        applyStyleSheet();
        wizard.show();
        keepTitleBarOnScreen(wizard);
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
