#include "core/environment/masked_file.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/secrets.h"

#include <QDebug>
#include <QFileInfo>

#include <unistd.h>

namespace rw {

void writeMasked(const QString& path, const Json& contents) {
    QStringList secrets;
    const Json masked = withEachText(contents, [&](const QString& text) {
        return holdsSecret(text) ? maskSecrets(secrets.emplaceBack(text)) : text;
    });
    if (secrets.isEmpty()) {
        QFile::remove(path + ".private");
    } else {
        writePrivateFile(path + ".private", jsonText(Json{{"schema", schemaVersion}, {"texts", toJson(secrets)}}));
    }
    writeFile(path, jsonText(masked));
}

Field readUnmasked(const QByteArray& bytes, const QString& path) {
    Field file = Field::parse(bytes, path);
    if (!bytes.contains("://")) {
        return file;
    }
    QStringList secrets = Field::foreign(readIfPresent(path + ".private"), path + ".private")["texts"].texts();
    bool isExposed = false;
    const Json whole = withEachText(file.json(), [&](const QString& text) {
        isExposed = isExposed || (holdsSecret(text) && maskSecrets(text) != text);
        const auto real = std::ranges::find(secrets, text, maskSecrets);
        return real == secrets.end() ? text : secrets.takeAt(real - secrets.begin());
    });
    // Earlier releases stored them openly.
    if (const QFileInfo info(path);
        isExposed && info.ownerId() == geteuid() && info.isWritable() && QFileInfo(info.path()).isWritable()) {
        try {
            writeMasked(path, whole);
        } catch (const Failure& failure) {
            qWarning().noquote() << failure.message.text();
        }
    }
    return Field::parse(jsonText(whole), path);
}

} // namespace rw
