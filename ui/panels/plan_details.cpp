#include "ui/panels/plan_details.h"

#include "ui/widgets/code_view.h"
#include "ui/widgets/live_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace rw {
namespace {

QWidget* makeByHandHeading(const QList<ShownCommand>& commands) {
    QStringList lines;
    std::ranges::transform(commands, std::back_inserter(lines), &ShownCommand::text);
    QPushButton* copy = makeButton(Message::tr("Copy all"), "copyByHand");
    QObject::connect(copy, &QPushButton::clicked,
                     [lines] { QGuiApplication::clipboard()->setText(lines.join('\n') + '\n'); });
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(makeShortLabel(Message::tr("With conda and pip"), "heading"));
    row->addWidget(
        makeLabel(Message::tr("The wizard does all this for you. To do it yourself, type these lines."), "muted"), 1);
    row->addWidget(copy);
    return heading;
}

} // namespace

void showPlanDetails(QVBoxLayout* column, const Option& option, const Spec& spec, const InstallPreview& preview) {
    clearLayout(column);
    column->addWidget(makeByHandHeading(option.byHand));
    for (const ShownCommand& command : option.byHand) {
        column->addWidget(makeCommandRow(command));
    }
    for (const auto& [heading, steps] : portSections(option.port)) {
        column->addWidget(makeLabel(heading, "heading"));
        for (const Message& step : steps) {
            column->addWidget(makeLabel(Message::tr("• %1").arg(step)));
        }
    }
    if (!spec.portRules.isEmpty()) {
        column->addWidget(makeLabel(
            Message::tr("The lines above do not port the code. Only the wizard's own install does."), "muted"));
    }
    for (const Patch& patch : spec.patches) {
        if (&patch == &spec.patches.first()) {
            column->addWidget(makeLabel(Message::tr("Patches"), "heading"));
        }
        column->addWidget(makeLabel(patch.reason, "muted"));
        column->addWidget(makeDiffView(previewPatch(patch)));
    }
    QPushButton* unfold = makeButton(Message::tr("Show the exact commands that the wizard runs"), "exactCommands");
    column->addWidget(unfold, 0, Qt::AlignLeft);
    QObject::connect(
        unfold, &QPushButton::clicked, column,
        [column, preview] {
            column->addWidget(makeLabel(Message::tr("Commands"), "heading"));
            for (const ShownCommand& command : preview.commands) {
                column->addWidget(makeCommandRow(command));
            }
        },
        Qt::SingleShotConnection);
    QObject::connect(unfold, &QPushButton::clicked, unfold, &QWidget::hide);
}

} // namespace rw
