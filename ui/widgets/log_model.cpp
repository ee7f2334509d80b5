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

/// The words before a tqdm or Keras bar that is not full yet. Nothing for any other line.
std::optional<QString> unfinishedBar(const QString& line) {
    static const QRegularExpression bar(R"(\A(.{0,80}?) *(?:(?<!\d)\d?\d%\||\d+/\d+ \[=*>?\.+\]))");
    const auto match = line.contains("%|") || line.contains(".]") ? bar.match(line) : QRegularExpressionMatch();
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

/// Whether `next` draws the bar in `line` anew, as it would in a terminal.
bool redraws(const QString& line, const QString& next) {
    const std::optional<QString> label =
        next.contains("%|") || next.contains("] - ") ? unfinishedBar(line) : std::nullopt;
    return label && next.startsWith(*label);
}

} // namespace

LogModel::LogModel(QObject* parent) : QAbstractListModel(parent) {
    m_batch.setSingleShot(true);
    m_batch.setInterval(std::chrono::milliseconds(50));
    connect(&m_batch, &QTimer::timeout, this, &LogModel::flush);
}

void LogModel::append(const QStringList& lines) {
    for (const QString& line : lines) {
        if (!m_waiting.isEmpty() && redraws(m_waiting.last(), line)) {
            m_waiting.last() = line;
        } else if (m_waiting.isEmpty() && !m_lines.isEmpty() && redraws(m_lines.last(), line)) {
            m_lines.last() = line;
            emit dataChanged(index(rowCount() - 1), index(rowCount() - 1));
        } else {
            m_waiting.append(line);
        }
    }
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
    // As rich text, a tool tip wraps. So a long error can be read without scrolling.
    if (constexpr qsizetype surelyInView = 60; role == Qt::ToolTipRole && line.size() > surelyInView) {
        return "<p>" + line.toHtmlEscaped() + "</p>";
    }
    if ((role == Qt::ForegroundRole || role == Qt::DecorationRole) && line.contains(error)) {
        return role == Qt::ForegroundRole ? QVariant(colours().bad) : QVariant(statusIcon(Status::Bad, 12));
    }
    return role == Qt::ForegroundRole && line.startsWith("$ ") ? QVariant(colours().accent) : QVariant();
}

} // namespace rw
