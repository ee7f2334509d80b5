#include "ui/widgets/pasted_paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace rw {

void acceptWindowsPaths(QFileDialog* dialog, const Wsl& wsl) {
    if (wsl.version() == 0) {
        return;
    }
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    auto* name = dialog->findChild<QLineEdit*>();
    QObject::connect(name, &QLineEdit::textEdited, dialog, [name, wsl](const QString& text) {
        // Not while it is being typed: the rest would still come with backslashes.
        if (const QString path = wsl.linuxPathIfAny(text);
            path != text && text.trimmed() == QGuiApplication::clipboard()->text().trimmed()) {
            name->setText(path);
        }
    });
}

} // namespace rw
