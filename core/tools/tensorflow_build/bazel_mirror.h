#pragma once

#include "core/model/network_settings.h"
#include "core/patch/change_journal.h"

namespace rw {

/// Whether this Bazel's own downloader configuration can express any rule. Others need mirrorEdits().
bool hasDownloaderConfig(const Version& bazel);

/// The lines of that configuration: each mirror, most specific first, and then the real address.
/// With `loopbackOnly`, every other host is blocked.
QStringList downloaderConfig(const NetworkSettings& settings, bool loopbackOnly);

/// Edits that send the addresses in all of a source tree's workspace files to the mirrors. Only the start of a
/// quoted address changes, so every checksum stays.
QList<FileEdit> mirrorEdits(const QString& source, const NetworkSettings& settings);

/// The quoted addresses in those files, as they stand.
QStringList workspaceAddresses(const QString& source);

/// The rules as pairs of prefixes, most specific first.
QList<RewriteRule> prefixRules(const NetworkSettings& settings);

} // namespace rw
