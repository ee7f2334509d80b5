// Preloaded into any Qt Widgets program, this ends it once its first frame is drawn, and prints the monotonic clock
// and the CPU time, in seconds. The program itself needs no hook.

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

namespace {

double secondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

class PaintWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            // It arrives when every widget of this frame has been painted and the frame is flushed.
            QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::HighEventPriority);
            qApp->removeEventFilter(this);
        }
        return false;
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        std::printf("%f %f\n", secondsOn(CLOCK_MONOTONIC), secondsOn(CLOCK_PROCESS_CPUTIME_ID));
        std::fflush(stdout);
        std::_Exit(0);
    }
};

void watchForPaint() {
    qunsetenv("LD_PRELOAD");
    qApp->installEventFilter(new PaintWatcher(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
