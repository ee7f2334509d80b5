#pragma once

#include "core/base/message.h"

#include <exception>
#include <utility>

namespace rw {

/// What was at work when something failed, for whoever can try another way.
enum class Culprit { Unknown, Proxy, Conda, Pip, LockedWheels };

/// The one exception of the program: something that the user must be told.
class Failure final : public std::exception {
public:
    enum class Kind { Failed, BadInput, Infeasible, Cancelled };

    explicit Failure(Message text, Kind why = Kind::Failed, QString toolOutput = {}, Culprit who = Culprit::Unknown)
        : message(std::move(text)), kind(why), output(std::move(toolOutput)), culprit(who),
          m_what(message.text().toUtf8()) {}

    const char* what() const noexcept override { return m_what.constData(); }
    /// The same failure in other words.
    Failure saying(Message text) const { return Failure(std::move(text), kind, output, culprit); }

    Message message;
    Kind kind;
    QString output; ///< The last lines of the tool that failed, if one did.
    Culprit culprit;

private:
    QByteArray m_what;
};

inline Failure badInput(Message message) {
    return Failure(std::move(message), Failure::Kind::BadInput);
}

} // namespace rw
