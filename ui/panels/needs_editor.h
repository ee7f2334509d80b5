#pragma once

#include "core/workflow/workflow.h"
#include "ui/widgets/banner.h"

#include <QGridLayout>

namespace rw {

/// What was concluded about a project, each thing with its evidence and open to change.
class NeedsEditor : public QWidget {
    Q_OBJECT

public:
    explicit NeedsEditor(Workflow& workflow);

    /// Shows the workflow's needs as they are now.
    void refresh();

private:
    QGridLayout* addPanel(const Message& heading);
    void addBasics();
    void addPackages();
    void addPackage(QGridLayout* grid, const PackageNeed& package, bool isTaken);
    void addIndexes();
    /// Changes the overrules, and shows what follows, or what is wrong with the change.
    void change(const std::function<void(Overrules&)>& edit);
    void require(const QString& requirement);

    Workflow& m_workflow;
    Banner* m_problem;
    QVBoxLayout* m_content;
};

} // namespace rw
