#include "ui/widgets/fact_list.h"

#include "ui/style/theme.h"
#include "ui/widgets/live_text.h"

namespace rw {

QLabel* makeStatusLabel(Status status, int size) {
    auto* label = new QLabel;
    label->setPixmap(statusIcon(status, size));
    label->setFixedSize(size, size + 3);
    label->setContentsMargins(0, 2, 0, 0); // Level with the letters beside it.
    setAccessibleName(label, statusName(status));
    return label;
}

FactList::FactList(bool showStatus) : m_grid(new QGridLayout(this)), m_showStatus(showStatus) {
    setObjectName("panel");
    m_grid->setContentsMargins(16, 12, 16, 12);
    m_grid->setHorizontalSpacing(showStatus ? 12 : 0);
    m_grid->setVerticalSpacing(8);
    m_grid->setColumnStretch(2, 1);
}

void FactList::setFacts(const QList<Fact>& facts) {
    clearLayout(m_grid);
    for (int row = 0; row < facts.size(); ++row) {
        const Fact& fact = facts[row];
        if (m_showStatus) {
            m_grid->addWidget(makeStatusLabel(fact.status), row, 0, Qt::AlignTop);
        }
        QLabel* topic = makeShortLabel(fact.topic, "strong");
        topic->setContentsMargins(0, 0, m_showStatus ? 12 : 24, 0);
        m_grid->addWidget(topic, row, 1, Qt::AlignTop);
        auto* texts = new QVBoxLayout;
        texts->setSpacing(0);
        m_grid->addLayout(texts, row, 2);
        for (QLabel* label : {makeLabel(fact.value), makeLabel(fact.remark, "muted")}) {
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            texts->addWidget(label);
        }
    }
}

} // namespace rw
