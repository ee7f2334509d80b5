#pragma once

#include "core/base/block_on.h"
#include "core/patch/project_port.h"
#include "tests/support/made_up_project.h"

namespace rw::test {

/// A porting rule, with the keys of its row that only tests read.
struct PortExample {
    const PortRule* rule = nullptr;
    QByteArray before;
    QStringList after;
    QString prints;
    bool isUnseenHere = false;
};

inline QList<PortExample> portExamples() {
    QList<PortExample> examples;
    for (const QFileInfo& file : QDir(":/porting").entryInfoList({"*.json"})) {
        for (const Field& row : Field::open(file.filePath())["rules"].items()) {
            examples.append({&PortRules::builtIn().all().at(examples.size()),
                             row["before"].texts().join('\n').toUtf8() + '\n', row["after"].texts(),
                             row["prints"].textOr(), row["unseen_here"].flagOr()});
        }
    }
    return examples;
}

/// The port of a project with these files, by the rules whose ids begin with `prefix`.
inline ChangeSet portOf(const Files& files, const QString& prefix) {
    QList<const PortRule*> rules;
    for (const PortRule& rule : PortRules::builtIn().all()) {
        if (rule.id.startsWith(prefix)) {
            rules.append(&rule);
        }
    }
    const QTemporaryDir folder;
    const MadeUpProject project(QFileInfo(folder.path()).canonicalFilePath(), files);
    Operation operation;
    return blockOn(previewPort(project.folder(), rules, {{TEST_PYTHON}}, &operation));
}

inline QByteArray ported(const QByteArray& source, const QString& prefix) {
    const ChangeSet changes = portOf({{"train.py", source}}, prefix);
    return changes.edits.isEmpty() ? source : changes.edits.first().after;
}

} // namespace rw::test
