#pragma once

#include <QStringList>

#include <string_view>

namespace rw {

/// An argument that a script defines with argparse, absl or tf.flags.
struct ScriptOption {
    QStringList names; ///< With their dashes. A positional argument has none.
    QString help;
    QString usual; ///< Its default, if that is text.
    QStringList choices;
    bool isRequired = false;

    bool isPositional() const { return !names.first().startsWith('-'); }
};

/// Reads the definitions in UTF-8 source, without running it.
QList<ScriptOption> optionsIn(std::string_view source);

} // namespace rw
