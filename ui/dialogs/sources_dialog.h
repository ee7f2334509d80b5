#pragma once

#include "core/network/proxy.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTextEdit>

namespace rw {

class ResultArea;

/// Edits the download sources, the proxy and the git mirrors. Accepting it saves them.
class SourcesDialog : public QDialog {
public:
    explicit SourcesDialog(QWidget* parent = nullptr);
    ~SourcesDialog() override;
    Q_DISABLE_COPY_MOVE(SourcesDialog)

    void accept() override;

private:
    QLayout* makeForm();
    void showSettings(const NetworkSettings& settings);
    /// Throws bad input for what cannot be read.
    NetworkSettings entered() const;
    /// Checks the proxy, and with `measure` then the sources.
    QCoro::Task<> examine(bool measure);

    NetworkSettings m_shown;
    QMap<Service, QList<QComboBox*>> m_sources;
    QComboBox* m_proxy;
    QTextEdit* m_rules;
    QPushButton* m_fastest;
    QPushButton* m_check;
    ResultArea* m_result;
    std::shared_ptr<Runner> m_runner = std::make_shared<Runner>();
};

/// A button that opens the dialog over `parent`.
QPushButton* makeSourcesButton(QWidget* parent, std::function<void()> onSaved);

/// On "yes", the proxy is left out until the program ends, and `retry` is called.
void askToGoWithoutProxy(QWidget* parent, const ProxyFailure& failure, std::function<void()> retry);

} // namespace rw
