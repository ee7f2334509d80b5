#include "ui/pages/trial_page.h"

#include "core/base/text.h"
#include "core/model/saved_files.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/panels/report_button.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

#include <QStyle>

namespace rw {

TrialPage::TrialPage(WizardState& shared)
    : Page(shared, headingOf(TrialPageId),
           Message::tr("Run the paper's code until it trains. Your files stay as they are.")),
      m_form(new EntryForm(shared.backend(), "trial")), m_result(new ResultArea), m_plot(new LossPlot),
      m_log(new LogView), m_actions(new QHBoxLayout) {
    m_apply = addAction(Message::tr("Fix it and try again"), "applyTrialFix", [this] { answer(true); });
    m_decline = addAction(Message::tr("Not this fix"), "declineTrialFix", [this] { answer(false); });
    m_start = addAction({}, "startTrial", [this] { isBusy() ? stop() : start(); });
    m_data = addAction(Message::tr("I have the data…"), "trialData", [this] {
        askWorkFolder(this, state().backend(), Message::tr("Choose the folder that holds the data"), {},
                      [this](const QString& path) { start(path); });
    });
    m_download = addAction(Message::tr("Let it download"), "trialDownload", [this] { start({}, true); });
    m_doctor = addAction(Message::tr("Why did it fail?"), "trialDoctor", [this] {
        DoctorDialog::of(this, state())
            .consult(state().location, m_trial->folder, [this] { start(); })
            .examineText(m_trial->output);
    });
    m_report = makeReportButton(state(), [this] { return m_trial->output; });
    m_actions->addWidget(m_report);
    m_actions->addStretch();
    m_show = addAction(Message::tr("Changes to my files"), "trialChanges", [this] { showChanges(); });
    m_undo = addAction(Message::tr("Undo"), "undoTrialChanges", [this] {
        m_tasks.start(call(&Backend::undoChanges, state().location.prefix, ChangeKind::ProjectPatch, QString()),
                      [this](const ChangeSet& undone) {
                          m_result->announce(Status::Good, Message::tr("Files restored: %1").arg(undone.edits.size()));
                          findChanges();
                      });
    });
    m_export =
        addAction(Message::tr("Export…"), "trialExport", [this] { openExportDialog(state(), state().location, this); });
    m_apply->setProperty("primary", true);
    connect(m_form, &EntryForm::folderPicked, this, &TrialPage::findEntries);
    connect(&m_tasks, &TaskScope::busyChanged, this, &TrialPage::showWhatCanBeDone);

    auto* middle = new QHBoxLayout;
    middle->setSpacing(10);
    middle->addWidget(m_result, 3);
    middle->addWidget(m_plot, 2);
    column()->addWidget(m_form);
    column()->addLayout(m_actions);
    column()->addLayout(middle, 1);
    column()->addWidget(m_log, 1);
}

QPushButton* TrialPage::addAction(const Message& text, const QString& name, const std::function<void()>& action) {
    QPushButton* button = makeButton(text, name);
    connect(button, &QPushButton::clicked, this, [this, action] { showingFailure(this, action); });
    m_actions->addWidget(button);
    return button;
}

void TrialPage::initializePage() {
    m_trial.reset();
    m_plot->add(0, 0);
    m_log->model().clear();
    m_log->setEnvironment(state().backend(), state().location.prefix);
    m_result->announce(Status::Pending, {});
    m_result->add(makeLabel(
        Message::tr(
            "A trial runs the project's code, and stops it once training is under way. It keeps no checkpoint, and asks before each fix."),
        "muted"));
    findEntries({});
    findChanges();
    showWhatCanBeDone();
}

void TrialPage::findEntries(const QString& folder) {
    const QString shown = folder.isEmpty() ? state().verification->spec.local.code.folder : folder;
    m_finding.start(
        call(&Backend::entries, state().location.prefix, folder), [this, shown](const QList<Entry>& entries) {
            m_form->setEntries(entries, shown);
            if (std::exchange(state().goesOnToTrial, false) && !entries.isEmpty() && entries.first().blanks.isEmpty()) {
                start();
            }
        });
}

void TrialPage::findChanges() {
    m_lookup.start(call(&Backend::appliedChanges, state().location.prefix, ChangeKind::ProjectPatch, QString()),
                   [this](const ChangeSet& changes) {
                       m_changes = changes;
                       showWhatCanBeDone();
                   });
}

void TrialPage::showChanges() {
    m_result->announce(Status::Warning, Message::tr("Files changed: %1").arg(m_changes.edits.size()));
    QPushButton* save = makeButton(Message::tr("Save as a patch…"), "saveTrialPatch");
    connect(save, &QPushButton::clicked, this, [this] {
        askSaveFile(this, Message::tr("Save as a patch"), "port.patch",
                    [this](const QString& path) { showNotice(this, saveFile(path, m_changes.diff()).keptText()); });
    });
    m_result->add(save);
    m_result->add(makeDiffView(decodeText(m_changes.diff())));
}

void TrialPage::start(const QString& dataFolder, bool mayDownload) {
    const Entry entry = m_form->chosen();
    const TrialRequest request{.origin = state().originOf(state().location),
                               .command = entry.command,
                               .folder = entry.folder,
                               .data = dataFolder};
    m_trial.reset();
    m_log->model().clear();
    m_result->announce(Status::Running, Message::tr("Starting…"));
    const auto onFailure = [this](const Failure& failure) {
        m_offer.reset();
        const bool wasCancelled = failure.kind == Failure::Kind::Cancelled;
        m_result->announce(wasCancelled ? Status::Warning : Status::Bad,
                           wasCancelled ? Message::tr("Cancelled") : failure.message);
        findChanges();
    };
    m_operation =
        m_tasks.start(call(&Backend::trial, request), std::bind_front(&TrialPage::showTrial, this), onFailure);
    if (mayDownload) {
        m_operation->consent = {Consent::Download};
    }
    m_operation->onQuestion = [this, askInBox = m_operation->onQuestion](const Question& question) {
        question.offersRepair() ? showOffer(question) : askInBox(question);
    };
    m_log->follow(m_operation);
    connect(m_operation, &Operation::trained, m_plot, &LossPlot::add);
    connect(m_operation, &Operation::stepChanged, this, [this](const Step& step) {
        if (step.status != Status::Pending) {
            m_result->announce(Status::Running,
                               step.status == Status::Running ? step.title : Message::tr("Working out the changes…"));
        }
    });
}

void TrialPage::showOffer(const Question& question) {
    m_offer = question;
    m_result->announce(Status::Warning, question.reason,
                       {question.about == Consent::InstallGuess ? question.text : Message()});
    if (!question.difference.isEmpty()) {
        m_result->add(makeLabel(question.about == Consent::ChangeProject
                                    ? Message::tr("The fix changes your own file. You can undo it here.")
                                    : Message::tr("The fix changes:"),
                                "strong"));
        m_result->add(makeDiffView(question.difference));
    }
    showWhatCanBeDone();
}

void TrialPage::answer(bool agrees) {
    m_offer.reset();
    m_start->setFocus(); // The button that was pressed is about to be hidden.
    m_result->announce(Status::Running, Message::tr("Repairing…"));
    showWhatCanBeDone();
    m_operation->answer(agrees);
}

void TrialPage::showTrial(const Trial& trial) {
    m_trial = trial;
    m_result->announce(trial.status(), trial.headline(), trial.details());
    for (const Citation& line : trial.missing.value_or(MissingData()).evidence) {
        QLabel* quote = makeLabel(Message::tr("%1: %2").arg(line.place()).arg(line.text));
        quote->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_result->add(quote);
    }
    for (const Repair& repair : trial.repairs) {
        m_result->add(makeLabel(Message::tr("Fixed: %1").arg(repair.finding.cause), "muted"));
    }
    // A repair may have changed the command or its folder. Otherwise the form stays as the student filled it in.
    if (const Entry asked = m_form->chosen(); asked.command != trial.command || asked.folder != trial.folder) {
        findEntries({});
    }
    findChanges();
    emit completeChanged();
}

void TrialPage::showWhatCanBeDone() {
    const bool isIdle = !isBusy();
    const bool lacksData = isIdle && m_trial && m_trial->missing;
    setText(m_start, isIdle ? Message::tr("Start the trial") : Message::tr("Stop"));
    m_start->setProperty("primary", isIdle && !m_trial);
    style()->polish(m_start);
    m_form->setEnabled(isIdle);
    m_apply->setVisible(m_offer.has_value());
    m_decline->setVisible(m_offer.has_value());
    m_plot->setVisible(!m_offer || m_offer->about != Consent::ChangeProject); // A patch needs the width.
    m_data->setVisible(lacksData && m_trial->missing->path != m_trial->missing->download);
    m_download->setVisible(lacksData && !m_trial->missing->download.isEmpty());
    m_doctor->setVisible(isIdle && hasFailed());
    m_report->setVisible(isIdle && hasFailed() && !m_trial->output.trimmed().isEmpty());
    m_show->setVisible(isIdle && !m_changes.edits.isEmpty());
    m_undo->setVisible(isIdle && !m_changes.edits.isEmpty());
    m_export->setEnabled(isIdle);
}

} // namespace rw
