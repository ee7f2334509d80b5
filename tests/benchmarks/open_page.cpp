// Preloaded into the wizard, this clicks the environment "bench" on the first page. It ends the wizard once the
// environment's own page is drawn with its command, and prints the milliseconds since the click.

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTimer>

#include <cstdio>

namespace {

template <typename Widget>
Widget* visibleWidget(const QString& name) {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->objectName() == name && widget->isVisible()) {
            return qobject_cast<Widget*>(widget);
        }
    }
    return nullptr;
}

void clickAndWait(QAbstractButton* button) {
    QElapsedTimer sinceClick;
    sinceClick.start();
    button->click();
    auto* ticks = new QTimer(qApp);
    ticks->callOnTimeout([sinceClick] {
        if (auto* command = visibleWidget<QLineEdit>("trainingCommand");
            command != nullptr && !command->text().isEmpty()) {
            command->window()->repaint();
            std::printf("%lld\n", sinceClick.elapsed());
            std::fflush(stdout);
            std::_Exit(0);
        }
    });
    ticks->start(2);
}

void clickWhenReady() {
    qunsetenv("LD_PRELOAD");
    QTimer::singleShot(std::chrono::seconds(1), qApp, [] {
        if (auto* button = visibleWidget<QAbstractButton>("open-bench")) {
            clickAndWait(button);
        }
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(clickWhenReady)
