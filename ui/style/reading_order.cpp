#include "ui/style/reading_order.h"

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
    const bool takesTab = widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
    if (widget->focusProxy() == nullptr && (takesTab || widget == widget->window()->focusWidget())) {
        stops.append(widget);
    }
    for (QWidget* child : childrenInOrder(widget)) {
        if (child->isVisible()) {
            collectTabStops(child, stops);
        }
    }
}

/// Only the coming step is arranged: Qt's chain also holds containers that pass the focus on, and they cannot be moved.
void linkToNeighbour(QWidget* window, bool forwards) {
    QWidgetList stops;
    collectTabStops(window, stops);
    const qsizetype at = stops.indexOf(window->focusWidget());
    if (at >= 0 && stops.size() > 1) {
        const qsizetype first = forwards ? at : at + stops.size() - 1;
        QWidget::setTabOrder(stops[first % stops.size()], stops[(first + 1) % stops.size()]);
    }
}

class TabWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (press != nullptr && watched->isWidgetType() &&
            (press->key() == Qt::Key_Tab || press->key() == Qt::Key_Backtab)) {
            linkToNeighbour(static_cast<QWidget*>(watched)->window(),
                            press->key() == Qt::Key_Tab && !press->modifiers().testFlag(Qt::ShiftModifier));
        }
        return false;
    }
};

} // namespace

void tabInReadingOrder() {
    qApp->installEventFilter(new TabWatcher(qApp));
}

} // namespace rw
