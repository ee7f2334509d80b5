#include "core/model/rationale.h"

namespace rw {

Rationale rationaleOf(const Plan& plan, const Option* option, const Target& target) {
    Rationale rationale{target, plan.requested.verdict, plan.requested.headline, plan.requested.reasons, plan.advice};
    if (option != nullptr) {
        rationale.optionTitle = option->title;
        rationale.caveats = QList{option->cost} + option->caveats;
    }
    return rationale;
}

Json toJson(const Rationale& rationale) {
    if (!rationale.target) {
        return {};
    }

    return {{"machine", toJson(rationale.target->machine)},  {"gpu_index", rationale.target->gpuIndex},
            {"verdict", nameOf(rationale.verdict)},          {"headline", toJson(rationale.headline)},
            {"reasons", toJson(rationale.reasons)},          {"advice", toJson(rationale.advice)},
            {"option_title", toJson(rationale.optionTitle)}, {"caveats", toJson(rationale.caveats)}};
}

template <>
Rationale fromJson<Rationale>(const Field& field) {
    if (!field.exists()) {
        return {};
    }
    return {Target{fromJson<Machine>(field["machine"]), field["gpu_index"].count()},
            field["verdict"].choice<Verdict>(),
            field["headline"].message(),
            field["reasons"].list(&Field::message),
            field["advice"].list(&Field::message),
            field["option_title"].message(),
            field["caveats"].list(&Field::message)};
}

} // namespace rw
