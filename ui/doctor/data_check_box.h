#pragma once

#include "core/data/byte_stream.h"
#include "ui/widgets/result_area.h"

#include <QLineEdit>
#include <QProgressBar>

#include <qcorotask.h>

namespace rw {

/// Checks a folder's TFRecord files, and names those that TensorFlow cannot read.
class DataCheckBox : public QWidget {
public:
    DataCheckBox();
    ~DataCheckBox() override;

    bool isRunning() const { return m_progress != nullptr; }
    void stop();

private:
    QCoro::Task<> check();
    void showWhetherRunning();

    std::shared_ptr<ScanProgress> m_progress;
    QLineEdit* m_folder;
    QPushButton* m_browse;
    QPushButton* m_button;
    QProgressBar* m_bar;
    ResultArea* m_result;
};

} // namespace rw
