#include "core/system/process/watchdog.h"

namespace rw {
namespace {

constexpr int looksUntilWorried = 2;
constexpr int looksUntilHung = 20;
constexpr int looksUntilStuck = 12 * looksUntilHung;

std::chrono::milliseconds hangLimit() {
    constexpr int longest = 7 * 24 * 3600;
    const int given = qEnvironmentVariableIntValue("REPRO_WIZARD_HANG_SECONDS");
    return std::chrono::seconds(given > 0 ? std::min(given, longest) : 600);
}

Message durationText(std::chrono::milliseconds time) {
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return seconds < 120 ? Message::tr("%1 s").arg(seconds) : Message::tr("%1 min").arg(seconds / 60);
}

} // namespace

void Watchdog::watch(qint64 process, const QString& name) {
    m_process = process;
    m_name = name;
    m_timer.callOnTimeout(this, &Watchdog::look);
    m_timer.start(hangLimit() / looksUntilHung);
}

void Watchdog::look() {
    const std::chrono::milliseconds interval = m_timer.intervalAsDuration();
    const TreeActivity now = activityOfTree(m_process);
    const TreeActivity before = std::exchange(m_before, now);
    // A tool that waits still wakes to poll, so under 2 kB/s and 2 % of a core count as nothing.
    const bool getsOn = std::exchange(m_hasPrinted, false) || now.bytes - before.bytes > 2 * interval.count();
    const bool lives = getsOn || now.waitsForLock || now.cpuTime - before.cpuTime > interval / 50;
    m_looksWithoutProgress = getsOn ? 0 : m_looksWithoutProgress + 1;
    m_looksWithoutLife = lives ? 0 : m_looksWithoutLife + 1;

    if (m_looksWithoutLife >= looksUntilHung || m_looksWithoutProgress >= looksUntilStuck) {
        stop();
        emit gaveUp(
            Message::tr(
                "%1 made no progress for %2, so it was stopped. Check the network and the disk, then try again: what was finished is kept.")
                .arg(m_name)
                .arg(durationText(interval * m_looksWithoutProgress)));
    } else if (now.waitsForLock && m_looksWithoutProgress == looksUntilWorried) {
        emit worried(Message::tr("%1 is waiting for another install that uses the same download cache.").arg(m_name));
    } else if (m_looksWithoutLife == looksUntilWorried) {
        emit worried(
            Message::tr(
                "%1 shows no sign of life. It will be stopped if that lasts %2. You can also cancel now, and resume later.")
                .arg(m_name)
                .arg(durationText(interval * looksUntilHung)));
    }
}

} // namespace rw
