#include "ui/dialogs/sources_dialog.h"

#include "core/base/secrets.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/result_area.h"
#include "ui/widgets/terms_button.h"

namespace rw {
namespace {

constexpr int ranks = 3;

/// A list to pick from, which also takes a typed address.
QComboBox* makeChoice(const QString& objectName, const Message& name) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setAccessibleName(box, name);
    return box;
}

/// An item's title may hide a password, which its value keeps.
void select(QComboBox* box, const QString& title, const QString& value) {
    if (box->findData(value) < 0) {
        box->addItem(title, value);
    }
    box->setCurrentIndex(box->findData(value));
    box->lineEdit()->setCursorPosition(0);
}

QString valueOf(const QComboBox* box) {
    const QString text = box->currentText().trimmed();
    const int item = box->itemText(box->currentIndex()) == text ? box->currentIndex() : box->findText(text);
    return item < 0 ? text : box->itemData(item).toString();
}

} // namespace

SourcesDialog::SourcesDialog(std::shared_ptr<Backend> backend, QWidget* parent)
    : QDialog(parent), m_proxy(makeChoice("proxy", Message::tr("Proxy"))), m_rules(new QTextEdit),
      m_fastest(makeButton(Message::tr("Find the fastest"), "findFastest")),
      m_check(makeButton(Message::tr("Check the proxy"), "checkProxy")), m_result(new ResultArea),
      m_tasks(std::move(backend), this) {
    QPushButton* cancel = makeButton(Message::tr("Cancel"), "cancelSources");
    QPushButton* save = makeButton(Message::tr("Save"), "saveSources");
    save->setProperty("primary", true);
    connect(m_fastest, &QPushButton::clicked, this, [this] { examine(SourceCheck::Speed); });
    connect(m_check, &QPushButton::clicked, this, [this] { examine(SourceCheck::Proxy); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &QDialog::accept);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_fastest);
    buttons->addWidget(m_check);
    buttons->addStretch();
    buttons->addWidget(new TermsButton);
    buttons->addWidget(cancel);
    buttons->addWidget(save);
    QVBoxLayout* column = makeDialogColumn(this, Message::tr("Download sources and proxy"));
    column->addWidget(makeLabel(
        Message::tr(
            "Pick from a list, or type an address. Packages are checked against their hashes, whichever source sends them."),
        "muted"));
    column->addLayout(makeForm());
    column->addWidget(m_result, 1);
    column->addLayout(buttons);
    save->setDefault(true);
    resize(880, 620);
    connect(&m_tasks, &TaskScope::busyChanged, this, [this] {
        m_fastest->setEnabled(!m_tasks.isBusy());
        m_check->setEnabled(!m_tasks.isBusy());
    });
    save->setEnabled(false); // An empty form must not replace the settings.
    const auto fill = [this, save](const NetworkSettings& settings) {
        showSettings(settings);
        save->setEnabled(true);
    };
    m_tasks.start(call(&Backend::savedNetwork), fill, [this, fill](const Failure& failure) {
        fill({});
        showFailure(failure);
    });
}

QLayout* SourcesDialog::makeForm() {
    const std::array<Message, ranks> headings{Message::tr("First choice"), Message::tr("If that fails"),
                                              Message::tr("If that fails too")};
    auto* form = new QGridLayout;
    for (int rank = 0; rank < ranks; ++rank) {
        form->addWidget(makeShortLabel(headings.at(rank), "muted"), 0, rank + 1);
        form->setColumnStretch(rank + 1, 1);
    }
    for (const Service service : allServices) {
        const int row = form->rowCount();
        form->addWidget(makeShortLabel(serviceTitle(service), "strong"), row, 0);
        // Models are downloaded by the project's own code, which takes one address.
        for (int rank = 0; rank < (service == Service::HuggingFace ? 1 : ranks); ++rank) {
            m_sources[service].append(
                makeChoice(nameOf(service) + QString::number(rank + 1),
                           Message::tr("%1: %2").arg(serviceTitle(service)).arg(headings.at(rank))));
            form->addWidget(m_sources[service].last(), row, rank + 1);
        }
    }
    const int row = form->rowCount();
    form->addWidget(makeShortLabel(Message::tr("Proxy"), "strong"), row, 0);
    form->addWidget(m_proxy, row, 1);
    form->addWidget(makeLabel(Message::tr("Such as http://127.0.0.1:7890"), "muted"), row, 2, 1, 2);
    m_rules->setObjectName("gitRules");
    m_rules->setAcceptRichText(false);
    m_rules->setTabChangesFocus(true);
    m_rules->setFixedHeight(60);
    m_rules->setPlaceholderText(
        Message::tr("One a line: the real address=the mirror's address, or only the address of a prefix proxy").text());
    rw::setAccessibleName(m_rules, Message::tr("Git mirrors"));
    form->addWidget(makeShortLabel(Message::tr("Git mirrors"), "strong"), row + 1, 0);
    form->addWidget(m_rules, row + 1, 1, 1, ranks);
    return form;
}

