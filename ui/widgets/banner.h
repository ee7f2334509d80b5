#pragma once

#include "core/base/message.h"
#include "core/base/status.h"

#include <QFrame>
#include <QHBoxLayout>

namespace rw {

/// One outcome that the eye should find first, with lines that explain it. Hidden until it has one.
class Banner : public QFrame {
public:
    Banner();
    /// An empty headline hides it.
    void announce(Status status, const Message& headline, const QList<Message>& details = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Status m_status = Status::Pending;
    QHBoxLayout* m_row;
};

} // namespace rw
