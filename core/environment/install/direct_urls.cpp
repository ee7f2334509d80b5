#include "core/environment/install/direct_urls.h"

#include "core/base/files.h"
#include "core/base/secrets.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {

void stripDirectUrls(const QString& sitePackages) {
    static const QRegularExpression itsHash(R"((?<=\.dist-info/direct_url\.json),[^\r\n]*)");
    for (const QFileInfo& metadata : QDir(sitePackages).entryInfoList({"*.dist-info"})) {
        const QString path = metadata.filePath() + "/direct_url.json";
        const Field noted = Field::foreign(readIfPresent(path), path);
        if (noted["url"].isText() && holdsSecret(noted["url"].text())) {
            writeFile(path, jsonText(withEachText(noted.json(), stripSecrets)));
            const QString list = metadata.filePath() + "/RECORD";
            writeFile(list, QString::fromUtf8(readIfPresent(list)).replace(itsHash, ",,").toUtf8());
        }
    }
}

} // namespace rw
