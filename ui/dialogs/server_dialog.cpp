#include "ui/dialogs/server_dialog.h"

#include "ui/widgets/live_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rw {

ServerDialog::ServerDialog(WizardState& state, QWidget* parent)
    : QDialog(parent), m_state(state), m_before(state.backend()->visit.server),
      m_address(makeLineEdit(Message::tr("A host, or a pasted line: ssh -p 16489 root@host"), "serverAddress")),
      m_lend(new QCheckBox), m_banner(new Banner), m_tasks(state.backend(), this) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_address->setText(lastServer());
    auto* known = new QComboBox;
    known->setObjectName("knownServers");
    rw::setAccessibleName(known, Message::tr("Your SSH hosts"));
    whenTranslated(known, "hint", [known] { known->setPlaceholderText(Message::tr("Your SSH hosts").text()); });
    known->addItems(knownServers());
    known->setMaximumWidth(220);
    connect(known, &QComboBox::textActivated, m_address, &QLineEdit::setText);
    m_lend->setObjectName("lendNetwork");
    m_lend->setChecked(m_before && m_before->lendsNetwork);
    setText(m_lend, Message::tr("The server has no internet: let it download through this computer"));

    QPushButton* cancel = makeButton(Message::tr("Cancel"), "cancelServer");
    QPushButton* go = makeButton(Message::tr("Connect"), "connect");
    go->setProperty("primary", true);
    connect(cancel, &QPushButton::clicked, this, &ServerDialog::reject);
    connect(go, &QPushButton::clicked, this, &ServerDialog::connectNow);
    connect(&m_tasks, &TaskScope::busyChanged, go, [this, go] { go->setEnabled(!m_tasks.isBusy()); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_address, 1);
    row->addWidget(known);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(go);
    QVBoxLayout* column = makeDialogColumn(this, Message::tr("Work on a server"));
    column->addWidget(makeLabel(
        Message::tr(
            "A lab server, a rented GPU or a Slurm cluster. The wizard copies itself into your home folder there, and needs no root."),
        "muted"));
    column->addLayout(row);
    column->addWidget(m_lend);
    column->addWidget(m_banner);
    column->addStretch();
    column->addLayout(buttons);
    known->setVisible(known->count() > 0);
    go->setDefault(true);
    resize(720, 400);
    m_address->setFocus();
    m_address->selectAll();
}

void ServerDialog::connectNow() {
    const auto onFailure = [this](const Failure& failure) {
        m_state.backend()->visit.server = m_before;
        m_banner->announce(Status::Bad, failure.kind == Failure::Kind::Cancelled ? Message() : failure.message);
        m_address->setFocus();
    };
    Server server;
    try {
        server = Server::parse(m_address->text());
    } catch (const Failure& failure) {
        onFailure(failure);
        return;
    }
    server.lendsNetwork = m_lend->isChecked();
    m_address->setFocus();
    m_banner->announce(Status::Running, Message::tr("Connecting to %1…").arg(server.destination));
    m_state.backend()->visit.server = server;
    const auto onConnected = [this, server](const FolderListing& /*home*/) {
        accept();
        m_state.workOn(server);
        rememberServer(server);
    };
    const Operation* operation = m_tasks.start(call(&Backend::listFolder, QString()), onConnected, onFailure);
    connect(operation, &Operation::progressed, this, [this, server](const Progress& progress) {
        m_banner->announce(Status::Running, Message::tr("Send Repro Wizard to %1").arg(server.destination),
                           {Message::verbatim(QString::number(progress.percent()) + '%')});
    });
}

void ServerDialog::reject() {
    m_tasks.abandon();
    m_state.backend()->visit.server = m_before;
    QDialog::reject();
}

} // namespace rw
