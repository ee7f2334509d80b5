#include "ui/wizard.h"

#include "ui/dialogs/login_prompt.h"
#include "ui/pages/install_page.h"
#include "ui/pages/machine_page.h"
#include "ui/pages/needs_page.h"
#include "ui/pages/result_page.h"
#include "ui/pages/review_page.h"
#include "ui/pages/stack_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/trial_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/terms_button.h"

#include <QKeyEvent>
#include <QStyle>
#include <QTimer>

namespace rw {

Wizard::Wizard(std::shared_ptr<Backend> backend)
    : m_state(new WizardState(std::move(backend), this)), m_sidebar(new Sidebar(this)) {
    Visit& visit = state().backend()->visit;
    visit.patience = std::chrono::hours(3);
    // A connection can outlive the window by a moment.
    visit.onPrompt = [window = QPointer(this)](const LoginPrompt& prompt, const Visit::Answer& answer) {
        window ? askLoginPrompt(window, prompt, answer) : answer(std::nullopt);
    };
    visit.onNotice = [shared = QPointer(m_state)](Status status, const Message& text) {
        if (shared) {
            emit shared->noticed(status, text);
        }
    };
    setWizardStyle(ClassicStyle);
    setOptions(NoCancelButton | NoBackButtonOnStartPage | HaveHelpButton);
    setWindowFlags(Qt::Window);
    setButton(HelpButton, new TermsButton);
    // QWizard's own side widget stops short of the button row, so the sidebar lies in a margin instead.
    button(NextButton)->parentWidget()->setContentsMargins(m_sidebar->width() + 12, 6, 12, 4);
    add(new StartPage(state()));
    connect(this, &QWizard::currentIdChanged, this, [this](int id) {
        refreshFrame();
        if (id > StartPageId) {
            currentPage()->setFocus(); // A screen reader says its name, and Tab leads to its first control.
        }
        if (id >= StartPageId) {
            pageAt(id)->arrive();
        }
    });
    button(NextButton)->setMinimumWidth(96);
    button(FinishButton)->setMinimumWidth(96);
    button(NextButton)->setProperty("primary", true);
    style()->polish(button(NextButton));
    disconnect(button(BackButton), &QAbstractButton::clicked, this, nullptr);
    connect(button(BackButton), &QAbstractButton::clicked, this, [this] { leavePage([this] { back(); }); });

    whenTranslated(this, "frame", [this] {
        setWindowTitle(Message::tr("Repro Wizard").text());
        setButtonText(BackButton, Message::tr("&Back").text());
        setButtonText(NextButton, Message::tr("&Next").text());
        setButtonText(FinishButton, Message::tr("&Finish").text());
    });
    setMinimumSize(960, 600);
    resize(1120, 660);
}

void Wizard::add(Page* page) {
    addPage(page);
    connect(page, &Page::completeChanged, this, &Wizard::refreshFrame);
}

void Wizard::addLaterPages() {
    if (page(MachinePageId) != nullptr) {
        return;
    }
    add(new MachinePage(state()));
    add(new NeedsPage(state()));
    add(new StackPage(state()));
    add(new ReviewPage(state()));
    add(new InstallPage(state()));
    add(new ResultPage(state()));
    add(new TrialPage(state()));
    whenTranslated(this, "install", [this] {
        page(ReviewPageId)->setButtonText(NextButton, Message::tr("&Install").text());
        page(ResultPageId)->setButtonText(NextButton, Message::tr("&Try it").text());
    });
}

bool Wizard::validateCurrentPage() {
    addLaterPages();
    return QWizard::validateCurrentPage();
}

void Wizard::paintEvent(QPaintEvent* event) {
    QWizard::paintEvent(event);
    if (page(MachinePageId) == nullptr) {
        QTimer::singleShot(0, this, &Wizard::addLaterPages);
    }
}

void Wizard::resizeEvent(QResizeEvent* event) {
    QWizard::resizeEvent(event);
    m_sidebar->resize(m_sidebar->width(), height());
}

void Wizard::openProject(const QString& given) {
    static_cast<StartPage*>(page(StartPageId))->openProject(given);
}

void Wizard::refreshFrame() {
    QList<Sidebar::Entry> entries;
    for (int id = StartPageId; id <= TrialPageId; ++id) {
        Status status = id < currentId() ? Status::Skipped : Status::Pending;
        if (hasVisitedPage(id)) {
            status = pageAt(id)->hasFailed() ? Status::Bad : Status::Good;
        }
        entries.append({headingOf(static_cast<PageId>(id)), status, id == currentId()});
    }
    m_sidebar->setEntries(entries);
}

void Wizard::leavePage(const std::function<void()>& leave) {
    Page* current = pageAt(currentId());
    if (current == nullptr) {
        leave();
        return;
    }
    leaveAfterAsking(this,
                     {current->stopQuestion(), [current] { return current->isBusy(); }, [current] { current->stop(); }},
                     leave);
}

void Wizard::done(int result) {
    leavePage([this, result] { QWizard::done(result); });
}

bool Wizard::focusNextPrevChild(bool next) {
    // To refresh its buttons, QWizard turns updates off and hides the page, which would send the focus to the sidebar.
    return updatesEnabled() && QWizard::focusNextPrevChild(next);
}

void Wizard::keyPressEvent(QKeyEvent* event) {
    // In a dialog, Escape would close the whole program.
    if (event->key() != Qt::Key_Escape) {
        QWizard::keyPressEvent(event);
    }
}

} // namespace rw
