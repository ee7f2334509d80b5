#pragma once

#include "core/base/specifier.h"

#include <QStringList>

namespace rw::lookup {

/// What to ask of each release of a package. A yes always means that the failing code would get on.
struct Question {
    enum class Kind {
        Module,   ///< It has the module `subject`.
        Name,     ///< It has the dotted name `subject`.
        Member,   ///< Its class `subject` has the attribute `word`.
        Keyword,  ///< Its function, class or method `subject` takes the keyword `word`.
        Optional, ///< That function can be called without the argument `word`.
        Silent,   ///< Its file `subject` does not use `word`.
        Accepts   ///< It asks for no later version of the package `subject` than `word`.
    };

    QString package;
    Kind kind = Kind::Name;
    QString subject; ///< A class or a function may be given without its module.
    QString word;
};

struct Answer {
    /// Only as far as releases that say yes were seen beside others that say no.
    Specifier releases;
    QString movedTo;          ///< The name under which later releases have it, if that was found.
    bool isSubmodule = false; ///< Every release that was read has it, as a module that must be imported by itself.
};

} // namespace rw::lookup
