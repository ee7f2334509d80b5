#include "core/project/scan/notebook.h"

#include "core/base/failure.h"

namespace rw {

Notebook readNotebook(const QString& file, const QByteArray& json) {
    const Field root = Field::foreign(json, file, {"outputs", "attachments", "widgets"});
    if (!root.exists()) {
        throw badInput(Message::tr("%1 is not a notebook that can be read.").arg(file));
    }
    QList<Field> cells = root["cells"].items();
    for (const Field& sheet : root["worksheets"].items()) { // The format before 2015.
        cells += sheet["cells"].items();
    }
    Notebook notebook;
    CommandReader commands;
    qint64 number = 0;
    for (const Field& cell : std::as_const(cells)) {
        if (cell["cell_type"].textOr() != "code") {
            continue;
        }
        const Field source = cell["source"].exists() ? cell["source"] : cell["input"];
        const QString text = source.isText() ? source.text() : source.texts().join(QString());
        const bool isPython = !text.startsWith("%%") || text.startsWith("%%time") || text.startsWith("%%capture");
        for (const QString& line : text.split('\n')) {
            const QString trimmed = line.trimmed();
            const bool isShell =
                !isPython || trimmed.startsWith('!') || trimmed.startsWith('%') || trimmed.startsWith("pip ");
            ++number;
            if (trimmed.startsWith("%tensorflow_version ")) { // Colab's choice between 1.x and 2.x.
                readRequirementLine({file, number, "tensorflow " + trimmed.section(' ', 1)}, false,
                                    notebook.declarations);
            } else if (isShell) {
                commands.read({file, number, trimmed}, notebook.declarations);
            }
            notebook.python += (isShell ? QByteArray() : line.toUtf8()) + '\n';
        }
    }
    notebook.declarations.setTrust(Trust::Readme, true);
    // This is only the last kernel that opened the notebook, so it gets the lowest trust.
    if (const Version python(root["metadata"]["language_info"]["version"].textOr());
        python.part(0) == 2 || python.part(0) == 3) {
        notebook.declarations.claims.append({{"python", *Specifier::parse("==" + python.series() + ".*")},
                                             Trust::Badge,
                                             {file, 0, "Python " + python.text()}});
    }
    return notebook;
}

} // namespace rw
