#include "ui/widgets/log_model.h"

#include "ui/style/theme.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// The backend clips lines at about this length, so a view that is as wide need measure no more of them.
constexpr qsizetype longestLine = 2000;

bool isWideCharacter(QChar character) {
    return character.unicode() >= 0x2E80;
}

} // namespace

LogModel::LogModel(QObject* parent) : QAbstractListModel(parent) {
    m_batch.setSingleShot(true);
    m_batch.setInterval(std::chrono::milliseconds(50));
    connect(&m_batch, &QTimer::timeout, this, &LogModel::flush);
}

void LogModel::append(const QStringList& lines) {
    m_waiting += lines;
    m_waiting.remove(0, std::max<qsizetype>(0, m_waiting.size() - capacity));
    if (!m_batch.isActive() && !m_waiting.isEmpty()) {
        m_batch.start();
    }
}

void LogModel::clear() {
    m_batch.stop();
    beginResetModel();
    m_lines.clear();
    m_waiting.clear();
    m_columns = 0;
    endResetModel();
}

void LogModel::flush() {
    if (const qsizetype excess = m_lines.size() + m_waiting.size() - capacity; excess > 0) {
        beginRemoveRows({}, 0, static_cast<int>(excess - 1));
        m_lines.remove(0, excess);
        endRemoveRows();
    }
    for (const QString& line : std::as_const(m_waiting)) {
        if (m_columns < std::min(2 * line.size(), longestLine)) {
            m_columns = std::max(m_columns, line.size() + std::ranges::count_if(line, isWideCharacter));
        }
    }
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(m_waiting.size() - 1));
    m_lines += std::exchange(m_waiting, {});
    endInsertRows();
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    static const QRegularExpression error(
        R"(^\s*(error|critical|fatal)\b|^Traceback|^[\w.]*(Error|Exception):|^E\d{4} |: [EF] )",
        QRegularExpression::CaseInsensitiveOption);
    const QString& line = m_lines.at(index.row());
    if (role == Qt::DisplayRole) {
        return line;
    }
    if ((role == Qt::ForegroundRole || role == Qt::DecorationRole) && line.contains(error)) {
        return role == Qt::ForegroundRole ? QVariant(colours().bad) : QVariant(statusIcon(Status::Bad, 12));
    }
    return role == Qt::ForegroundRole && line.startsWith("$ ") ? QVariant(colours().accent) : QVariant();
}

} // namespace rw
