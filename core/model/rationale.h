#pragma once

#include "core/model/plan.h"

namespace rw {

/// What the plan said when an option was chosen, kept so that a report can be written later.
struct Rationale {
    std::optional<Target> target; ///< Absent for an environment that no plan chose.
    Verdict verdict = Verdict::Unknown;
    Message headline;
    QList<Message> reasons;
    QList<Message> advice;
    Message optionTitle; ///< Empty if nothing could be installed.
    QList<Message> caveats;
};

/// `option` is null if the plan has none.
Rationale rationaleOf(const Plan& plan, const Option* option, const Target& target);

Json toJson(const Rationale& rationale);
template <>
Rationale fromJson<Rationale>(const Field& field);

} // namespace rw
