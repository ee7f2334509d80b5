#include "ui/doctor/environment_choice.h"

#include "ui/style/theme.h"
#include "ui/widgets/live_text.h"

#include <QHBoxLayout>
#include <QLabel>

namespace rw {

EnvironmentChoice::EnvironmentChoice(const std::shared_ptr<Backend>& backend)
    : m_choices(new QComboBox), m_listing(backend, this), m_opening(backend, this) {
    const Message question = Message::tr("Which environment is the error from?");
    m_choices->setObjectName("logEnvironment");
    rw::setAccessibleName(m_choices, question);
    m_choices->addItem({});
    whenTranslated(m_choices, "none", [this] { m_choices->setItemText(0, Message::tr("None of these").text()); });
    connect(m_choices, &QComboBox::activated, this, [this](int index) {
        if (index == 0) {
            m_opening.abandon();
            emit chosen({});
        } else {
            m_opening.start(call(&Backend::open, m_choices->currentData().toString()),
                            [this](const Verification& opened) { emit chosen(opened.location); });
        }
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(makeShortLabel(question, "strong"));
    row->addWidget(m_choices, 1);
    hide();
}

void EnvironmentChoice::ask() {
    withdraw();
    m_listing.start(call(&Backend::environments), [this](const QList<EnvironmentSummary>& ours) {
        add(ours);
        m_listing.start(call(&Backend::foreignEnvironments), std::bind_front(&EnvironmentChoice::add, this));
    });
}

void EnvironmentChoice::withdraw() {
    m_listing.abandon();
    m_opening.abandon();
    while (m_choices->count() > 1) {
        m_choices->removeItem(1);
    }
    hide();
}

void EnvironmentChoice::add(const QList<EnvironmentSummary>& environments) {
    for (const EnvironmentSummary& each : environments) {
        if ((each.state == EnvironmentState::Installed || each.state == EnvironmentState::Foreign) &&
            m_choices->findData(each.prefix) < 0) {
            m_choices->addItem(each.name() + "   " + each.prefix, each.prefix);
            show();
        }
    }
}

} // namespace rw
