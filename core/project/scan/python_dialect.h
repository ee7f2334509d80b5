#pragma once

#include "core/project/scan/python_lexer.h"

#include <QList>

#include <set>

namespace rw {

/// A piece of syntax or idiom that only some Pythons accept.
struct DialectMark {
    const char* pythons; ///< A specifier.
    QString text;
    int line = 0;
};

/// Watches the statements of one file for signs of the Python that it was written for.
class DialectWatcher {
public:
    /// Idioms in `guarded` code, such as a branch on the version, prove nothing. Syntax counts everywhere.
    void see(const Statement& statement, bool guarded);
    /// The first mark for each range of Pythons.
    QList<DialectMark> marks() const;

private:
    void seeStatementForm(const Statement& statement);
    void seeName(const Statement& statement, size_t at, bool guarded);
    void mark(const char* pythons, const QString& text, int line);

    QList<DialectMark> m_marks;
    QList<DialectMark> m_idioms;
    /// What the file defines or imports, which may supply an old built-in.
    std::set<std::string_view> m_provided;
};

} // namespace rw
