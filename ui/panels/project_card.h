#pragma once

#include "core/workflow/workflow.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/choice_card.h"

#include <QLineEdit>
#include <QPushButton>

namespace rw {

/// The choice of a folder, archive or git address, which it reads into the workflow.
class ProjectCard : public ChoiceCard {
    Q_OBJECT

public:
    ProjectCard(Workflow& workflow, QButtonGroup* group);
    ~ProjectCard() override;

    /// Chooses the card and starts to read.
    void open(const QString& given);
    bool hasText() const { return !m_given->text().trimmed().isEmpty(); }
    /// Whether the workflow's needs are those of what is typed now.
    bool isRead() const { return m_isRead; }
    bool isReading() const { return m_runner != nullptr; }
    QCoro::Task<> read();
    void stop();

signals:
    void changed();
    void readSucceeded();

private:
    void forget();

    Workflow& m_workflow;
    std::shared_ptr<Runner> m_runner;
    bool m_isRead = false;
    QLineEdit* m_given;
    QLineEdit* m_revision;
    QPushButton* m_cancel;
    Banner* m_banner;
};

} // namespace rw
