#include "ui/reading_order.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>

namespace rw {
namespace {

QWidgetList widgetsIn(const QLayout* layout) {
    const auto* grid = qobject_cast<const QGridLayout*>(layout);
    QMultiMap<std::pair<int, int>, QLayoutItem*> byCell;
    for (int index = 0; index < layout->count(); ++index) {
        int row = index;
        int column = 0;
        if (int span = 0; grid != nullptr) {
            grid->getItemPosition(index, &row, &column, &span, &span);
        }
        byCell.insert({row, column}, layout->itemAt(index));
    }
    QWidgetList widgets;
    for (QLayoutItem* item : std::as_const(byCell)) {
        if (item->layout() != nullptr) {
            widgets += widgetsIn(item->layout());
        } else if (item->widget() != nullptr) {
            widgets.append(item->widget());
        }
    }
    return widgets;
}

/// Those in the layout, then the rest from top to bottom.
QWidgetList childrenInOrder(const QWidget* parent) {
    const QWidgetList arranged = parent->layout() == nullptr ? QWidgetList() : widgetsIn(parent->layout());
    QWidgetList loose = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    loose.removeIf([&arranged](QWidget* child) { return child->isWindow() || arranged.contains(child); });
    std::ranges::stable_sort(loose, {}, &QWidget::y);
    return arranged + loose;
}

void collectTabStops(QWidget* widget, QWidgetList& stops) {
    // A group of choices is one stop, at the chosen one; the arrow keys move within it.
    if (auto* choice = qobject_cast<QAbstractButton*>(widget);
        choice != nullptr && choice->group() != nullptr && choice->group()->checkedButton() != nullptr) {
        choice->setFocusPolicy(choice->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    }
    if (widget->focusProxy() == nullptr && ((widget->focusPolicy() & Qt::TabFocus) != 0 || widget->hasFocus())) {
        stops.append(widget);
    }
    for (QWidget* child : childrenInOrder(widget)) {
        if (child->isVisible()) {
            collectTabStops(child, stops);
        }
    }
}

class TabWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && watched->isWidgetType()) {
            QWidgetList stops;
            collectTabStops(static_cast<QWidget*>(watched)->window(), stops);
            for (qsizetype at = 1; at < stops.size(); ++at) {
                QWidget::setTabOrder(stops[at - 1], stops[at]);
            }
        }
        return false;
    }
};

} // namespace

void tabInReadingOrder() {
    qApp->installEventFilter(new TabWatcher(qApp));
}

} // namespace rw
