#pragma once

#include "core/base/fields.h"
#include "core/model/citation.h"

namespace rw {

/// The releases that a project's code was written for, whatever the student or the card then asks for.
struct WrittenFor {
    Version framework;
    Version python;
};
RW_FIELDS(WrittenFor, framework, python)

/// The code's use of a name that only some releases have, or that a porting rule is about.
struct NameUse {
    Citation where; ///< Its text is the name.
    /// The main script reaches it, and it stands in no branch.
    bool surelyRuns = false;
};
RW_FIELDS(NameUse, where, surely_runs)

enum class PortKind {
    Edit,        ///< The project's files are changed.
    Environment, ///< The environment behaves as the old one did.
    Difference   ///< It cannot be kept equal.
};
template <>
inline constexpr std::array enumNames<PortKind>{"edit", "environment", "difference"};

/// One porting rule that an option needs.
struct PortStep {
    QString id;
    PortKind kind = PortKind::Edit;
    Message reason;
    QList<Citation> evidence;

    /// The reason, with the places.
    Message text() const;
};
RW_FIELDS(PortStep, id, kind, reason, evidence)

/// The steps in words, under a heading for each kind that has any.
QList<std::pair<Message, QList<Message>>> portSections(const QList<PortStep>& steps);

} // namespace rw
