#pragma once

#include "core/base/message.h"
#include "core/system/process/process_table.h"

#include <QTimer>

namespace rw {

/// Tells a tool that hangs from one that is slow, for which no fixed time limit would be right.
/// A tool gets on while it prints, reads or writes. One that only computes, or waits for another's lock, may be
/// getting on, and is given twelve times as long.
class Watchdog : public QObject {
    Q_OBJECT

public:
    /// The limit is ten minutes, or REPRO_WIZARD_HANG_SECONDS.
    void watch(qint64 process, const QString& name);
    void stop() { m_timer.stop(); }
    void noteOutput() { m_hasPrinted = true; }

signals:
    /// Once in each quiet spell, well before the limit.
    void worried(const rw::Message& notice);
    void gaveUp(const rw::Message& reason);

private:
    void look();

    QTimer m_timer;
    qint64 m_process = 0;
    QString m_name;
    TreeActivity m_before;
    bool m_hasPrinted = false;
    // Looks are counted and not time, so that a laptop's sleep is not taken for a hang.
    int m_looksWithoutProgress = 0;
    int m_looksWithoutLife = 0;
};

} // namespace rw
