#pragma once

#include "core/doctor/diagnose/passages.h"

namespace rw::doctor {

/// One step of a Python traceback.
struct Frame {
    QString file;
    qint64 line = 0;
    QString code;

    /// Not in an installed package or the standard library.
    bool isUsersOwn() const;
};

/// What surrounds one line of a log.
struct Surroundings {
    QString text;         ///< From the start of its traceback to a few lines after it.
    QList<Frame> frames;  ///< Innermost last, without the import machinery.
    bool ignored = false; ///< Python printed it under "Exception ignored in", and went on.
    bool handled = false; ///< Another exception was raised while this one was being handled.

    Frame innermost() const { return frames.isEmpty() ? Frame() : frames.last(); }
};

/// The kept part of a log as plain rows: decoded, unwrapped, and without colours, frames and prefixes.
class LogText {
public:
    explicit LogText(const QList<Passage>& passages);

    /// The rows, joined by line feeds. Blank ones are left out.
    const QString& text() const { return m_text; }
    qsizetype rowCount() const { return m_rows.size(); }
    qsizetype rowAt(qsizetype position) const;
    const QString& row(qsizetype index) const { return m_rows[index].text; }
    /// The row's line in the log itself, counted from 1.
    qint64 lineOf(qsizetype index) const { return m_rows[index].line; }
    qsizetype positionOf(qsizetype index) const { return m_rows[index].position; }
    /// The row of `position`, cut down around it if it is long.
    QString excerptAt(qsizetype position) const;

    /// The class of the Python exception that this row reports, without its module; else empty.
    QString exceptionIn(qsizetype index) const;
    Surroundings surroundingsOf(qsizetype index) const;

    struct Row {
        qint64 line = 0;
        QString text;
        qsizetype position = 0;
    };

private:
    QList<Row> m_rows;
    QString m_text;
};

} // namespace rw::doctor
