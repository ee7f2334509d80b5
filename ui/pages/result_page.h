#pragma once

#include "ui/pages/page.h"
#include "ui/panels/conversion_box.h"
#include "ui/panels/run_box.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fact_list.h"

#include <QTabWidget>

namespace rw {

class ResultPage : public Page {
public:
    explicit ResultPage(Journey& journey);

    void initializePage() override;
    bool hasFailed() const override { return journey().report && journey().report->outcome == Outcome::Failed; }
    bool isBusy() const override {
        return m_runBox->isRunning() || m_conversion->isRunning() || m_kernelRunner != nullptr;
    }
    void stop() override;

private:
    void showTerminal();
    void exportTo(const QString& path);
    QCoro::Task<> addKernel();

    std::shared_ptr<Runner> m_kernelRunner;
    QPushButton* m_kernel;
    Banner* m_outcome;
    Banner* m_done; ///< How the last export, terminal or kernel went.
    QTabWidget* m_tabs;
    FactList* m_checks;
    QVBoxLayout* m_activation;
    RunBox* m_runBox;
    ConversionBox* m_conversion;
};

} // namespace rw
