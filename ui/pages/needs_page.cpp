#include "ui/pages/needs_page.h"

#include "ui/panels/needs_editor.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

QList<Fact> basics(const Needs& needs, const Catalog& catalog) {
    QList<Fact> facts;
    if (const Framework* framework = catalog.framework(needs.framework)) {
        const auto pinned = needs.versions.pinned();
        facts.append(
            {Message::verbatim(framework->title), Message::verbatim(pinned ? pinned->text() : needs.versions.text())});
    }
    facts.append({Message::verbatim("Python"), needs.python.isEmpty()
                                                   ? Message::tr("Whichever suits the release")
                                                   : Message::verbatim(needs.python.floor().text())});
    for (const Patch& patch : needs.patches) {
        facts.append({Message::tr("Patch"), Message::verbatim(patch.file), Status::Good, patch.reason});
    }
    return facts;
}

QList<Fact> packages(const Needs& needs, const Catalog& catalog, const Version& release) {
    QList<Fact> facts;
    for (const PackageNeed& package : needs.packages) {
        facts.append({Message::verbatim(package.requirement.text()), package.reason});
    }
    for (const CondaNeed& package : needs.conda) {
        facts.append({Message::verbatim(package.spec + " (conda)"), package.reason});
    }
    const Framework* framework = catalog.framework(needs.framework);
    for (const Bound& bound : framework == nullptr ? QList<Bound>() : framework->bounds) {
        if (bound.releases.admits(release) && bound.python.isEmpty()) {
            facts.append({Message::verbatim(bound.requirement.text()), bound.reason});
        }
    }
    return facts;
}

} // namespace

NeedsPage::NeedsPage(Journey& journey)
    : Page(journey, headingOf(NeedsPageId), Message::tr("The versions that it runs on, and why.")) {
    column()->addWidget(makeScrolling(m_content));
}

void NeedsPage::initializePage() {
    const Needs& needs = workflow().needs();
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
        auto* editor = new NeedsEditor(workflow());
        m_content->addWidget(editor);
        editor->refresh();
        return;
    }
    addSection(needs.title, basics(needs, workflow().catalog()));
    addSection(Message::tr("Packages and limits"),
               packages(needs, workflow().catalog(), workflow().plan().requested.version));
}

} // namespace rw
