#pragma once

#include "core/install/conversion.h"
#include "ui/widgets/banner.h"

#include <QPushButton>

namespace rw {

/// Previews, applies and undoes the conversion of the user's code to the environment's framework release.
class ConversionBox : public QWidget {
public:
    ConversionBox();
    void setEnvironment(const Environment& environment);
    bool isRunning() const { return m_runner != nullptr; }
    void stop();

private:
    QCoro::Task<> preview(QString project);
    void showConversion();

    std::shared_ptr<Runner> m_runner;
    Environment m_environment;
    QString m_project;
    Conversion m_conversion;
    QPushButton* m_choose;
    QPushButton* m_apply;
    QPushButton* m_undo;
    Banner* m_banner;
    QVBoxLayout* m_diff;
};

} // namespace rw
