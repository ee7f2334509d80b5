#include "core/model/environment_summary.h"

#include "core/base/text.h"

#include <QDir>

namespace rw {

namespace {

Message stateName(EnvironmentState state) {
    switch (state) {
    case EnvironmentState::Installed:
        return Message::tr("Installed");
    case EnvironmentState::Unfinished:
        return Message::tr("Unfinished");
    case EnvironmentState::Installing:
        return Message::tr("Being installed or changed");
    case EnvironmentState::Damaged:
        return Message::tr("Damaged record");
    case EnvironmentState::Moved:
        return Message::tr("Moved or copied");
    case EnvironmentState::HalfRemoved:
        return Message::tr("Half removed");
    case EnvironmentState::Gone:
    case EnvironmentState::Foreign:
        break;
    }
    return Message::tr("No longer there");
}

Message keptText(const Removal& removal) {
    constexpr qsizetype mostShown = 8;
    const QString& prefix = removal.environment.prefix;
    QStringList names = removal.kept.mid(0, mostShown);
    for (QString& name : names) {
        name = QDir(prefix).relativeFilePath(name);
    }
    Message list = Message::verbatim(names.join(", "));
    if (removal.kept.size() > mostShown) {
        list = Message::tr("%1 and %2 more").arg(list).arg(removal.kept.size() - mostShown);
    }
    return Message::sentences(
        {names.isEmpty() ? Message()
                         : Message::tr("What no package put there is kept in %1: %2.").arg(prefix).arg(list),
         removal.edits.isEmpty() ? Message()
                                 : Message::tr("The package files that you edited are kept in %1.").arg(removal.edits),
         removal.runs.isEmpty() ? Message() : Message::tr("The logs of its runs are kept in %1.").arg(removal.runs)});
}

} // namespace

Status EnvironmentSummary::status() const {
    switch (state) {
    case EnvironmentState::Installed:
        return check ? check->status() : Status::Unknown;
    case EnvironmentState::Installing:
        return Status::Running;
    case EnvironmentState::Foreign:
        return Status::Unknown;
    case EnvironmentState::Damaged:
    case EnvironmentState::Moved:
        return Status::Bad;
    default:
        return Status::Warning;
    }
}

Message EnvironmentSummary::summary() const {
    if (!use || use->bytes == 0) {
        return stateName(state);
    }
    return (isRemovable ? Message::tr("%1, %2; removing it frees %3") : Message::tr("%1, %2"))
        .arg(stateName(state))
        .arg(sizeText(use->bytes))
        .arg(sizeText(use->freedBytes));
}

Message EnvironmentSummary::checkText() const {
    if (!check) {
        return state == EnvironmentState::Installed ? Message::tr("Not checked yet.") : Message();
    }
    return check->text();
}

Message Removal::question() const {
    const Message kernel = hasKernel ? Message::tr("Its Jupyter kernel goes too.") : Message();
    if (environment.state == EnvironmentState::Gone) {
        return Message::sentences({kernel, Message::tr("Take %1 off the list?").arg(environment.prefix)});
    }
    const DiskUse use = environment.use.value_or(DiskUse());
    return Message::sentences(
        {Message::tr("This deletes the environment at %1, and frees %2.")
             .arg(environment.prefix)
             .arg(sizeText(use.freedBytes)),
         use.bytes - use.freedBytes < megabyte
             ? Message()
             : Message::tr("Another %1 is shared with the download cache or other environments.")
                   .arg(sizeText(use.bytes - use.freedBytes)),
         keptText(*this), kernel,
         originals.isEmpty()
             ? Message()
             : Message::tr("The edits to your project stay, and the original files will be kept in %1.").arg(originals),
         Message::tr("Remove \"%1\"?").arg(environment.name())});
}

Message Removal::outcome() const {
    return Message::sentences(
        {Message::tr("\"%1\" has been removed.").arg(environment.name()), keptText(*this),
         originals.isEmpty() ? Message() : Message::tr("Your project's original files are in %1.").arg(originals)});
}

Message DownloadCache::summary() const {
    return use.bytes == 0 ? Message::tr("The download cache is empty.")
                          : Message::tr("The download cache holds %1; clearing it frees %2.")
                                .arg(sizeText(use.bytes))
                                .arg(sizeText(use.freedBytes));
}

Message DownloadCache::question() const {
    return Message::sentences(
        {summary(),
         Message::tr("Your environments keep working, but the next install downloads everything again. Clear it?")});
}

Message DownloadCache::outcome() const {
    return Message::tr("The download cache has been cleared, which freed %1.").arg(sizeText(use.freedBytes));
}

} // namespace rw
