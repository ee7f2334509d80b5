#pragma once

#include "ui/widgets/glossary.h"

#include <QPushButton>
#include <QTimer>

namespace rw {

/// Names the glossary's terms that its window shows just now, and explains them on a click or on F1.
/// It also gives each line that uses one a tooltip.
class TermsButton : public QPushButton {
public:
    TermsButton();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<Term> shownTerms() const;
    void nameTerms();
    void openGlossary();

    QTimer m_settled; ///< Many changes at once are answered once.
};

} // namespace rw
