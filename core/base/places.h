#pragma once

#include <QString>

/// Where the program keeps its own files: the XDG folders, or all under REPRO_WIZARD_HOME.
namespace rw::places {

QString settings();
QString data();
QString cache();
QString namedEnvironments();
/// Where named environments go unless the user has chosen another place.
QString usualEnvironments();
/// Holds the user's choice of that place, and of a lab's store.
QString storageFile();
/// Empty if there is none.
QString labStore();
/// This program, also for a test that only links its code.
QString program();

/// A program that comes with this one: the supervisor, micromamba or uv.
QString tool(const QString& name);

} // namespace rw::places
