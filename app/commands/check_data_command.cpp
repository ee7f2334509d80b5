#include "app/commands/subcommand.h"
#include "core/base/failure.h"

#include <QTimer>

namespace rw {
namespace {

int checkFolder(Terminal& terminal) {
    if (terminal.positional().size() != 1) {
        throw badInput(Message::tr("Give one folder of data."));
    }
    QTimer ticks;
    ticks.callOnTimeout(
        [&] { console::note(Message::tr("Checking the records: %1%").arg(terminal.progress().percent())); });
    ticks.start(std::chrono::seconds(5));
    const DataReport report = terminal.follow(&Backend::checkData, terminal.positional().first());

    if (terminal.has("json")) {
        console::printJson(shownJson(report));
    } else {
        for (const Fact& fact : report.facts(report.files.size())) {
            const QString indent = "\n         ";
            console::print(console::stepText({.title = fact.topic, .status = fact.status, .detail = fact.remark}) +
                           indent + fact.value.text().replace('\n', indent));
        }
        console::print(report.headline());
        console::print(report.totals());
    }
    return report.status() == Status::Bad ? WorkFailed : Done;
}

} // namespace

Subcommand checkDataCommand() {
    return {"check-data", "FOLDER",    Message::tr("find the TFRecord file behind \"corrupted record\""),
            {},           checkFolder, true};
}

} // namespace rw
