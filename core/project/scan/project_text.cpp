#include "core/project/scan/project_text.h"

#include "core/base/file_text.h"

#include <QFile>

namespace rw {

QString readProjectText(const QString& folder, const QString& path, qint64 limit) {
    QFile file(folder + '/' + path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw badInput(Message::tr("Cannot read %1: %2").arg(path).arg(file.errorString()));
    }
    if (file.size() > limit) {
        throw badInput(Message::tr("%1 was not read: it is larger than %2.").arg(path).arg(sizeText(limit)));
    }
    return fileText(file.read(file.size()), path);
}

QString withPlainLineEnds(QString text) {
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace rw
