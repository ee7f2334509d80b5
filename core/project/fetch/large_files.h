#pragma once

#include "core/model/operation.h"
#include "core/project/fetch/git_handle.h"

namespace rw {

/// Whether Git LFS stores this file, so that the repository itself holds only a pointer.
bool isLargeFile(git_repository* repository, const char* path);
/// Replaces the pointers in the working folder with the files from `url`. Throws if one cannot be had, as git fails
/// then too. GIT_LFS_SKIP_SMUDGE leaves them as they are.
void fetchLargeFiles(git_repository* repository, const QString& url, Operation* operation);

} // namespace rw
