#include "core/remote/sent_projects.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/places.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

namespace rw {
namespace {

QString sentProjectsFile() {
    return places::data() + "/sent-projects.json";
}

/// Folders by key.
QMap<QString, QString> sentProjects() {
    return Field::foreign(readIfPresent(sentProjectsFile()), sentProjectsFile())["projects"].textMap();
}

} // namespace

QString keyOfProject(const QString& folder) {
    QMap<QString, QString> projects = sentProjects();
    if (projects.key(folder).isEmpty()) {
        projects.insert(QUuid::createUuid().toString(QUuid::Id128).left(8), folder);
        writeFile(sentProjectsFile(), jsonText({{"schema", schemaVersion}, {"projects", toJson(projects)}}));
    }
    return projects.key(folder);
}

QString originalOf(const QString& farFolder) {
    const QString folder = sentProjects().value(farFolder.section('/', -2, -2).section("sent-", 1));
    return QFileInfo(folder).isDir() ? folder : QString();
}

QString withFolderMoved(QString text, const QString& from, const QString& to) {
    const auto encoded = [](const QString& path) { return QString(QUrl::fromLocalFile(path).toEncoded()); };
    const std::array forms{std::pair(encoded(from), encoded(to)), std::pair("file://" + from, encoded(to)),
                           std::pair(from, to)};
    for (const auto& [old, moved] : forms) {
        if (text.contains(old)) {
            const QRegularExpression whole(R"((?<![^\s=@]))" + QRegularExpression::escape(old) + R"((?![^/#]))");
            text = text.split(whole).join(moved);
        }
    }
    return text;
}

} // namespace rw
