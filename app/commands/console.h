#pragma once

#include "core/base/json.h"
#include "core/model/fact.h"
#include "core/model/operation.h"

/// The terminal: results on standard output, progress and questions on standard error.
namespace rw::console {

/// For a file's contents. Throws if standard output cannot be written.
void printRaw(const QByteArray& bytes);
/// All text for people has its control characters spelled out.
void print(const QString& line);
void print(const Message& line);
/// Adds "schema" in front.
void printJson(const Json& result);
void note(const QString& line);
void note(const Message& line);

/// `text` as a table's cell: padded to `width`, and set off from the next cell even if it is longer.
QString cell(const QString& text, qsizetype width);
/// "[ OK ] GPU: RTX 4060", with the remark beneath.
QString factText(const Fact& fact);
QString stepText(const Step& step);

bool meansYes(const QString& answer);
/// Throws bad input if there is nobody to answer.
bool agrees(const Message& question);
/// Likewise, and throws Cancelled on "no".
void requireConsent(const Message& question);

/// While it lives, shows an operation's steps as they go, and cancels it on Ctrl+C or SIGTERM.
/// The tools' own lines are shown too, except during checks, unless `verbose`.
class Follower : public QObject {
public:
    Follower(Operation* operation, bool verbose);
    ~Follower() override;
};

} // namespace rw::console
