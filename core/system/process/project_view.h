#pragma once

#include "core/system/process/project_extent.h"
#include "core/system/process/runner.h"

#include <QTemporaryDir>

namespace rw {

/// A project as its own code sees it when the wizard runs that code. Commands can write, and see what earlier ones
/// wrote, but the real files stay as they are. See docs/project-code.md.
class ProjectView {
public:
    enum class Way { Overlay, Mirror, Copy };

    /// The `writable` folders stay real even if they lie in the project, as an environment may.
    explicit ProjectView(QString project, QStringList writable = {});
    ~ProjectView();
    Q_DISABLE_COPY_MOVE(ProjectView)

    /// Takes the first of `ways` that works here. If none does, it throws a Failure that says why.
    QCoro::Task<> open(Operation* operation, QList<Way> ways = everyWay());
    static QList<Way> everyWay() { return {Way::Overlay, Way::Mirror, Way::Copy}; }

    /// The command in the view, with its folder and those of its words that are paths in the project.
    Command wrap(Command command) const;
    /// Where a wrapped command finds a real path.
    QString pathOf(const QString& path) const;
    /// Turns the view's paths back into real ones. The log needs no such care.
    QString withRealPaths(QString text) const;
    /// Likewise in the text files that lie directly in `folder`.
    void putRealPathsIn(const QString& folder) const;
    /// Copies what is new in the view to the project. Returns the real files that the view has a newer version of.
    QStringList keepNewFiles() const;

private:
    QString tree() const;
    QStringList confinement() const;
    void keepIfNew(const std::filesystem::path& real, QStringList& outdated) const;

    QString m_project;
    QStringList m_writable;
    QTemporaryDir m_scratch;
    ProjectExtent m_extent;
    Way m_way = Way::Overlay;
};

} // namespace rw
