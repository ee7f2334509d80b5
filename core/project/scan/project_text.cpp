#include "core/project/scan/project_text.h"

#include "core/base/file_text.h"

#include <QFile>

#include <fcntl.h>

namespace rw {

QString readProjectText(const QString& folder, const QString& path, qint64 limit) {
    // Qt cannot open a name that is not UTF-8.
    const int descriptor = open(nameBytes(folder + '/' + path).constData(), O_RDONLY | O_CLOEXEC);
    QFile file;
    if (descriptor < 0 || !file.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle)) {
        throw badInput(Message::tr("Cannot read %1: %2").arg(path).arg(qt_error_string()));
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
