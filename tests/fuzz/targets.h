#pragma once

#include <QByteArrayView>
#include <QMap>
#include <QString>

namespace rw::fuzz {

/// Gives any bytes to one parser. Throws if the result breaks a promise that holds for every input.
using Target = void (*)(QByteArrayView input);

/// By the name of the target's folder in inputs/.
const QMap<QString, Target>& targets();

} // namespace rw::fuzz
