// live_log FILE COMMAND...: runs the command as an install does, into a log file and the live view. Prints the longest
// time for which the window did not answer, on the clock and in CPU time (milliseconds), and the lines received.

#include "core/base/block_on.h"
#include "core/system/process/runner.h"
#include "ui/style/theme.h"
#include "ui/widgets/log_view.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

namespace {

void turnEventLoop(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

int main(int argc, char** argv) {
    using namespace std::chrono_literals;
    const QStringList words(argv + 1, argv + argc);
    int one = 1;
    const QApplication application(one, argv);
    rw::applyTheme();
    rw::LogView view;
    view.resize(860, 520);
    view.show();
    turnEventLoop(300ms);

    double longestStall = 0;
    double longestCpuStall = 0;
    QElapsedTimer sinceBeat;
    sinceBeat.start();
    std::clock_t cpuAtBeat = std::clock();
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.callOnTimeout([&] {
        longestStall = std::max(longestStall, static_cast<double>(sinceBeat.restart()));
        const std::clock_t before = std::exchange(cpuAtBeat, std::clock());
        longestCpuStall = std::max(longestCpuStall, static_cast<double>(cpuAtBeat - before) * 1000 / CLOCKS_PER_SEC);
    });
    heartbeat.start(1ms);

    rw::Operation operation;
    long long received = 0;
    operation.logTo(words.value(0));
    view.follow(&operation);
    QObject::connect(&operation, &rw::Operation::logged, [&](const QStringList& lines) { received += lines.size(); });
    const rw::ProcessResult result = rw::blockOn(rw::runCommand({.words = words.mid(1)}, &operation));
    turnEventLoop(300ms); // The last batch is drawn after the child has ended.
    std::printf("%f %f %lld\n", longestStall, longestCpuStall, received);
    return result.succeeded() && view.model().lines().endsWith(result.tail().last()) ? 0 : 1;
}
