#pragma once

#include <QByteArray>
#include <QString>

/// This program, as a server gets it.
namespace rw {

/// Differs for each build, so that both ends of a connection are the very same program.
QString programStamp();

/// A tar.gz of the program, its tools and the libraries that they load, laid out as the bundle is. Slow.
QByteArray programArchive();

/// On a server: deletes the copies beside this one that nobody has used for a month.
void discardUnusedPrograms();

} // namespace rw
