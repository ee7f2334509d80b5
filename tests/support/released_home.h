#pragma once

#include "core/base/files.h"
#include "tests/support/support.h"

#include <QDirListing>

namespace rw::test {

/// Puts what a release wrote into the sandbox, as if that were the student's home. See tests/fixtures/released.
class ReleasedHome {
public:
    ReleasedHome(const Sandbox& sandbox, const QString& format)
        : m_ownFolder("REPRO_WIZARD_HOME", sandbox.path("student/rw")) {
        const QDir stored(fixture("released/" + format));
        const auto flags = QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly |
                           QDirListing::IteratorFlag::IncludeHidden;
        for (const auto& file : QDirListing(stored.path(), flags)) {
            sandbox.write("student/" + stored.relativeFilePath(file.filePath()),
                          readFile(file.filePath()).replace("/home/student", sandbox.path("student").toUtf8()));
        }
    }

private:
    ScopedVariable m_ownFolder;
};

} // namespace rw::test
