#include "core/plan/release_chart.h"

#include "core/plan/requested_release.h"

namespace rw {

QList<ChartCell> releaseChart(const PlanInput& input) {
    const Framework* framework = input.catalog.framework(input.needs.framework);
    QList<ChartCell> cells;
    if (framework == nullptr || input.target.gpu() == nullptr) {
        return cells;
    }
    for (const Release& release : framework->releases) {
        const QList<JudgedBuild> onGpu = rankBuilds(input, *framework, release, release.version, Device::Gpu, true);
        const RequestedVerdict answer = judgeRequested(input, *framework, {release.version, &release}, onGpu);
        if (cells.isEmpty() || cells.last().series != release.version.series()) {
            cells.append({release.version.series(), release.date.year()});
        }
        cells.last().verdict = answer.verdict;
        cells.last().reason = Message::sentences({answer.headline, answer.reasons.value(0)});
    }
    return cells;
}

} // namespace rw
