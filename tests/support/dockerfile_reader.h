#pragma once

#include "core/base/json.h"

#include <QRegularExpression>

namespace rw::test {

/// As much of a Dockerfile as a test needs to run its commands without Docker.
struct DockerfileReader {
    QString copied; ///< The here-document of its COPY.
    QMap<QString, QStringList> instructions;

    explicit DockerfileReader(QString text) {
        static const QRegularExpression hereDocument(R"((?ms)^COPY <<'(\w+)' [^\n]*\n(.*?)^\1\n)");
        const QRegularExpressionMatch match = hereDocument.match(text);
        copied = match.captured(2);
        text.remove(match.capturedStart(), match.capturedLength()).remove("\\\n");
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#')) {
                instructions[line.section(' ', 0, 0)].append(line.section(' ', 1));
            }
        }
    }

    /// What a container runs when it is given no command.
    QStringList startCommand() const {
        const auto words = [&](const QString& name) {
            return Field::foreign("{\"words\": " + instructions.value(name).value(0).toUtf8() + '}', name)["words"]
                .texts();
        };
        return words("ENTRYPOINT") + words("CMD");
    }
};

} // namespace rw::test
