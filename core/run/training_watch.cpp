#include "core/run/training_watch.h"

#include "core/run/loss_lines.h"

#include <cmath>

namespace rw {

namespace {

constexpr qint64 fewestSteps = 3;
constexpr qint64 plentyOfSteps = 10;
/// Old code often fails at its first log line, plot or checkpoint, so it gets time to reach them.
constexpr double secondsWithPlenty = 10;
constexpr double secondsWithFewest = 30;

} // namespace

bool TrainingWatch::Series::lossChanges() const {
    return std::ranges::any_of(losses, [this](const auto& each) { return each.second != losses.first().second; });
}

void TrainingWatch::add(const QString& name, qint64 steps, std::optional<double> loss, double time) {
    Series& series = m_series[name];
    if (series.steps == 0) {
        series.firstSteps = steps;
        series.firstTime = time;
    }
    series.steps = steps;
    series.lastTime = time;
    if (loss) {
        series.losses.append({steps, *loss});
    }
}

void TrainingWatch::seeEvent(const Field& event) {
    const QString kind = event["kind"].textOr();
    const qint64 pid = event["pid"].countOr();
    m_seen.peakBytes = std::max(m_seen.peakBytes, event["memory"].countOr());
    m_seen.peakGpuBytes = std::max(m_seen.peakGpuBytes, event["gpu_memory"].countOr());
    if (const Field device = event[kind == "device" ? "text" : "device"]; device.exists()) {
        m_seen.device = device.choice<Device>();
    }
    if (kind == "step") {
        const QString name = QString::number(pid) + ' ' + event["source"].text();
        add(name, event["steps"].count(),
            event["loss"].exists() ? std::optional(event["loss"].text().toDouble()) : std::nullopt,
            event["time"].number());
        m_series[name].pid = pid;
    } else if (kind == "start") {
        m_running.insert(pid);
    } else if (kind == "exit") {
        m_running.remove(pid);
    } else if (kind == "crash") {
        m_crashed.insert(pid);
        crashFolder = event["text"].textOr();
        m_crashedAfterLoss = m_crashedAfterLoss || !m_series.isEmpty();
    } else if (kind == "empty" || kind == "absent") {
        (kind == "empty" ? emptySearches : absentPaths).append(event["text"].textOr());
    }
    m_computed = m_computed || kind == "work" || kind == "step";
}

void TrainingWatch::seeLine(const QString& line, double time) {
    constexpr qsizetype mostSeries = 50;
    m_printedResult = m_printedResult || showsResult(line);
    const std::optional<LossLine> found = lossIn(line);
    if (found && (m_series.size() < mostSeries || m_series.contains(found->form)) &&
        std::exchange(m_series[found->form].counters, found->counters) != found->counters) {
        add(found->form, m_series[found->form].steps + 1, found->loss, time);
    }
}

QString TrainingWatch::best(bool withLoss) const {
    const auto merit = [&](const QString& name) {
        const Series& series = *m_series.constFind(name);
        // The output proves training only if its loss changes.
        const bool counts = series.pid != 0 ? series.steps >= fewestSteps : series.lossChanges();
        return std::tuple(!withLoss || !series.losses.isEmpty(), counts, series.pid != 0, series.steps);
    };
    const QStringList names = m_series.keys();
    return names.isEmpty() ? QString() : *std::ranges::max_element(names, {}, merit);
}

std::pair<QString, QList<std::pair<qint64, double>>> TrainingWatch::curve() const {
    const QString name = best(true);
    return {name, m_series.value(name).losses};
}

bool TrainingWatch::lossIsNotANumber() const {
    const auto losses = curve().second;
    return !losses.isEmpty() && !std::isfinite(losses.last().second);
}

bool TrainingWatch::trainerFailed(bool hasEnded) const {
    // The output does not say which process printed it, so any Python that vanished counts against it.
    const bool printerVanished =
        hasEnded && !m_running.isEmpty() && !m_series.isEmpty() && m_series.value(best(false)).pid == 0;
    return m_crashedAfterLoss || printerVanished || std::ranges::any_of(m_series, [&](const Series& series) {
               return m_crashed.contains(series.pid) || (hasEnded && m_running.contains(series.pid));
           });
}

bool TrainingWatch::trains() const {
    const Series series = m_series.value(best(false));
    const bool moves = series.pid != 0 || series.lossChanges();
    return series.steps >= fewestSteps && moves && !lossIsNotANumber() && !trainerFailed(false);
}

bool TrainingWatch::hasSeenEnough(double now) const {
    const Series series = m_series.value(best(false));
    const double seconds = now - series.firstTime;
    // A script may get over one crash. A second mostly means that each of its runs will fail alike.
    if (trainerFailed(false) || m_crashed.size() > 1 || (lossIsNotANumber() && series.steps >= plentyOfSteps)) {
        return true;
    }
    return trains() && seconds >= (series.steps >= plentyOfSteps ? secondsWithPlenty : secondsWithFewest);
}

Training TrainingWatch::training() const {
    const Series series = m_series.value(best(false));
    Training training = m_seen;
    training.steps = series.steps;
    training.isFromOutput = series.pid == 0;
    constexpr double shortestTimed = 0.05;
    if (series.lastTime - series.firstTime > shortestTimed) {
        training.stepsPerSecond =
            static_cast<double>(series.steps - series.firstSteps) / (series.lastTime - series.firstTime);
    }
    if (const auto losses = curve().second;
        losses.size() > 1 && std::isfinite(losses.first().second) && !lossIsNotANumber()) {
        training.firstLoss = losses.first().second;
        training.lastLoss = losses.last().second;
    }
    return training;
}

} // namespace rw
