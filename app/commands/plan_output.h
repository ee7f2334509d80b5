#pragma once

#include "app/commands/terminal.h"

namespace rw {

Json planJson(Terminal& terminal, const Plan& plan, const Lock& lock, const Location& location,
              const QList<Message>& warnings);
QList<Message> warningsFor(const Needs& needs, const Location& location);

/// The verdict, its reasons and the advice.
QString verdictText(const Plan& plan);
QString optionText(const Option& option);
/// The verdict, and the option that Plan::choose() takes for `id`.
QString choiceText(const Plan& plan, const QString& id);
/// The commands and patches.
QString reviewText(Terminal& terminal, const Spec& spec, const Lock& lock, const Location& location);

} // namespace rw
