#include "core/export/report_page.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/secrets.h"
#include "core/export/patch_applier.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"
#include "core/patch/package_patches.h"
#include "core/system/machine/assessment.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

/// All text reaches the page through here.
QString shownText(const Message& message) {
    static const QRegularExpression anyHome(R"((?<![\w.~-])/(home|Users|mnt/\w/Users)/[^/\s]+)");
    QString text = maskSecrets(message.text());
    if (QDir::homePath() != "/") {
        text.replace(QDir::homePath() + '/', "~/");
    }
    return text.replace(anyHome, "~").toHtmlEscaped();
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

QString chosenOption(const ExportInput& input) {
    const Rationale& rationale = input.record.rationale;
    return element("p", shownText(rationale.optionTitle), "lead") + bulletList(rationale.caveats + input.lock.notes);
}

/// What was asked for, at the locked versions if there are any.
QStringList askedPackages(const ExportInput& input) {
    QStringList packages;
    for (const Requirement& asked : input.spec().packages.requirements) {
        const QString& name = asked.name;
        if (const Version locked = input.lock.pipVersion(name); !locked.isNull()) {
            packages.append(name + ' ' + locked.text());
        } else if (input.lock.conda.isEmpty()) {
            packages.append(asked.text());
        }
    }
    for (const AddedInstall& install : addedInstalls(input)) {
        packages.append(install.isOwn() ? install.addition.name : install.target);
    }
    packages.removeDuplicates();
    return packages;
}

QString versionsTable(const ExportInput& input) {
    const Spec& spec = input.spec();
    const auto row = [](const QString& topic, const QString& text) {
        return text.isEmpty() ? text : tableRow(Message::verbatim(topic), shownText(Message::verbatim(text)));
    };
    QString python = spec.packages.python.text();
    QStringList conda;
    for (QString condaSpec : pinnedCondaSpecs(input)) {
        if (condaSpecName(condaSpec) == "python") {
            python = condaSpec.section('=', 1);
        } else if (condaSpecName(condaSpec) != "pip") {
            conda.append(input.lock.conda.isEmpty() ? condaSpec : condaSpec.replace('=', ' '));
        }
    }
    const QString rows = row("Python", python) + row(spec.framework.name, spec.framework.version.text()) +
                         row("CUDA", spec.framework.cuda.text()) + row("cuDNN", spec.framework.cudnn.text()) +
                         row("pip", askedPackages(input).join(", ")) + row("conda", conda.join(", "));
    const Message note =
        input.lock.conda.isEmpty() ? Message::tr("Exact versions are chosen when it is installed.") : Message();
    return element("table", rows) + element("p", shownText(note), "muted");
}

QString patchesTable(const ExportInput& input) {
    const Spec& spec = input.spec();
    const QList<FileEdit> edits = input.environment
                                      ? withDiffs(input.environment->journal(ChangeKind::PackagePatch).applied()).edits
                                      : QList<FileEdit>();
    QString rows;
    for (const Patch& patch : input.lock.conda.isEmpty() ? spec.patches : lockedPatches(input)) {
        const bool isApplied =
            patch.id.startsWith(Patch::byHand) ||
            std::ranges::find(edits, patch.pathInPrefix(spec.packages.python), &FileEdit::path) != edits.end();
        const QString state = isApplied ? statusCell(Status::Good, Message::tr("Applied"))
                                        : element("td", shownText(Message::tr("Not applied")), "status skipped");
        rows += tableRow(Message::verbatim(patch.file), shownText(patch.reason), input.environment ? state : "");
    }
    return rows.isEmpty() ? element("p", shownText(Message::tr("No package is patched.")), "muted")
                          : element("table", rows);
}

QString checkResults(const ExportInput& input) {
    if (!input.check) {
        return element("p",
                       shownText(input.environment
                                     ? Message::tr("No check is on record. Verify the environment, then export again.")
                                     : Message::tr("This is a plan: nothing has been installed or checked yet.")),
                       "muted");
    }
    const Report& report = input.check->report;
    QString rows;
    for (const Step& check : report.checks) {
        rows += tableRow(check.title, shownText(check.detail), statusCell(check.status, Message::tr("Passed")));
    }
    const Message when = Message::sentences(
        {Message::tr("Checked on %1").arg(input.check->when.toLocalTime().toString("yyyy-MM-dd HH:mm t")),
         input.check->isOutdated ? Message::tr("Packages have changed since, so check it again.") : Message()});
    return element("p", shownText(report.headline()), "lead " + QString(nameOf(input.check->status()))) +
           element("p", shownText(when), "muted") + element("table", rows);
}

QString trialResult(const ExportInput& input) {
    QList<Message> repairs;
    for (const Amendment& amendment : input.record.request.amendments) {
        repairs.append(amendment.reason);
    }
    for (const SourceEdit& edit : input.spec().projectEdits) {
        const auto text = [](const QStringList& lines) {
            return QString::fromUtf8(lines.join(' ').toLatin1()).simplified();
        };
        repairs.append(Message::verbatim(
            QString("%1:%2: %3 → %4").arg(edit.file, QString::number(edit.line), text(edit.before), text(edit.after))));
    }
    QString result;
    if (const auto& trial = input.trial) {
        QList<Message> details = trial->succeeded() ? trial->details() : QList<Message>();
        const Environment environment = input.environment.value();
        const bool isOutdated =
            QFileInfo(environment.lockPath()).lastModified() > QFileInfo(environment.lastTrialPath()).lastModified();
        if (isOutdated) {
            details.prepend(Message::tr("Packages have changed since, so check it again."));
        }
        const Status status = isOutdated && trial->succeeded() ? Status::Warning : trial->status();
        result = element("p", shownText(trial->headline()), "lead " + QString(nameOf(status))) +
                 element("p", shownText(Message::verbatim(shellJoin(trial->command))), "muted") +
                 element("p", shownText(Message::sentences(details)));
    }
    return section(Message::tr("Trial run"), result) + section(Message::tr("Repairs and changes"), bulletList(repairs));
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

Export exportReport(const ExportInput& input, const ExportTarget& target) {
    const Rationale& rationale = input.record.rationale;
    const bool hasOption = !input.record.option.isEmpty();
    QString sections = verdictBanner(rationale) + section(Message::tr("Machine"), machineTable(rationale));
    if (hasOption) {
        sections += section(Message::tr("Chosen option"), chosenOption(input)) +
                    section(Message::tr("Versions"), versionsTable(input)) +
                    section(Message::tr("Patches"), patchesTable(input)) +
                    section(Message::tr("Check results"), checkResults(input)) + trialResult(input);
    } else {
        sections += banner(Status::Bad, Message::tr("Nothing can be installed for this request on this machine."), {});
    }
    sections += section(Message::tr("What else would work"), bulletList(rationale.advice)) + allPackages(input.lock);

    const Message& title = input.record.title();
    const Message subtitle = Message::tr("Environment report for %1, written by Repro Wizard on %2")
                                 .arg(input.name)
                                 .arg(QDate::currentDate().toString(Qt::ISODate));
    const QString page =
        filledTemplate("report.html", {{"LANGUAGE", languageCode(currentLanguage()).replace('_', '-')},
                                       {"TITLE", shownText(title.isEmpty() ? Message::verbatim(input.name) : title)},
                                       {"SUBTITLE", shownText(subtitle)},
                                       {"SECTIONS", sections}});
    return {{target.fileName, page.toUtf8()}};
}

} // namespace rw
