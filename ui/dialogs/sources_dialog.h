#pragma once

#include "ui/widgets/task_scope.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTextEdit>

namespace rw {

class ResultArea;

/// Edits the download sources, the proxy and the git mirrors. Accepting it saves them.
class SourcesDialog : public QDialog {
public:
    explicit SourcesDialog(std::shared_ptr<Backend> backend, QWidget* parent = nullptr);

    void accept() override;

private:
    QLayout* makeForm();
    void showSettings(const NetworkSettings& settings);
    /// Throws bad input for what cannot be read.
    NetworkSettings entered() const;
    void examine(SourceCheck check);
    void showReport(SourceCheck check, const SourceReport& report);
    void showFailure(const Failure& failure);

    NetworkSettings m_shown;
    QMap<Service, QList<QComboBox*>> m_sources;
    QComboBox* m_proxy;
    QTextEdit* m_rules;
    QPushButton* m_fastest;
    QPushButton* m_check;
    ResultArea* m_result;
    TaskScope m_tasks;
};

/// A button that opens the dialog over `parent`.
QPushButton* makeSourcesButton(std::shared_ptr<Backend> backend, QWidget* parent, std::function<void()> onSaved);

} // namespace rw
