#include "ui/panels/report_button.h"

#include "core/model/saved_files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {

QPushButton* makeReportButton(WizardState& state, const std::function<QString()>& log) {
    QPushButton* button = makeButton(Message::tr("Save a report…"), "saveReport");
    auto* tasks = new TaskScope(state.backend(), button);
    tasks->setParent(button);
    const auto save = [button](const QString& report) {
        askSaveFile(
            button->window(), Message::tr("Save a report for a teacher or a forum"), "report.md",
            [=](const QString& path) {
                showNotice(
                    button->window(),
                    Message::sentences(
                        {Message::tr(
                             "User names and secrets were masked. Read the report once more before you post it."),
                         saveFile(path, report.toUtf8() + '\n').keptText()}));
            });
    };
    QObject::connect(button, &QPushButton::clicked, tasks, [=, &state] {
        const LogOrigin origin = state.originOf(state.location);
        tasks->start(
            call(&Backend::diagnose, Log{.text = log(), .mayLookUp = false}, origin),
            [=](const Diagnosis& diagnosis) { tasks->start(call(&Backend::forumReport, diagnosis, origin), save); });
    });
    return button;
}

} // namespace rw
