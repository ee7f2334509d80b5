#include "core/run/data_links.h"

#include "core/base/failure.h"
#include "core/patch/change_journal.h"

#include <QDir>

namespace rw {

ChangeSet linksToData(const QString& missing, const QString& data, const QString& project) {
    constexpr qsizetype mostLinks = 2000;
    constexpr QDir::Filters everything = QDir::AllEntries | QDir::NoDotAndDotDot;
    if (!missing.startsWith(project + '/')) {
        throw Failure(
            Message::tr("%1 lies outside the project. Change that path in the command, or where the code sets it.")
                .arg(missing));
    }
    const QStringList parts = missing.mid(project.size() + 1).split('/');
    const auto holds = [&](qsizetype from) {
        const QString below = parts.mid(from).join('/');
        return !QDir(QFileInfo(data + '/' + below).path()).entryList({parts.last()}, everything).isEmpty();
    };
    // The folder stands for the shortest beginning of the path below which it has the rest, or else for all of it.
    qsizetype length = 0;
    while (length < parts.size() && !holds(length)) {
        ++length;
    }
    if (length == parts.size() && (parts.last().contains('.') || parts.last().contains('*'))) {
        throw Failure(Message::tr("%1 does not hold %2. Choose the folder that does.").arg(data).arg(parts.last()));
    }
    ChangeSet changes{ChangeKind::ProjectPatch};
    QList<std::pair<QString, QString>> waiting{{parts.first(length).join('/'), data}};
    while (!waiting.isEmpty() && changes.edits.size() <= mostLinks) {
        const auto [place, target] = waiting.takeFirst();
        const QFileInfo there(project + '/' + place);
        if (!there.exists() && !there.isSymLink()) {
            changes.edits.append({.root = project, .path = place, .link = target});
        } else if (there.isDir() && !there.isSymLink()) {
            for (const QString& name : QDir(target).entryList(everything)) {
                if (!place.isEmpty() || name == parts.first()) {
                    waiting.append({place.isEmpty() ? name : place + '/' + name, target + '/' + name});
                }
            }
        }
    }
    if (changes.edits.size() > mostLinks) {
        throw Failure(
            Message::tr(
                "%1 exists already, and there are too many files to link one by one. Move that folder away, then try again.")
                .arg(project + '/' + parts.first(length).join('/')));
    }
    return withDiffs(changes);
}

} // namespace rw
