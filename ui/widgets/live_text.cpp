#include "ui/widgets/live_text.h"

#include <QEvent>

namespace rw {
namespace {

class Refresher : public QObject {
public:
    Refresher(QWidget* widget, std::function<void()> refresh) : QObject(widget), m_refresh(std::move(refresh)) {
        widget->installEventFilter(this);
        m_refresh();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            m_refresh();
        }
        return false;
    }

private:
    std::function<void()> m_refresh;
};

} // namespace

void whenTranslated(QWidget* widget, const QString& aspect, std::function<void()> refresh) {
    const QString name = "translates-" + aspect;
    delete widget->findChild<QObject*>(name, Qt::FindDirectChildrenOnly);
    (new Refresher(widget, std::move(refresh)))->setObjectName(name);
}

void setText(QLabel* label, const Message& text) {
    whenTranslated(label, "text", [label, text] { label->setText(text.text()); });
    // Showing a widget that has no parent yet would open it as a window.
    if (text.isEmpty() || label->parentWidget() != nullptr) {
        label->setHidden(text.isEmpty());
    }
}

void setText(QAbstractButton* button, const Message& text) {
    whenTranslated(button, "text", [button, text] {
        // The font's own ellipsis is the Chinese one, which floats at mid height.
        button->setText(text.text().replace('&', "&&").replace("…", "..."));
    });
}

void setAccessibleName(QWidget* widget, const Message& name) {
    whenTranslated(widget, "name", [widget, name] { widget->setAccessibleName(name.text()); });
}

QLabel* makeShortLabel(const Message& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    setText(label, text);
    return label;
}

QLabel* makeLabel(const Message& text, const char* role) {
    QLabel* label = makeShortLabel(text, role);
    label->setWordWrap(true);
    // A long path without spaces must not widen the page.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const Message& text, const QString& objectName) {
    auto* button = new QPushButton;
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    setText(button, text);
    return button;
}

QLineEdit* makeLineEdit(const Message& hint, const QString& objectName) {
    auto* edit = new QLineEdit;
    edit->setObjectName(objectName);
    setAccessibleName(edit, hint);
    whenTranslated(edit, "hint", [edit, hint] { edit->setPlaceholderText(hint.text()); });
    return edit;
}

QFrame* makePanel() {
    auto* panel = new QFrame;
    panel->setObjectName("panel");
    return panel;
}

QVBoxLayout* makeDialogColumn(QWidget* dialog, const Message& title) {
    whenTranslated(dialog, "title", [dialog, title] { dialog->setWindowTitle(title.text()); });
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(22, 16, 22, 16);
    column->setSpacing(10);
    column->addWidget(makeLabel(title, "title"));
    return column;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater(); // It may be the sender of the signal that brought us here.
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace rw
