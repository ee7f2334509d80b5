#include "tests/support/window_driver.h"

#include "core/backend/ssh_backend.h"
#include "core/base/language.h"
#include "tests/support/keyboard_check.h"
#include "tests/support/typing.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRawFont>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>
#include <QTextEdit>

namespace rw::test {
namespace {

/// Each call of the backend, a refill, showing its widgets and laying them out take a turn of the event loop each, and
/// on a busy machine the first can use up the whole wait.
void settle(int milliseconds = 30) {
    QTest::qWait(milliseconds);
    for (int turn = 0; turn < 10; ++turn) {
        QTest::qWait(1);
    }
}

} // namespace

WindowDriver::WindowDriver(const QString& machine) : m_wizard(std::make_shared<SshBackend>(fixtureSystem(machine))) {
    m_wizard.show();
    if (!QTest::qWaitFor([this] { return state().isPlanned(); }, std::chrono::seconds(30))) {
        throw Failure(Message::verbatim("detection did not end"));
    }
    settle();
}

void WindowDriver::press(QWidget* button) {
    ++m_clicks;
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    settle();
}

bool WindowDriver::canGoOn() {
    return m_wizard.button(m_wizard.nextId() < 0 ? QWizard::FinishButton : QWizard::NextButton)->isEnabled();
}

void WindowDriver::click(const QString& button) {
    press(find<QAbstractButton>(button));
}

void WindowDriver::type(const QString& edit, const QString& text) {
    typeInto(find<QWidget>(edit), text);
    settle();
}

void WindowDriver::select(const QString& comboBox, const QString& textStart) {
    auto* box = find<QComboBox>(comboBox);
    box->setFocus();
    QTest::keyClick(box->window()->focusWidget(), Qt::Key_End);
    for (int step = 0; step < box->count() && !box->currentText().startsWith(textStart); ++step) {
        QTest::keyClick(box->window()->focusWidget(), Qt::Key_Up);
    }
    settle();
}

void WindowDriver::openEnvironment(const QString& name) {
    click("open-" + name);
    if (!QTest::qWaitFor([this] { return m_wizard.currentId() == ResultPageId; }, 20'000)) {
        throw Failure(Message::verbatim("it did not open: " + visibleText()));
    }
}

void WindowDriver::openTab(int index) {
    auto* tabs = find<QTabBar>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void WindowDriver::goTo(PageId page) {
    while (m_wizard.currentId() < page) {
        if (!QTest::qWaitFor([this] { return canGoOn(); })) {
            throw Failure(Message::verbatim("Next is disabled: " + visibleText()));
        }
        press(m_wizard.button(QWizard::NextButton));
    }
}

void WindowDriver::back() {
    press(m_wizard.button(QWizard::BackButton));
}

void WindowDriver::loadProfile(const QString& path) {
    goTo(MachinePageId);
    click("loadProfile");
    answerFileDialog(path);
}

void WindowDriver::answerFileDialog(const QString& path) {
    typeInto(find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit"), path + '\n');
    settle();
}

void WindowDriver::acceptFileDialog() {
    const QDialogButtonBox* buttons = find<QFileDialog>()->findChild<QDialogButtonBox*>();
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    press(save == nullptr ? buttons->button(QDialogButtonBox::Open) : save);
}

QString WindowDriver::answerMessageBox(bool yes) {
    auto* box = find<QMessageBox>();
    const QString text = box->text();
    QAbstractButton* answer = box->button(yes ? QMessageBox::Yes : QMessageBox::No);
    press(answer == nullptr ? box->button(QMessageBox::Ok) : answer);
    return text;
}

QString WindowDriver::visibleText() {
    QStringList texts;
    for (const QWidget* widget : m_wizard.findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->inherits("QLabel") || widget->inherits("QAbstractButton"))) {
            texts.append(widget->property("text").toString());
        }
    }
    return texts.join('\n');
}

bool WindowDriver::waitForText(const QString& part, std::chrono::seconds limit) {
    const QDeadlineTimer deadline(limit);
    while (!visibleText().contains(part) && !deadline.hasExpired()) {
        QTest::qWait(100);
    }
    return visibleText().contains(part);
}

QStringList WindowDriver::clippedWidgets() {
    QStringList clipped;
    for (const QWidget* widget : m_wizard.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (!widget->isVisible() || (label == nullptr && !widget->inherits("QPushButton"))) {
            continue;
        }
        const bool wraps = label != nullptr && label->wordWrap();
        const bool tooSmall = wraps ? widget->heightForWidth(widget->width()) > widget->height()
                                    : widget->sizeHint().width() > widget->width();
        if (tooSmall || widget->mapTo(widget->window(), widget->rect().topRight()).x() > widget->window()->width()) {
            clipped.append("cut off: " + widget->property("text").toString());
        }
    }
    for (const QTextEdit* code : m_wizard.findChildren<QTextEdit*>()) {
        if (code->isVisible() && code->isReadOnly() && code->verticalScrollBar()->maximum() > 0) {
            clipped.append("cut off: " + code->toPlainText());
        }
    }
    return clipped;
}

QString WindowDriver::look(const QString& name) {
    static const QRegularExpression englishSentence(R"(\b[A-Z][a-z]+( [a-z]+){2,}\b)");
    static const QRegularExpression chinese(R"(\p{Han})");
    const QRawFont font(QString(":/fonts/regular.ttf"), 14);
    const QScopedValueRollback uncounted(m_clicks);
    QWidget* shown = QApplication::activeModalWidget() == nullptr ? &m_wizard : QApplication::activeModalWidget();
    QStringList faults;
    for (const Language language : {Language::Chinese, Language::English}) {
        // The switch cannot be reached from a dialog.
        shown == &m_wizard ? click(languageCode(language)) : setLanguage(language);
        settle(80);
        if (const QString folder = qEnvironmentVariable("REPRO_WIZARD_SCREENSHOTS"); !folder.isEmpty()) {
            shown->grab().save(folder + '/' + name + '-' + languageCode(language) + ".png");
        }
        faults += clippedWidgets();
        for (const QString& line : visibleText().split('\n')) {
            const bool hasChinese = line.contains(chinese) && line != "中文";
            if (language == Language::Chinese ? !hasChinese && line.contains(englishSentence) : hasChinese) {
                faults.append("wrong language: " + line);
            }
            if (!std::ranges::all_of(line, [&](QChar c) { return font.supportsCharacter(c); })) {
                faults.append("no glyph: " + line);
            }
        }
    }
    faults += keyboardFaults(shown);
    if (shown->width() > 1280 || shown->height() > 680) {
        faults.append("the window does not fit a 1280x720 screen");
    }
    return faults.join('\n');
}

} // namespace rw::test
