#pragma once

#include <QAbstractListModel>
#include <QTimer>

namespace rw {

/// The last lines of a log. Lines arrive in batches, so that a flood of output cannot stall the window.
class LogModel : public QAbstractListModel {
public:
    static constexpr qsizetype capacity = 10000;

    explicit LogModel(QObject* parent = nullptr);

    void append(const QStringList& lines);
    void clear();
    const QStringList& lines() const { return m_lines; }
    /// Of the widest line so far. A Chinese character takes two.
    qsizetype columns() const { return m_columns; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void flush();

    QStringList m_lines;
    QStringList m_waiting;
    qsizetype m_columns = 0;
    QTimer m_batch;
};

} // namespace rw
