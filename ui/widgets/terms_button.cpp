#include "ui/widgets/terms_button.h"

#include "core/base/language.h"
#include "ui/style/theme.h"
#include "ui/widgets/result_area.h"

#include <QApplication>
#include <QDialog>
#include <QHelpEvent>
#include <QShortcut>
#include <QToolTip>

namespace rw {
namespace {

constexpr qsizetype mostTermsNamed = 4;

/// A drawn widget, such as the ladder, has its words in its accessible name.
QString wordsOf(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        return label->text();
    }
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button == nullptr ? widget->accessibleName() : button->text();
}

void addTerms(ResultArea* area, const Message& heading, const QList<Term>& terms) {
    QList<Fact> facts;
    for (const Term& term : terms) {
        facts.append({term.name, term.meaning});
    }
    if (!facts.isEmpty()) {
        auto* list = new FactList(false);
        list->setFacts(facts);
        area->add(makeLabel(heading, "heading"));
        area->add(list);
    }
}

} // namespace

TermsButton::TermsButton() {
    setObjectName("terms");
    setFlat(true);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setIcon(rw::icon("unknown", colours().accent, 16));
    connect(this, &QPushButton::clicked, this, &TermsButton::openGlossary);
    new QShortcut(Qt::Key_F1, this, [this] { openGlossary(); });
    m_settled.setSingleShot(true);
    m_settled.callOnTimeout(this, &TermsButton::nameTerms);
    qApp->installEventFilter(this);
}

bool TermsButton::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool mayChangeText = type == QEvent::Show || type == QEvent::LayoutRequest || type == QEvent::LanguageChange;
    const auto* widget = mayChangeText || type == QEvent::ToolTip ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr || widget->window() != window()) {
        return false;
    }
    if (mayChangeText && !m_settled.isActive()) {
        m_settled.start();
    }
    const bool isText = widget->inherits("QLabel") || widget->inherits("QRadioButton");
    const QString tip = !mayChangeText && isText && widget->toolTip().isEmpty() ? termsTip(wordsOf(widget)) : QString();
    if (!tip.isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), tip, qobject_cast<QWidget*>(watched));
    }
    return !tip.isEmpty();
}

QList<Term> TermsButton::shownTerms() const {
    QString text;
    for (const QWidget* widget : window()->findChildren<QWidget*>()) {
        // The sidebar names the other pages, whose terms can wait.
        if (widget != this && widget->isVisible() && widget->window() == window() &&
            widget->property("role") != "step") {
            text += wordsOf(widget) + '\n';
        }
    }
    return termsIn(text);
}

void TermsButton::nameTerms() {
    const QList<Term> terms = shownTerms();
    QStringList names;
    for (const Term& term : terms.mid(0, mostTermsNamed)) {
        names.append(term.name.text());
    }
    const QString list =
        names.join(currentLanguage() == Language::Chinese ? "、" : ", ") + (terms.size() > names.size() ? "..." : "");
    // A style sheet cannot set the gap after an icon.
    setText(' ' + (terms.isEmpty() ? Message::tr("Explain the terms") : Message::tr("Explain: %1").arg(list)).text());
}

void TermsButton::openGlossary() {
    const QList<Term> shown = shownTerms();
    QList<Term> others = glossary();
    others.removeIf([&shown](const Term& term) { return shown.contains(term); });
    auto* area = new ResultArea;
    const Message title = Message::tr("What the terms mean");
    rw::setAccessibleName(area, title);
    addTerms(area, Message::tr("On this page"), shown);
    addTerms(area, Message::tr("Other terms"), others);

    auto* dialog = new QDialog(window());
    dialog->setObjectName("glossary");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* close = makeButton(Message::tr("Close"), "closeGlossary");
    close->setDefault(true);
    connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* foot = new QHBoxLayout;
    foot->addWidget(
        makeLabel(Message::tr("Press F1 on any page, or rest the pointer on a line that has one of these terms."),
                  "muted"),
        1);
    foot->addWidget(close);
    QVBoxLayout* column = makeDialogColumn(dialog, title);
    column->addWidget(area, 1);
    column->addLayout(foot);
    dialog->resize(820, 580);
    dialog->open();
    area->setFocus(); // The arrow keys scroll at once.
}

} // namespace rw
