#pragma once

#include "core/base/language.h"
#include "core/base/text.h"
#include "tests/support/support.h"

#include <QDialog>

namespace rw::test {

/// Copies the fixture to `folder` as this release. Its one archive is pinned at `origin`, and is put into `served`.
inline void makeMiniTensorFlow(const QString& folder, const QString& release, const QString& origin,
                               const QString& served) {
    const QString archive = served + "/kernels.tar";
    makeFolder(served);
    runTool({"cp", "-r", fixture("mini_tensorflow"), folder});
    runTool({"tar", "-cf", archive, "-C", fixture("mini_tensorflow"), "dot.cc"});
    for (const char* file : {"/third_party/kernels/workspace.bzl", "/tensorflow/tools/pip_package/setup.py"}) {
        writeFile(folder + file, readFile(folder + file)
                                     .replace("@VERSION@", release.toUtf8())
                                     .replace("@ORIGIN@", origin.toUtf8())
                                     .replace("@SHA256@", sha256(readFile(archive)).toUtf8()));
    }
}

/// Whether the dialog fits a 1280x720 screen in both languages. Saves pictures as WindowDriver::look() does.
inline bool fitsTheScreen(QDialog* dialog, const QString& name) {
    return std::ranges::all_of(std::array{Language::Chinese, Language::English}, [&](Language language) {
        setLanguage(language);
        QTest::qWait(80);
        if (const QString folder = qEnvironmentVariable("REPRO_WIZARD_SCREENSHOTS"); !folder.isEmpty()) {
            dialog->grab().save(folder + '/' + name + '-' + languageCode(language) + ".png");
        }
        return dialog->width() <= 1280 && dialog->height() <= 680;
    });
}

} // namespace rw::test
