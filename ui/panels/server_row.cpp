#include "ui/panels/server_row.h"

#include "ui/dialogs/server_dialog.h"
#include "ui/widgets/live_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rw {

QWidget* makeServerRow(WizardState& state) {
    QFrame* panel = makePanel();
    QLabel* where = makeLabel({}, "strong");
    QPushButton* here = makeButton(Message::tr("Use this computer"), "useThisComputer");
    QPushButton* server = makeButton({}, "useServer");
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(16, 6, 10, 6);
    row->addWidget(where, 1);
    row->addWidget(here);
    row->addWidget(server);

    const auto show = [=, &state] {
        const std::optional<Server>& used = state.backend()->visit.server;
        setText(where,
                used ? Message::tr("Working on %1").arg(used->destination) : Message::tr("Working on this computer"));
        setText(server, used ? Message::tr("Another server…") : Message::tr("Use a server…"));
        here->setVisible(used.has_value());
    };
    show();
    QObject::connect(&state, &WizardState::serverChanged, panel, show);
    QObject::connect(here, &QPushButton::clicked, panel, [server, &state] {
        server->setFocus();
        state.workOn(std::nullopt);
    });
    QObject::connect(server, &QPushButton::clicked, panel,
                     [panel, &state] { (new ServerDialog(state, panel->window()))->open(); });
    return panel;
}

} // namespace rw
