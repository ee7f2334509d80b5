#pragma once

#include "ui/widgets/banner.h"
#include "ui/wizard_state.h"

#include <QGridLayout>

namespace rw {

/// What was concluded about a project, each thing with its evidence and open to change.
class NeedsEditor : public QWidget {
    Q_OBJECT

public:
    explicit NeedsEditor(WizardState& state);

    /// Shows the needs as they are now.
    void refresh();

private:
    QGridLayout* addPanel(const Message& heading);
    void addBasics();
    void addParts(QGridLayout* grid);
    void addPackages();
    void addPackage(QGridLayout* grid, const PackageNeed& package, bool isTaken);
    void addIndexes();
    /// Changes the overrides, and shows what follows, or what is wrong with the change.
    void change(const std::function<void(Overrides&)>& edit);
    void require(const QString& requirement);

    WizardState& m_state;
    Banner* m_problem;
    QVBoxLayout* m_content;
};

} // namespace rw
