#include "ui/dialogs/login_prompt.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rw {

void askLoginPrompt(QWidget* window, const LoginPrompt& prompt, const Visit::Answer& answer) {
    QWidget* parent = QApplication::activeModalWidget() == nullptr ? window : QApplication::activeModalWidget();
    if (!prompt.isSecret) {
        askYesOrNo(parent, prompt.text, window,
                   [answer](bool agrees) { answer(agrees ? std::optional(QString()) : std::nullopt); });
        return;
    }
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QLineEdit* secret = makeLineEdit(Message::tr("Password or code"), "secret");
    secret->setEchoMode(QLineEdit::Password);
    QPushButton* cancel = makeButton(Message::tr("Cancel"), "cancelLogin");
    QPushButton* logIn = makeButton(Message::tr("Log in"), "logIn");
    logIn->setProperty("primary", true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(logIn);
    QVBoxLayout* column = makeDialogColumn(dialog, Message::tr("Log in"));
    column->addWidget(makeLabel(prompt.text));
    column->addWidget(secret);
    column->addWidget(makeLabel(Message::tr("It goes to ssh, and is not saved."), "muted"));
    column->addLayout(buttons);
    logIn->setDefault(true);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(logIn, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::finished, [secret, answer](int result) {
        answer(result == QDialog::Accepted ? std::optional(secret->text()) : std::nullopt);
    });
    dialog->setMinimumWidth(480);
    dialog->open();
    secret->setFocus();
}

} // namespace rw
