#pragma once

#include "core/tools/tensorflow_build/build_plan.h"

namespace rw {

/// The commands of a build. Both the build and its exported script take them from here.
class BuildCommands {
public:
    /// `work` is the build's own folder, and `source` TensorFlow's.
    BuildCommands(BuildPlan plan, QString work, QString source);

    QString bazelProgram() const { return inWork(m_plan.bazel.path); }
    /// A script of this name, first on PATH, makes configure's own calls use our Bazel and our output folder.
    QString launcherPath() const { return m_work + "/bin/bazel"; }
    QStringList launcherWords() const;
    QString downloaderConfigPath() const { return m_work + "/downloader.cfg"; }
    QString builtFolder() const { return m_work + "/built"; }
    QString wheelFolder() const { return m_work + "/wheel"; }
    QString labellerPath() const { return m_work + "/label_wheel.py"; }

    /// What comes before the user's PATH.
    QString pathStart() const { return m_work + "/bin:" + m_work + "/tools/bin"; }
    /// The answers, and where Java is.
    QMap<QString, QString> variables() const;

    QStringList download(const QString& address, const QString& file) const;
    /// Makes bazelProgram() of a checked download.
    QStringList unpackBazel(const QString& file) const;
    QStringList configure() const;
    QStringList compile() const;
    /// Empty where compile() makes the wheel itself.
    QStringList package() const;
    QStringList label() const;

private:
    QString inWork(QString text) const { return text.replace(BuildPlan::workMark, m_work); }
    bool compilesWheel() const { return m_plan.release >= Version("2.17"); }

    BuildPlan m_plan;
    QString m_work;
    QString m_source;
};

} // namespace rw
