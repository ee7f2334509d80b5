#include "core/exports/report_page.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/exports/patch_applier.h"
#include "core/exports/portable_parts.h"
#include "core/exports/quoting.h"
#include "core/install/patcher.h"
#include "core/machine/assessment.h"

namespace rw {
namespace {

/// All text reaches the page through here.
QString shownText(const Message& message) {
    return maskSecrets(message.text()).toHtmlEscaped();
}

/// Nothing if there is nothing inside.
QString element(const QString& tag, const QString& html, const QString& style = {}) {
    return html.isEmpty()
               ? html
               : '<' + tag + (style.isEmpty() ? "" : " class=\"" + style + '"') + '>' + html + "</" + tag + ">\n";
}

QString bulletList(const QList<Message>& lines) {
    QString items;
    for (const Message& line : lines) {
        items += element("li", shownText(line));
    }
    return element("ul", items);
}

QString section(const Message& title, const QString& html) {
    return html.isEmpty() ? html : element("section", element("h2", shownText(title)) + html);
}

QString tableRow(const Message& topic, const QString& html, const QString& lastCell = {}) {
    return "<tr><th>" + shownText(topic) + "</th><td>" + html + "</td>" + lastCell + "</tr>\n";
}

/// In words, since the page may be printed without colour.
QString statusCell(Status status, const Message& ifGood) {
    const QMap<Status, Message> names{{Status::Good, ifGood},
                                      {Status::Warning, Message::tr("Warning")},
                                      {Status::Bad, Message::tr("Problem")},
                                      {Status::Skipped, Message::tr("Skipped")}};
    return element("td", shownText(names.value(status, Message::tr("Unknown"))), "status " + QString(nameOf(status)));
}

QString banner(Status status, const Message& headline, const QString& html) {
    return element("div", element("p", shownText(headline), "lead") + html, "verdict " + QString(nameOf(status)));
}

QString verdictBanner(const Rationale& rationale) {
    const QMap<Verdict, Status> statuses{
        {Verdict::Supported, Status::Good}, {Verdict::Caveats, Status::Warning}, {Verdict::Unsupported, Status::Bad}};
    return banner(statuses.value(rationale.verdict, Status::Unknown), rationale.headline,
                  bulletList(rationale.reasons));
}

QString machineTable(const Rationale& rationale) {
    QString rows;
    for (const Fact& fact : rationale.target ? assessMachine(rationale.target->machine) : QList<Fact>()) {
        // Where conda is installed tells the reader only the user's name.
        if (fact.topic != Message::verbatim("conda")) {
            const Message remark =
                fact.status == Status::Warning || fact.status == Status::Bad ? fact.remark : Message();
            rows +=
                tableRow(fact.topic, shownText(fact.value) + element("small", shownText(remark)),
                         fact.status == Status::Skipped ? "<td></td>" : statusCell(fact.status, Message::tr("Good")));
        }
    }
    return element("table", rows);
}

QString chosenOption(const Blueprint& blueprint) {
    const Rationale& rationale = blueprint.record.rationale;
    return element("p", shownText(rationale.optionTitle), "lead") +
           bulletList(rationale.caveats + blueprint.lock.notes);
}

/// What was asked for, at the locked versions if there are any.
QStringList askedPackages(const Blueprint& blueprint) {
    QStringList packages;
    for (const QString& text : blueprint.stack().requirements) {
        const QString name = Requirement::parse(text).value_or(Requirement()).name;
        if (const Version locked = blueprint.lock.pipVersion(name); !locked.isNull()) {
            packages.append(name + ' ' + locked.text());
        } else if (blueprint.lock.conda.isEmpty()) {
            packages.append(text);
        }
    }
    for (const AddedInstall& install : addedInstalls(blueprint)) {
        packages.append(install.isOwn() ? install.addition.name : install.target);
    }
    packages.removeDuplicates();
    return packages;
}

QString versionsTable(const Blueprint& blueprint) {
    const Stack& stack = blueprint.stack();
    const auto row = [](const QString& topic, const QString& text) {
        return text.isEmpty() ? text : tableRow(Message::verbatim(topic), shownText(Message::verbatim(text)));
    };
    QString python = stack.python.text();
    QStringList conda;
    for (QString spec : pinnedCondaSpecs(blueprint)) {
        if (condaSpecName(spec) == "python") {
            python = spec.section('=', 1);
        } else if (condaSpecName(spec) != "pip") {
            conda.append(blueprint.lock.conda.isEmpty() ? spec : spec.replace('=', ' '));
        }
    }
    const QString rows = row("Python", python) + row(stack.framework, stack.version.text()) +
                         row("CUDA", stack.cuda.text()) + row("cuDNN", stack.cudnn.text()) +
                         row("pip", askedPackages(blueprint).join(", ")) + row("conda", conda.join(", "));
    const Message note =
        blueprint.lock.conda.isEmpty() ? Message::tr("Exact versions are chosen when it is installed.") : Message();
    return element("table", rows) + element("p", shownText(note), "muted");
}

QString patchesTable(const Blueprint& blueprint) {
    const Stack& stack = blueprint.stack();
    const QList<FileEdit> edits = blueprint.environment ? appliedPatches(*blueprint.environment) : QList<FileEdit>();
    QString rows;
    for (const Patch& patch : blueprint.lock.conda.isEmpty() ? stack.patches : lockedPatches(blueprint)) {
        const bool isApplied =
            std::ranges::find(edits, patch.pathInPrefix(stack.python), &FileEdit::path) != edits.end();
        const QString state = isApplied ? statusCell(Status::Good, Message::tr("Applied"))
                                        : element("td", shownText(Message::tr("Not applied")), "status skipped");
        rows += tableRow(Message::verbatim(patch.file), shownText(patch.reason), blueprint.environment ? state : "");
    }
    return rows.isEmpty() ? element("p", shownText(Message::tr("No package is patched.")), "muted")
                          : element("table", rows);
}

QString checkResults(const Blueprint& blueprint) {
    if (!blueprint.check) {
        return element("p",
                       shownText(blueprint.environment
                                     ? Message::tr("No check is on record. Verify the environment, then export again.")
                                     : Message::tr("This is a plan: nothing has been installed or checked yet.")),
                       "muted");
    }
    const Report& report = blueprint.check->report;
    QString rows;
    for (const Step& check : report.checks) {
        rows += tableRow(check.title, shownText(check.detail), statusCell(check.status, Message::tr("Passed")));
    }
    const Message when =
        Message::tr("Checked on %1").arg(blueprint.check->when.toLocalTime().toString("yyyy-MM-dd HH:mm t"));
    return element("p", shownText(report.headline()), "lead " + QString(nameOf(report.status()))) +
           element("p", shownText(when), "muted") + element("table", rows);
}

/// Folded, so that the printed report stays one page.
QString allPackages(const Lock& lock) {
    QList<Message> names;
    for (const PipPackage& package : lock.pip) {
        names.append(Message::verbatim(package.pin()));
    }
    for (const CondaPackage& package : lock.conda) {
        names.append(Message::verbatim(package.name + ' ' + package.version + " (conda)"));
    }
    const Message title = Message::tr("%1 conda and %2 pip packages").arg(lock.conda.size()).arg(lock.pip.size());
    return names.isEmpty() ? QString() : element("details", element("summary", shownText(title)) + bulletList(names));
}

} // namespace

Export exportReport(const Blueprint& blueprint, const ExportRequest& request) {
    const Rationale& rationale = blueprint.record.rationale;
    const bool hasOption = !blueprint.record.option.isEmpty();
    QString sections = verdictBanner(rationale) + section(Message::tr("Machine"), machineTable(rationale));
    if (hasOption) {
        sections += section(Message::tr("Chosen option"), chosenOption(blueprint)) +
                    section(Message::tr("Versions"), versionsTable(blueprint)) +
                    section(Message::tr("Patches"), patchesTable(blueprint)) +
                    section(Message::tr("Check results"), checkResults(blueprint));
    } else {
        sections += banner(Status::Bad, Message::tr("Nothing can be installed for this request on this machine."), {});
    }
    sections +=
        section(Message::tr("What else would work"), bulletList(rationale.advice)) + allPackages(blueprint.lock);

    const Message& title = blueprint.record.title;
    const Message subtitle = Message::tr("Environment report for %1, written by Repro Wizard on %2")
                                 .arg(blueprint.name)
                                 .arg(QDate::currentDate().toString(Qt::ISODate));
    const QString page = filledTemplate(
        "report.html", {{"LANGUAGE", languageCode(currentLanguage()).replace('_', '-')},
                        {"TITLE", shownText(title.isEmpty() ? Message::verbatim(blueprint.name) : title)},
                        {"SUBTITLE", shownText(subtitle)},
                        {"SECTIONS", sections}});
    return {{request.fileName, page.toUtf8()}};
}

} // namespace rw
