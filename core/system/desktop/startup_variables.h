#pragma once

#include <QMap>
#include <QProcessEnvironment>

#include <optional>

namespace rw {

/// Values by name. No value means that the variable is not set.
using VariableChanges = QMap<QByteArray, std::optional<QByteArray>>;

/// What our own Qt must see, in place of the user's variables, while it starts.
VariableChanges variablesForOwnQt(const QProcessEnvironment& user);

/// Changes variables while it lives, and then puts the user's back, so that no child inherits ours.
class StartupVariables {
public:
    explicit StartupVariables(const VariableChanges& changes);
    ~StartupVariables();
    Q_DISABLE_COPY_MOVE(StartupVariables)

private:
    VariableChanges m_before;
};

} // namespace rw
