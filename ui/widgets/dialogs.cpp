#include "ui/widgets/dialogs.h"

#include "core/base/failure.h"
#include "ui/style/theme.h"
#include "ui/widgets/pasted_paths.h"

#include <QAbstractFileIconProvider>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>
#include <QTreeView>

namespace rw {
namespace {

class FileIcons : public QAbstractFileIconProvider {
public:
    QIcon icon(IconType type) const override { return type == File ? m_file : type == Folder ? m_folder : m_computer; }
    QIcon icon(const QFileInfo& file) const override { return file.isDir() ? m_folder : m_file; }

private:
    QIcon m_file = rw::icon("file", colours().muted, 16);
    QIcon m_folder = rw::icon("folder", colours().accent, 16);
    QIcon m_computer = rw::icon("computer", colours().muted, 16);
};

QFileDialog* fileDialog(QWidget* parent, const Message& title, PathHandler handler) {
    auto* dialog = new QFileDialog(parent, title.text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    acceptWindowsPaths(dialog);
    static auto* const icons = new FileIcons; // Never deleted: its pixmaps must not outlive the application.
    dialog->setIconProvider(icons);
    dialog->resize(820, 520);
    if (auto* files = dialog->findChild<QTreeView*>()) {
        files->setColumnWidth(0, 300);
        files->hideColumn(2); // The kind of file, which Qt does not translate.
    }
    // Qt's own Chinese lacks these two.
    dialog->setLabelText(QFileDialog::LookIn, Message::tr("Look in:").text());
    dialog->setLabelText(QFileDialog::FileType, Message::tr("File type:").text());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent, handler = std::move(handler)](const QString& path) {
                         showingFailure(parent, [&] { handler(path); });
                     });
    return dialog;
}

QMessageBox* openMessageBox(QWidget* parent, QMessageBox::Icon icon, const Message& text,
                            QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(icon, Message::tr("Repro Wizard").text(), text.text(), buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

QMessageBox* openQuestion(QWidget* parent, const Message& question, std::function<void()> onYes) {
    QMessageBox* box = openMessageBox(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QMessageBox::accepted, parent,
                     [parent, onYes = std::move(onYes)] { showingFailure(parent, onYes); });
    return box;
}

void whenIdle(QWidget* context, const Activity& activity, const std::function<void()>& action) {
    if (activity.isBusy()) {
        QTimer::singleShot(std::chrono::milliseconds(20), context,
                           [context, activity, action] { whenIdle(context, activity, action); });
    } else {
        action();
    }
}

} // namespace

void askOpenFile(QWidget* parent, const Message& title, PathHandler handler) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(handler));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askSaveFile(QWidget* parent, const Message& title, const QString& suggestion, PathHandler handler) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(handler));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    dialog->open();
}

void askFolder(QWidget* parent, const Message& title, const QString& start, PathHandler handler) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(handler));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->setDirectory(start);
    dialog->open();
}

QDialog* askYesOrNo(QWidget* parent, const Message& question, QObject* context, std::function<void(bool)> onAnswer) {
    QMessageBox* box = openQuestion(parent, question, [] {});
    QObject::connect(box, &QDialog::finished, context, [box, onAnswer = std::move(onAnswer)] {
        onAnswer(box->clickedButton() == box->button(QMessageBox::Yes));
    });
    return box;
}

void askConsent(QWidget* parent, const Message& question, std::function<void()> onYes) {
    openQuestion(parent, question, std::move(onYes));
}

void showNotice(QWidget* parent, const Message& text) {
    if (!text.isEmpty()) {
        openMessageBox(parent, QMessageBox::Information, text, QMessageBox::Ok)
            ->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    }
}

void leaveAfterAsking(QWidget* parent, const Activity& activity, const std::function<void()>& leave) {
    if (!activity.isBusy()) {
        leave();
        return;
    }
    const QMessageBox* box = openQuestion(parent, activity.question, [parent, activity, leave] {
        activity.stop();
        whenIdle(parent, activity, leave);
    });
    box->button(QMessageBox::Yes)->setText(Message::tr("Stop").text());
    box->button(QMessageBox::No)->setText(Message::tr("Keep going").text());
}

void showingFailure(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        openMessageBox(parent, QMessageBox::Warning, failure.message, QMessageBox::Ok);
    }
}

} // namespace rw
