#pragma once

#include "core/model/fact.h"

#include <QFrame>
#include <QGridLayout>
#include <QLabel>

namespace rw {

QLabel* makeStatusLabel(Status status, int size = 18);

/// Rows of a status, a topic and a value, with a remark beneath the value.
class FactList : public QFrame {
public:
    /// Without `showStatus`, rows have no icon.
    explicit FactList(bool showStatus = true);
    void setFacts(const QList<Fact>& facts);

private:
    QGridLayout* m_grid;
    bool m_showStatus;
};

} // namespace rw
