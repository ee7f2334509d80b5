#include "ui/widgets/work_paths.h"

#include "core/base/files.h"
#include "ui/style/theme.h"
#include "ui/widgets/enter_key.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/task_scope.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace rw {
namespace {

class ServerPathDialog : public QDialog {
public:
    ServerPathDialog(QWidget* parent, const std::shared_ptr<Backend>& backend, const Message& title, bool wantsFile,
                     const PathHandler& handler)
        : QDialog(parent), m_wantsFile(wantsFile),
          m_path(makeLineEdit(Message::tr("A path on the server"), "serverPath")), m_entries(new QListWidget),
          m_tasks(backend, this) {
        setAttribute(Qt::WA_DeleteOnClose);
        rw::setAccessibleName(m_entries, title);
        QPushButton* cancel = makeButton(Message::tr("Cancel"), "cancelServerPath");
        QPushButton* choose = makeButton(Message::tr("Choose"), "chooseServerPath");
        choose->setProperty("primary", true);
        onEnter(m_path, [this] { browse(m_path->text()); });
        onEnter(m_entries, [this] { browse(m_path->text()); });
        connect(m_entries, &QListWidget::currentTextChanged, this, [this](const QString& name) {
            m_path->setText(name.isEmpty() ? m_folder : QDir::cleanPath(m_folder + '/' + name));
        });
        connect(m_entries, &QListWidget::itemDoubleClicked, this, [this] { browse(m_path->text()); });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(choose, &QPushButton::clicked, this, [this, parent, handler] {
            accept();
            showingFailure(parent, [&] { handler(m_path->text().trimmed()); });
        });
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(choose);
        QVBoxLayout* column = makeDialogColumn(
            this, Message::tr("%1, on %2").arg(title).arg(backend->visit.server.value_or(Server()).destination));
        column->addWidget(m_path);
        column->addWidget(m_entries, 1);
        column->addLayout(buttons);
        resize(680, 500);
    }

    void browse(const QString& path) {
        m_tasks.start(call(&Backend::listFolder, path), [this](const FolderListing& listing) {
            m_folder = listing.path;
            m_entries->clear();
            for (const QString& name : QStringList{".."} + listing.folders) {
                new QListWidgetItem(icon(name == ".." ? "up" : "folder", colours().accent, 16), name, m_entries);
            }
            for (const QString& name : m_wantsFile ? listing.files : QStringList()) {
                new QListWidgetItem(icon("file", colours().muted, 16), name, m_entries);
            }
            m_path->setText(m_folder);
        });
    }

private:
    bool m_wantsFile;
    QString m_folder;
    QLineEdit* m_path;
    QListWidget* m_entries;
    TaskScope m_tasks;
};

void openAt(ServerPathDialog* dialog, const QString& start) {
    dialog->browse(start);
    dialog->open();
}

} // namespace

void askWorkFolder(QWidget* parent, const std::shared_ptr<Backend>& backend, const Message& title, const QString& start,
                   const PathHandler& handler) {
    backend->visit.server ? openAt(new ServerPathDialog(parent, backend, title, false, handler), start)
                          : askFolder(parent, title, start.isEmpty() ? start : nearestExisting(start), handler);
}

void askWorkFile(QWidget* parent, const std::shared_ptr<Backend>& backend, const Message& title, const QString& start,
                 const PathHandler& handler) {
    backend->visit.server ? openAt(new ServerPathDialog(parent, backend, title, true, handler), start)
                          : askOpenFile(parent, title, handler);
}

} // namespace rw
