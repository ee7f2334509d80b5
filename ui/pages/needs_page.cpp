#include "ui/pages/needs_page.h"

#include "ui/panels/needs_editor.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

QList<Fact> basics(const Needs& needs, const QList<OfferedFramework>& frameworks) {
    QList<Fact> facts;
    if (!needs.framework.isEmpty()) {
        const auto known = std::ranges::find(frameworks, needs.framework, &OfferedFramework::name);
        const auto pinned = needs.versions.pinned();
        facts.append({Message::verbatim(known == frameworks.end() ? needs.framework : known->title),
                      Message::verbatim(pinned ? pinned->text() : needs.versions.text())});
    }
    facts.append({Message::verbatim("Python"), needs.python.isEmpty()
                                                   ? Message::tr("Whichever suits the release")
                                                   : Message::verbatim(needs.python.floor().text())});
    for (const Patch& patch : needs.patches) {
        facts.append({Message::tr("Patch"), Message::verbatim(patch.file), Status::Good, patch.reason});
    }
    return facts;
}

QList<Fact> packages(const Needs& needs) {
    QList<Fact> facts;
    for (const PackageNeed& package : needs.packages) {
        facts.append({Message::verbatim(package.requirement.text()), package.reason});
    }
    for (const CondaNeed& package : needs.conda) {
        facts.append({Message::verbatim(package.condaSpec + " (conda)"), package.reason});
    }
    return facts;
}

} // namespace

NeedsPage::NeedsPage(WizardState& shared)
    : Page(shared, headingOf(NeedsPageId), Message::tr("The versions that it runs on, and why.")) {
    column()->addWidget(makeScrolling(m_content));
    connect(&shared, &WizardState::planChanged, this, [this] {
        // The editor of a project follows the request by itself.
        if (isCurrent() && state().isPlanned() && !state().needs().project) {
            initializePage();
        }
    });
}

void NeedsPage::initializePage() {
    const Needs& needs = state().needs();
    const auto addSection = [this](const Message& heading, const QList<Fact>& facts) {
        if (!facts.isEmpty()) {
            auto* list = new FactList(false);
            list->setFacts(facts);
            m_content->addWidget(makeLabel(heading, "heading"));
            m_content->addWidget(list);
        }
    };
    clearLayout(m_content);
    if (needs.project) {
        auto* editor = new NeedsEditor(state());
        m_content->addWidget(editor);
        editor->refresh();
        return;
    }
    addSection(needs.title, basics(needs, state().offerings().frameworks));
    addSection(Message::tr("Packages and limits"),
               packages(needs) + (state().isPlanned() ? state().plan().limits : QList<Fact>()));
}

} // namespace rw
