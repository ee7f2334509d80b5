#pragma once

#include "ui/pages/page.h"
#include "ui/panels/ladder_view.h"
#include "ui/panels/release_chart_view.h"
#include "ui/widgets/banner.h"

#include <QButtonGroup>
#include <QTabWidget>

namespace rw {

class StackPage : public Page {
public:
    explicit StackPage(WizardState& shared);

    void initializePage() override;
    bool isComplete() const override { return state().isPlanned() && !state().plan().options.isEmpty(); }
    bool hasFailed() const override { return state().isPlanned() && !isComplete() && !m_wasBuilt; }
    int nextId() const override { return m_wasBuilt ? ResultPageId : Page::nextId(); }

private:
    void addOptionCard(const Option& option, bool isRecommended);
    void offerSourceBuild(const Message& reason);
    void openSourceBuild();

    Banner* m_verdict;
    LadderView* m_asked;
    LadderView* m_chosen;
    QTabWidget* m_tabs;
    QButtonGroup* m_choices;
    QVBoxLayout* m_options = nullptr;
    ReleaseChartView* m_chart;
    bool m_wasBuilt = false; ///< A source build has made the environment, so the result comes next.
    TaskScope m_tasks{state().backend(), this};
};

} // namespace rw
