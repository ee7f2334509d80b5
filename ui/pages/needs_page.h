#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/fact_list.h"

namespace rw {

class NeedsPage : public Page {
public:
    explicit NeedsPage(WizardState& shared);

    void initializePage() override;

private:
    QVBoxLayout* m_content = nullptr;
};

} // namespace rw
