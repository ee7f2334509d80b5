#pragma once

#include "core/base/message.h"

#include <QStringList>

namespace rw {

/// A word that a first-year student may not know.
struct Term {
    Message name;
    Message meaning;
    QStringList spellings; ///< As it is written in running text, in both languages.

    bool operator==(const Term& other) const = default;
};

/// The terms of resources/glossary, the least familiar first.
const QList<Term>& glossary();
/// The terms that `text` uses, in the glossary's order.
QList<Term> termsIn(const QString& text);
/// The meanings of those terms as markup for a tooltip; empty if there are none.
QString termsTip(const QString& text);

} // namespace rw
