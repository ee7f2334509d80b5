#include "ui/widgets/sidebar.h"

#include "core/base/saved_language.h"
#include "ui/style/theme.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

/// Each language is named in itself, so that it can be found from the other.
QPushButton* makeLanguageButton(const QString& name, Language language) {
    QPushButton* button = makeButton(Message::verbatim(name), languageCode(language));
    button->setCheckable(true);
    whenTranslated(button, "checked", [button, language] { button->setChecked(currentLanguage() == language); });
    QObject::connect(button, &QPushButton::clicked, button, [button, language] {
        button->setChecked(true);
        setLanguage(language);
        saveLanguage(language);
    });
    return button;
}

} // namespace

Sidebar::Sidebar(QWidget* window) : QFrame(window), m_entries(new QVBoxLayout) {
    setObjectName("sidebar");
    setFixedWidth(216);
    auto* logo = new QLabel;
    logo->setPixmap(icon("app", colours().accent, 30));
    auto* brand = new QHBoxLayout;
    brand->setContentsMargins(6, 0, 0, 0);
    brand->setSpacing(10);
    brand->addWidget(logo);
    brand->addWidget(makeShortLabel(Message::tr("Repro Wizard"), "heading"), 1);

    auto* languages = new QHBoxLayout;
    languages->addWidget(makeLanguageButton("中文", Language::Chinese));
    languages->addWidget(makeLanguageButton("English", Language::English));

    m_entries->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 18, 10, 16);
    layout->addLayout(brand);
    layout->addSpacing(18);
    layout->addLayout(m_entries);
    layout->addStretch();
    layout->addLayout(languages);
}

void Sidebar::setEntries(const QList<Entry>& entries) {
    clearLayout(m_entries);
    for (const Entry& entry : entries) {
        QLabel* mark = makeStatusLabel(entry.status);
        if (entry.isCurrent && entry.status != Status::Bad) {
            mark->setPixmap(icon("current", colours().accent, 18));
            rw::setAccessibleName(mark, Message::tr("Current page"));
        }
        QLabel* title = makeShortLabel(entry.title, "step");
        title->setEnabled(entry.isCurrent || (entry.status != Status::Pending && entry.status != Status::Skipped));
        auto* step = new QFrame;
        step->setObjectName(entry.isCurrent ? "currentStep" : "");
        auto* row = new QHBoxLayout(step);
        row->setContentsMargins(10, 8, 0, 8);
        row->setSpacing(10);
        row->addWidget(mark);
        row->addWidget(title, 1);
        m_entries->addWidget(step);
    }
}

} // namespace rw
