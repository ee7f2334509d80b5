#include "ui/widgets/glossary.h"

#include "core/base/json.h"

namespace rw {
namespace {

/// A whole word or its plural, so that "pipeline" is not about pip. Chinese has no spaces to go by.
bool usesWord(const QString& text, const QString& word) {
    const auto isLatinLetter = [&text](qsizetype at) {
        return at >= 0 && at < text.size() && text[at].unicode() < 0x80 && text[at].isLetter();
    };
    for (qsizetype at = -1; (at = text.indexOf(word, at + 1, Qt::CaseInsensitive)) >= 0;) {
        const qsizetype end = at + word.size();
        const bool isPlural = end < text.size() && text[end] == 's';
        if (!isLatinLetter(at) || (!isLatinLetter(at - 1) && !isLatinLetter(isPlural ? end + 1 : end))) {
            return true;
        }
    }
    return false;
}

} // namespace

const QList<Term>& glossary() {
    static const QList<Term> terms = Field::open(":/glossary/terms.json")["terms"].list([](const Field& row) {
        row.allowOnly({"summary", "spellings", "text"});
        return Term{row["summary"].message(), row["text"].message(), row["spellings"].texts()};
    });
    return terms;
}

QList<Term> termsIn(const QString& text) {
    QList<Term> used = glossary();
    used.removeIf([&text](const Term& term) {
        return std::ranges::none_of(term.spellings, [&text](const QString& word) { return usesWord(text, word); });
    });
    return used;
}

QString termsTip(const QString& text) {
    constexpr qsizetype mostInOneTip = 3;
    QString tip;
    for (const Term& term : termsIn(text).mid(0, mostInOneTip)) {
        tip += "<p><b>" + term.name.text().toHtmlEscaped() + "</b><br>" + term.meaning.text().toHtmlEscaped() + "</p>";
    }
    return tip;
}

} // namespace rw
