#include "core/model/port.h"

namespace rw {

Message PortStep::text() const {
    QStringList places;
    std::ranges::transform(evidence, std::back_inserter(places), &Citation::place);
    places.removeDuplicates();
    return places.isEmpty() ? reason : Message::tr("%1 (%2)").arg(reason).arg(places.join(", "));
}

QList<std::pair<Message, QList<Message>>> portSections(const QList<PortStep>& steps) {
    QList<std::pair<Message, QList<Message>>> sections{
        {Message::tr("Changes to your code, which the trial shows before it makes them"), {}},
        {Message::tr("Kept as it was by the environment, without a change to your code"), {}},
        {Message::tr("What cannot be kept equal"), {}}};
    for (const PortStep& step : steps) {
        sections[static_cast<qsizetype>(step.kind)].second.append(step.text());
    }
    sections.removeIf([](const auto& section) { return section.second.isEmpty(); });
    return sections;
}

} // namespace rw
