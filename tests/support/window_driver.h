#pragma once

#include "tests/support/support.h"
#include "ui/widgets/task_scope.h"
#include "ui/wizard.h"

namespace rw::test {

/// Works the real window with mouse and keyboard. With REPRO_WIZARD_SCREENSHOTS set to a folder, look() also
/// saves each page there.
class WindowDriver {
public:
    explicit WindowDriver(const QString& machine);

    Wizard& window() { return m_wizard; }
    WizardState& state() const { return m_wizard.state(); }

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        for (Widget* widget : m_wizard.findChildren<Widget*>()) {
            if ((name.isEmpty() || widget->objectName() == name) && widget->isVisible()) {
                return widget;
            }
        }
        throw Failure(Message::verbatim("nothing visible is called " + name + " among: " + visibleText()));
    }

    void click(const QString& button);
    void type(const QString& edit, const QString& text);
    void select(const QString& comboBox, const QString& textStart);
    void openTab(int index);
    /// Whether Next, or on the last page Finish, can be pressed.
    bool canGoOn();
    void goTo(PageId page);
    void back();
    /// Clicks an installed environment on the first page, and waits for its own.
    void openEnvironment(const QString& name);
    /// Goes to the machine page, and loads this profile there.
    void loadProfile(const QString& path);
    void answerFileDialog(const QString& path);
    /// Clicks Save or Open, and takes the name that the dialog suggests.
    void acceptFileDialog();
    /// Returns the box's text.
    QString answerMessageBox(bool yes);

    /// How many buttons have been pressed, apart from the language switch in look().
    int clicks() const { return m_clicks; }
    QString visibleText();
    bool waitForText(const QString& part, std::chrono::seconds limit);
    /// Shows the page in both languages, and returns what is wrong with it: English left in the Chinese,
    /// characters that the font lacks, anything cut off, or what keyboardFaults() finds.
    QString look(const QString& name);

private:
    void press(QWidget* button);
    QStringList clippedWidgets();

    int m_clicks = 0;
    AbandonedTasksGuard m_guard;
    Wizard m_wizard;
};

} // namespace rw::test
