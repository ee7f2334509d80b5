#include "ui/widgets/dialogs.h"

#include "core/base/failure.h"
#include "ui/widgets/pasted_paths.h"

#include <QMessageBox>

namespace rw {
namespace {

QFileDialog* fileDialog(QWidget* parent, const Message& title, PathHandler handler) {
    auto* dialog = new QFileDialog(parent, title.text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    acceptWindowsPaths(dialog);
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

void askConsent(QWidget* parent, const Message& question, std::function<void()> onYes) {
    QMessageBox* box = openMessageBox(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QMessageBox::accepted, parent,
                     [parent, onYes = std::move(onYes)] { showingFailure(parent, onYes); });
}

void showingFailure(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        openMessageBox(parent, QMessageBox::Warning, failure.message, QMessageBox::Ok);
    }
}

} // namespace rw
