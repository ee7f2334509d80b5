#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/scrolling_area.h"

namespace rw {

/// A banner and whatever explains it, scrolling together.
class ResultArea : public ScrollingArea {
public:
    ResultArea() : m_banner(new Banner), m_rest(new QVBoxLayout) {
        content()->addWidget(m_banner);
        content()->addLayout(m_rest);
        rw::setAccessibleName(this, Message::tr("Result"));
    }

    /// Replaces all that is shown.
    void announce(Status status, const Message& headline, const QList<Message>& details = {}) {
        clearLayout(m_rest);
        m_banner->announce(status, headline, details);
    }

    void add(QWidget* widget) { m_rest->addWidget(widget); }

    void add(const QList<Fact>& facts) {
        if (!facts.isEmpty()) {
            auto* list = new FactList;
            list->setFacts(facts);
            add(list);
        }
    }

private:
    Banner* m_banner;
    QVBoxLayout* m_rest;
};

} // namespace rw
