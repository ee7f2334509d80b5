#pragma once

#include "core/model/fact.h"

#include <QTextEdit>

namespace rw {

/// Read-only code that is as tall as its text, so that only the page scrolls.
class CodeView : public QTextEdit {
public:
    CodeView(const QString& code, const Message& name);
};

/// A coloured unified diff.
CodeView* makeDiffView(const QString& diff);
/// A command under its reason, with a button that copies it.
QWidget* makeCommandRow(const ShownCommand& command);

} // namespace rw
