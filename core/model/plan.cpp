#include "core/model/plan.h"

#include "core/base/failure.h"

namespace rw {

Status statusOf(Verdict verdict) {
    constexpr std::array statuses{Status::Good, Status::Warning, Status::Unknown, Status::Bad};
    return statuses.at(static_cast<size_t>(verdict));
}

Message evidenceName(Evidence evidence) {
    const std::array names{Message::tr("Tested"), Message::tr("Reported"), Message::tr("Inferred")};
    return names.at(static_cast<size_t>(evidence));
}

Message evidenceMeaning(Evidence evidence) {
    const std::array meanings{
        Message::tr("This project's own checks have installed and run it."),
        Message::tr("Public sources say that it works. The checks after the install will show it on your machine."),
        Message::tr("It follows from general rules, but no source confirms it.")};
    return meanings.at(static_cast<size_t>(evidence));
}

const Option* Plan::option(const QString& id) const {
    const auto found = std::ranges::find(options, id, &Option::id);
    return found == options.end() ? nullptr : &*found;
}

const Option& Plan::choose(const QString& id) const {
    if (options.isEmpty()) {
        const Message problem = Message::tr("Nothing can be installed for this request on this machine.");
        throw Failure(Message::sentences(QList{problem} + requested.reasons + advice), Failure::Kind::Infeasible);
    }
    const Option* chosen = id.isEmpty() ? &options.first() : option(id);
    if (chosen == nullptr) {
        const Message problem =
            Message::tr("There is no option \"%1\" here. The options are: %2.").arg(id).arg(optionIds());
        throw badInput(Message::sentences(QList{problem, requested.headline} + advice));
    }
    return *chosen;
}

QString Plan::optionIds() const {
    QStringList ids;
    std::ranges::transform(options, std::back_inserter(ids), &Option::id);
    return ids.join(", ");
}

} // namespace rw
