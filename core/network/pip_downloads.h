#pragma once

#include "core/base/version.h"
#include "core/model/command.h"
#include "core/network/trouble.h"

namespace rw {

// The pip of Python 2.7 and 3.5 downloads while it resolves, and throws it all away when a source fails.
// In each of these, `folder` is the scratch folder where it runs.

/// Writes what keepPipDownloads() needs.
void preparePipDownloads(const QString& folder);
/// Makes a "pip download" leave its files behind, and take those that were rescued before it asks an index for them.
void keepPipDownloads(Command& download);
/// After `trouble`, moves the sound files out of `folder`, which the next attempt clears. Returns how many there are.
qsizetype rescuePipDownloads(const QString& folder, Trouble trouble);
void forgetPipDownloads(const QString& folder);

/// Whether `downloads` holds a wheel of this release.
bool hasWheel(const QString& downloads, const QString& name, const Version& version);

} // namespace rw
