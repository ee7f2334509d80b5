#include "ui/widgets/log_view.h"

#include "core/model/saved_files.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/enter_key.h"
#include "ui/widgets/live_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace rw {
namespace {

/// Makes every row as wide as the widest, so that the view scrolls sideways, and lays out no text beyond its edge.
class LogLineDelegate : public QStyledItemDelegate {
public:
    LogLineDelegate(QListView* list, const LogModel* model) : QStyledItemDelegate(list), m_list(list), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        constexpr qsizetype roomForIcon = 5;
        return {qCeil(static_cast<qreal>(m_model->columns() + roomForIcon) * columnWidth()),
                option.fontMetrics.height() + 2};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text.truncate(qCeil((m_list->horizontalScrollBar()->value() + m_list->width()) / columnWidth()));
    }

private:
    qreal columnWidth() const { return QFontMetricsF(m_list->font()).horizontalAdvance('0'); }

    QListView* m_list;
    const LogModel* m_model;
};

} // namespace

LogView::LogView()
    : m_model(new LogModel(this)), m_list(new QListView),
      m_search(makeLineEdit(Message::tr("Search the log"), "search")), m_follow(new QCheckBox) {
    m_list->setObjectName("log");
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setFont(monoFont());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setItemDelegate(new LogLineDelegate(m_list, m_model));
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    rw::setAccessibleName(m_list, Message::tr("Log"));

    connect(m_search, &QLineEdit::textEdited, this, [this] { findNext(0); });
    onEnter(m_search, [this] { findNext(1); });
    new QShortcut(QKeySequence::Copy, m_list, [this] { copy(); }, Qt::WidgetShortcut);

    setText(m_follow, Message::tr("Follow"));
    m_follow->setChecked(true);
    const auto keepAtEnd = [this] {
        if (m_follow->isChecked()) {
            m_list->scrollToBottom();
        }
    };
    connect(m_model, &LogModel::rowsInserted, this, keepAtEnd);
    connect(m_follow, &QCheckBox::toggled, this, keepAtEnd);
    QScrollBar* bar = m_list->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, keepAtEnd, Qt::QueuedConnection);
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_follow->setChecked(bar->sliderPosition() >= bar->maximum()); });

    QPushButton* copyButton = makeButton(Message::tr("Copy"), "copyLog");
    connect(copyButton, &QPushButton::clicked, this, &LogView::copy);
    QPushButton* saveButton = makeButton(Message::tr("Save…"), "saveLog");
    connect(saveButton, &QPushButton::clicked, this, [this] {
        askSaveFile(this, Message::tr("Save the log"), "repro-wizard.log", [this](const QString& path) { save(path); });
    });

    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    tools->addWidget(m_follow);
    tools->addWidget(copyButton);
    tools->addWidget(saveButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list, 1);
    layout->addLayout(tools);
}

void LogView::findNext(int skip) {
    const int count = m_model->rowCount();
    const int start = std::max(0, m_list->currentIndex().row() + skip);
    for (int step = 0; step < count && !m_search->text().isEmpty(); ++step) {
        if (const int row = (start + step) % count;
            m_model->lines()[row].contains(m_search->text(), Qt::CaseInsensitive)) {
            m_follow->setChecked(false);
            m_list->setCurrentIndex(m_model->index(row));
            return;
        }
    }
    m_list->clearSelection();
}

void LogView::copy() const {
    QModelIndexList selection = m_list->selectionModel()->selectedRows();
    std::ranges::sort(selection, {}, &QModelIndex::row);
    QStringList lines;
    for (const QModelIndex& index : std::as_const(selection)) {
        lines.append(index.data().toString());
    }
    QGuiApplication::clipboard()->setText((lines.isEmpty() ? m_model->lines() : lines).join('\n'));
}

void LogView::follow(Operation* operation) {
    connect(operation, &Operation::commandStarted, this,
            [this](const QString& text) { m_model->append({"$ " + text}); });
    connect(operation, &Operation::logged, m_model, &LogModel::append);
}

void LogView::setEnvironment(std::shared_ptr<Backend> backend, const QString& prefix) {
    m_tasks.emplace(std::move(backend), this);
    m_prefix = prefix;
}

void LogView::save(const QString& path) {
    const auto write = [this, path](const QByteArray& whole) {
        const QByteArray log = whole.isEmpty() ? m_model->lines().join('\n').toUtf8() + '\n' : whole;
        showNotice(window(), saveFile(path, log).keptText());
    };
    if (m_tasks) {
        m_tasks->start(call(&Backend::readLog, m_prefix), write, [write](const Failure&) { write({}); });
    } else {
        write({});
    }
}

} // namespace rw
