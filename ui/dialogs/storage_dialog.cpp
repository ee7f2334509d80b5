#include "ui/dialogs/storage_dialog.h"

#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rw {

StorageDialog::StorageDialog(std::shared_ptr<Backend> backend, QWidget* parent)
    : QDialog(parent),
      m_environments(makeLineEdit(Message::tr("The folder for new environments"), "environmentsFolder")),
      m_store(makeLineEdit(Message::tr("The lab's store"), "labStore")), m_shared(new QComboBox), m_banner(new Banner),
      m_tasks(std::move(backend), this) {
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* column = makeDialogColumn(this, Message::tr("Storage"));
    const auto addRow = [&](const Message& title, const Message& help, QWidget* field, QPushButton* button) {
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        row->addWidget(button);
        column->addWidget(makeLabel(title, "heading"));
        column->addWidget(makeLabel(help, "muted"));
        column->addLayout(row);
    };
    const auto addFolder = [&](const Message& title, const Message& help, QLineEdit* field) {
        QPushButton* browse = makeButton(Message::tr("Browse…"), field->objectName() + "Browse");
        connect(browse, &QPushButton::clicked, this, [this, field] {
            askWorkFolder(this, m_tasks.backend(), Message::tr("Choose a folder"), field->text(),
                          [field](const QString& path) { field->setText(path); });
        });
        addRow(title, help, field, browse);
    };
    addFolder(Message::tr("The folder for new environments"),
              Message::tr("It can be on another disk. The download cache goes with it, so clear the old cache first."),
              m_environments);
    addFolder(Message::tr("The lab's store"),
              Message::tr(
                  "A teacher's folder of ready stacks. Installing from it needs no download, and little of your disk."),
              m_store);
    QPushButton* shareButton = makeButton(Message::tr("Put it into the store"), "share");
    m_shared->setObjectName("sharedEnvironment");
    rw::setAccessibleName(m_shared, Message::tr("Your environments"));
    addRow(Message::tr("For the store's owner"),
           Message::tr(
               "Every user of this computer will be able to read the environment's packages, and none to change them."),
           m_shared, shareButton);
    QPushButton* close = makeButton(Message::tr("Close"), "closeStorage");
    QPushButton* saveButton = makeButton(Message::tr("Save"), "saveStorage");
    saveButton->setProperty("primary", true);
    saveButton->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(saveButton);
    column->addWidget(m_banner);
    column->addStretch();
    column->addLayout(buttons);
    resize(760, 500);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, [this] { save([this] { accept(); }); });
    connect(shareButton, &QPushButton::clicked, this, [this] { save([this] { share(); }); });
    const auto enableButtons = [=, this] {
        saveButton->setEnabled(!m_tasks.isBusy());
        shareButton->setEnabled(!m_tasks.isBusy() && m_shared->count() > 0);
    };
    connect(&m_tasks, &TaskScope::busyChanged, this, enableButtons);
    m_tasks.start(call(&Backend::storage, std::optional<Storage>()),
                  std::bind_front(&StorageDialog::showStorage, this));
    m_listing.start(call(&Backend::environments), [=, this](const QList<EnvironmentSummary>& environments) {
        for (const EnvironmentSummary& listed : environments) {
            if (listed.state == EnvironmentState::Installed) {
                m_shared->addItem(listed.name(), listed.prefix);
            }
        }
        enableButtons();
    });
}

void StorageDialog::showStorage(const Storage& storage) {
    m_environments->setText(storage.environments);
    m_store->setText(storage.labStore);
}

void StorageDialog::save(const std::function<void()>& next) {
    const auto onSaved = [this, next](const Storage& storage) {
        showStorage(storage);
        emit saved();
        next();
    };
    m_tasks.start(call(&Backend::storage, Storage{m_environments->text(), m_store->text()}), onSaved,
                  std::bind_front(&StorageDialog::showFailure, this));
}

void StorageDialog::share() {
    m_banner->announce(Status::Running, Message::tr("Gather and pack the packages"));
    const auto onShared = [this](const QString& folder) {
        m_banner->announce(Status::Good,
                           Message::tr("Every user of this computer can now install from %1.").arg(folder));
    };
    m_tasks.start(call(&Backend::share, m_shared->currentData().toString()), onShared,
                  std::bind_front(&StorageDialog::showFailure, this));
}

void StorageDialog::showFailure(const Failure& failure) {
    m_banner->announce(Status::Bad, failure.message);
}

} // namespace rw
