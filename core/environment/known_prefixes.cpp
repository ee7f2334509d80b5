#include "core/environment/known_prefixes.h"

#include "core/base/places.h"
#include "core/base/text.h"

#include <QDir>

namespace rw {
namespace {

// One symbolic link an environment, so that two wizards never write the same file.
QString knownFolder() {
    return places::data() + "/known";
}

QString knownLink(const QString& prefix) {
    return knownFolder() + '/' + sha256(prefix.toUtf8()).left(16);
}

} // namespace

QStringList knownPrefixes() {
    QStringList prefixes;
    for (const QFileInfo& link :
         QDir(knownFolder()).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Time)) {
        if (link.isSymLink()) {
            prefixes.append(link.readSymLink());
        }
    }
    return prefixes;
}

void rememberPrefix(const QString& prefix) {
    if (QDir().mkpath(knownFolder())) {
        QFile::link(prefix, knownLink(prefix));
    }
}

void forgetPrefix(const QString& prefix) {
    QFile::remove(knownLink(prefix));
}

} // namespace rw
