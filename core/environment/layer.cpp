#include "core/environment/layer.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace rw {

bool needsLayer(const Spec& spec) {
    return !spec.runtime.variables.keys().filter(adaptationPrefix).isEmpty();
}

QMap<QString, QByteArray> layerFiles(bool withWatch) {
    QMap<QString, QByteArray> files{{"repro_wizard_layer.pth", "import repro_wizard_layer\n"}};
    for (const QFileInfo& file : QDir(":/layer").entryInfoList(QDir::Files)) {
        if (withWatch || !QStringList{"watch", "steps", "events"}.contains(file.baseName())) {
            files["repro_wizard_layer/" + file.fileName()] = readFile(file.filePath());
        }
    }
    return files;
}

void writeLayer(const QString& sitePackages) {
    const QMap<QString, QByteArray> files = layerFiles(true);
    // The .pth file comes last, so that no Python starts with half of the package.
    const QStringList paths = files.keys();
    for (const QString& path : std::views::reverse(paths)) {
        if (readIfPresent(sitePackages + '/' + path) != files[path]) {
            writeFile(sitePackages + '/' + path, files[path]);
        }
    }
}

QString withoutLayerFrames(QString log) {
    static const QRegularExpression frame(R"(^ *File "[^"\n]*/repro_wizard_layer/\w+\.py", line .*\n(?:    .*\n)*)",
                                          QRegularExpression::MultilineOption);
    return log.remove(frame);
}

} // namespace rw