void SourcesDialog::showSettings(const NetworkSettings& settings) {
    m_shown = settings;
    for (const auto& [service, boxes] : m_sources.asKeyValueRange()) {
        for (qsizetype rank = 0; rank < boxes.size(); ++rank) {
            boxes[rank]->clear();
            if (rank > 0) {
                boxes[rank]->addItem(Message::tr("Try no other").text(), QString());
            }
            for (const Source& source : Source::offered(service)) {
                boxes[rank]->addItem(source.title.text(), source.choice);
            }
            const Source chosen = settings.choices(service).value(rank, Source{QString()});
            select(boxes[rank], chosen.title.text(), chosen.choice);
        }
    }
    m_proxy->clear();
    m_proxy->addItem(Message::tr("Your existing settings").text(), QString());
    m_proxy->addItem(Message::tr("No proxy").text(), NetworkSettings::noProxy);
    select(m_proxy, maskSecrets(settings.proxy), settings.proxy);
    QStringList rules;
    std::ranges::transform(settings.gitRules, std::back_inserter(rules), &RewriteRule::text);
    m_rules->setPlainText(maskSecrets(rules.join('\n')));
}

NetworkSettings SourcesDialog::entered() const {
    NetworkSettings settings{.proxy = parseProxySetting(valueOf(m_proxy)), .stallSeconds = m_shown.stallSeconds};
    for (const auto& [service, boxes] : m_sources.asKeyValueRange()) {
        for (const QComboBox* box : boxes) {
            if (const QString choice = valueOf(box); !choice.isEmpty()) {
                settings.sources[service].append(Source::parse(service, choice));
            }
        }
        // A longer list from the command line keeps its end, unless the list was cut short here.
        if (!valueOf(boxes.last()).isEmpty()) {
            settings.sources[service] += m_shown.choices(service).mid(boxes.size());
        }
    }
    for (const QString& line : m_rules->toPlainText().split('\n')) {
        const auto unchanged = std::ranges::find(m_shown.gitRules, line.trimmed(),
                                                 [](const RewriteRule& rule) { return maskSecrets(rule.text()); });
        if (!line.trimmed().isEmpty()) {
            settings.gitRules.append(unchanged == m_shown.gitRules.end() ? RewriteRule::parse(line) : *unchanged);
        }
    }
    if (QString::fromUtf8(jsonText(toJson(settings))).contains("****")) {
        throw badInput(
            Message::tr("An address was changed, so type its user name and password again in place of ****."));
    }
    return settings;
}

void SourcesDialog::accept() {
    m_tasks.start([this](Backend* backend, Operation* operation) { return backend->saveNetwork(entered(), operation); },
                  [this](const QString& /*file*/) { QDialog::accept(); },
                  std::bind_front(&SourcesDialog::showFailure, this));
}

void SourcesDialog::showFailure(const Failure& failure) {
    m_result->announce(Status::Bad, failure.message);
}

void SourcesDialog::examine(SourceCheck check) {
    m_result->announce(Status::Running, Message::tr("This takes a few seconds…"));
    m_tasks.start([this, check](Backend* backend,
                                Operation* operation) { return backend->checkSources(entered(), check, operation); },
                  std::bind_front(&SourcesDialog::showReport, this, check),
                  std::bind_front(&SourcesDialog::showFailure, this));
}

void SourcesDialog::showReport(SourceCheck check, const SourceReport& report) {
    if (check == SourceCheck::Proxy || !report.proxyWorks()) {
        const Fact worst = *std::ranges::max_element(report.proxies, {}, &Fact::status);
        m_result->announce(worst.status, worst.remark.isEmpty() ? worst.value : worst.remark);
        return;
    }
    m_result->announce(Status::Pending, {});
    NetworkSettings fastest = entered();
    report.preferFastest(fastest);
    showSettings(fastest);
    const bool found = std::ranges::count(report.measurements, Status::Good, &Measurement::status) > 0;
    m_result->announce(found ? Status::Good : Status::Warning,
                       found ? Message::tr("The best sources are filled in above. Save to use them.")
                             : Message::tr("No source answered, so nothing was changed."));
    for (const Service service : allServices) {
        m_result->add(makeLabel(serviceTitle(service), "strong"));
        m_result->add(report.speeds(service));
    }
}

QPushButton* makeSourcesButton(std::shared_ptr<Backend> backend, QWidget* parent, std::function<void()> onSaved) {
    QPushButton* button = makeButton(Message::tr("Sources…"), "sources");
    QObject::connect(button, &QPushButton::clicked, parent,
                     [backend = std::move(backend), parent, onSaved = std::move(onSaved)] {
                         auto* dialog = new SourcesDialog(backend, parent);
                         dialog->setAttribute(Qt::WA_DeleteOnClose);
                         QObject::connect(dialog, &QDialog::accepted, parent, onSaved);
                         dialog->open();
                     });
    return button;
}

} // namespace rw
