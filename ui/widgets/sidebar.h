#pragma once

#include "core/base/message.h"
#include "core/base/status.h"

#include <QFrame>
#include <QVBoxLayout>

namespace rw {

/// The list of pages with their marks, and the language switch.
class Sidebar : public QFrame {
public:
    struct Entry {
        Message title;
        Status status = Status::Pending;
        bool isCurrent = false;
    };

    explicit Sidebar(QWidget* window);
    void setEntries(const QList<Entry>& entries);

private:
    QVBoxLayout* m_entries;
};

} // namespace rw
