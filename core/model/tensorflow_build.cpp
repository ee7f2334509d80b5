#include "core/model/tensorflow_build.h"

#include "core/base/failure.h"

#include <QRegularExpression>

namespace rw {

QList<Version> parseCapabilities(const QString& text) {
    static const QRegularExpression separator(R"([\s,，]+)");
    static const QRegularExpression form(R"(\A\d{1,2}\.\d\z)");
    QList<Version> capabilities;
    for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
        if (!form.match(word).hasMatch()) {
            throw badInput(Message::tr("\"%1\" is no compute capability. Write them like 3.5,6.1.").arg(word));
        }
        capabilities.append(Version(word));
    }
    return capabilities;
}

} // namespace rw
