#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/choice_card.h"
#include "ui/wizard_state.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace rw {

/// The choice of a folder, archive or git address, which it reads into the request.
class ProjectCard : public ChoiceCard {
    Q_OBJECT

public:
    ProjectCard(WizardState& state, QButtonGroup* group);

    /// Chooses the card and starts to read.
    void open(const QString& given, bool isOnServer = false);
    void focusField() { m_given->setFocus(); }
    bool hasText() const { return !m_given->text().trimmed().isEmpty(); }
    /// Whether the request is that of what is typed now.
    bool isRead() const { return m_isRead; }
    bool isReading() const { return m_reading.isBusy(); }
    void read();
    void stop() { m_reading.cancel(); }

signals:
    void changed();
    void readSucceeded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void forget();

    WizardState& m_state;
    bool m_isRead = false;
    QLineEdit* m_given;
    QLineEdit* m_revision;
    QPushButton* m_cancel;
    Banner* m_banner;
    QCheckBox* m_isOnServer = new QCheckBox;
    TaskScope m_classifying{m_state.backend(), this};
    TaskScope m_reading{m_state.backend(), this};
};

} // namespace rw
