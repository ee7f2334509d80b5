#pragma once

#include "core/model/tensorflow_build.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace rw {

/// The wishes for a build. Each field may stay empty.
class SourceBuildForm : public QWidget {
    Q_OBJECT

public:
    SourceBuildForm();

    /// Throws bad input.
    BuildRequest request() const;

signals:
    void changed();

private:
    QCheckBox* addSwitch(const Message& text, const QString& name);
    QLineEdit* addField(const Message& label, const Message& hint, const QString& name);

    QFormLayout* m_rows;
    QCheckBox* m_cpuOnly;
    QCheckBox* m_tuned;
    QLineEdit* m_source;
    QLineEdit* m_bazel;
    QLineEdit* m_gcc;
    QLineEdit* m_cuda;
    QLineEdit* m_cudnn;
    QLineEdit* m_capabilities;
    QSpinBox* m_jobs;
};

} // namespace rw
