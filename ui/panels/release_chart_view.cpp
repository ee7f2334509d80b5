#include "ui/panels/release_chart_view.h"

#include "ui/style/theme.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

QPushButton* makeCell(const ChartCell& cell) {
    QPushButton* button = makeButton(Message::verbatim(cell.series), "release-" + cell.series);
    button->setCheckable(true);
    button->setIcon(statusIcon(statusOf(cell.verdict), 16));
    setAccessibleName(button, Message::tr("%1: %2").arg(cell.series).arg(cell.reason));
    return button;
}

QLayout* makeLegend() {
    auto* legend = new QHBoxLayout;
    const std::array meanings{Message::tr("Runs"), Message::tr("Runs with caveats"), Message::tr("Unknown"),
                              Message::tr("Unsupported")};
    for (size_t index = 0; index < meanings.size(); ++index) {
        legend->addWidget(makeStatusLabel(statusOf(static_cast<Verdict>(index)), 15));
        legend->addWidget(makeShortLabel(meanings.at(index), "muted"));
        legend->addSpacing(10);
    }
    legend->addStretch();
    legend->addWidget(makeShortLabel(Message::tr("Choose a release to see why."), "muted"));
    return legend;
}

} // namespace

ReleaseChartView::ReleaseChartView()
    : m_reason(makeLabel()), m_releases(new QButtonGroup(this)), m_grid(new QGridLayout) {
    // Two lines, so that the releases stay under the pointer when the reason changes.
    m_reason->setMinimumHeight(42);
    m_grid->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(makeLegend());
    layout->addWidget(m_reason);
    layout->addLayout(m_grid);
}

void ReleaseChartView::setCells(const QList<ChartCell>& cells, const QString& requestedSeries) {
    clearLayout(m_grid);
    setText(m_reason, {});
    QMap<int, QList<ChartCell>> byYear;
    for (const ChartCell& cell : cells) {
        byYear[cell.year].append(cell);
    }
    int column = 0;
    for (const auto& [year, ofYear] : byYear.asKeyValueRange()) {
        m_grid->addWidget(makeShortLabel(Message::verbatim(QString::number(year)), "muted"), 0, column,
                          Qt::AlignHCenter);
        for (int row = 0; row < ofYear.size(); ++row) {
            QPushButton* button = makeCell(ofYear[row]);
            m_grid->addWidget(button, row + 1, column);
            m_releases->addButton(button);
            connect(button, &QPushButton::toggled, this, [this, reason = ofYear[row].reason](bool chosen) {
                if (chosen) {
                    setText(m_reason, reason);
                }
            });
            button->setChecked(ofYear[row].series == requestedSeries);
        }
        ++column;
    }
}

} // namespace rw
