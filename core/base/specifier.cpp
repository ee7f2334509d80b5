#include "core/base/specifier.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace rw {
namespace {

/// What a bound really compares with: "<2" keeps out 2's pre-releases too, and ">2" its post-releases.
Version edgeOf(const QString& comparison, const Version& version) {
    if (comparison == "<" && !version.isPrerelease()) {
        return Version(version.text() + ".dev0");
    }
    if (comparison == ">" && !version.isPostRelease() && !version.text().contains("dev", Qt::CaseInsensitive)) {
        return Version(version.text() + ".post" + QString(18, '9'));
    }
    return version;
}

/// The places at and just above `version` where a range can begin. Some are no versions.
/// `depth` is the most numbers that any version of the range has.
QStringList beginningsNear(const Version& version, qsizetype depth) {
    static const QRegularExpression lastNumber(R"((?<![0-9])[0-9]*\z)");
    const QString own = version.text().section('+', 0, 0);
    const auto last = lastNumber.match(own);
    const QString next = own.first(last.capturedStart()) + QString::number(last.captured().toLongLong() + 1);
    return {version.text(), own + ".dev0", own + ".post0.dev0", own + QString(".0").repeated(depth) + ".1",
            next,           next + ".dev0"};
}

} // namespace

std::optional<Specifier> Specifier::parse(const QString& text) {
    static const QStringList comparisons{"===", "==", "!=", "<=", ">=", "~=", "<", ">"};
    Specifier specifier;
    for (const QString& piece : text.split(',')) {
        QString rest = piece.trimmed();
        if (rest.isEmpty()) {
            continue;
        }
        const auto comparison = std::ranges::find_if(comparisons, [&](const auto& c) { return rest.startsWith(c); });
        if (comparison == comparisons.end()) {
            return std::nullopt;
        }
        rest.remove(0, comparison->size());
        const bool equality = comparison->startsWith("==") || *comparison == "!=";
        const bool wildcard = rest.endsWith(".*");
        rest.chop(wildcard ? 2 : 0);
        const auto version = Version::parse(rest);
        if (!version || (*comparison == "~=" && version->partCount() < 2) ||
            (!version->local().isEmpty() && (wildcard || !equality))) {
            return std::nullopt;
        }
        if (wildcard && (!equality || *comparison == "===" || version->isPrerelease() || version->isPostRelease() ||
                         rest.back().isSpace())) {
            return std::nullopt;
        }
        specifier.m_clauses.append({*comparison, *version, wildcard});
    }
    return specifier;
}

Specifier Specifier::exactly(const Version& version) {
    Specifier specifier;
    specifier.m_clauses.append({"==", version});
    return specifier;
}

bool Specifier::Clause::admits(const Version& candidate) const {
    if (comparison == "===") {
        return candidate.text().compare(version.text(), Qt::CaseInsensitive) == 0;
    }
    const bool dropLocal = version.local().isEmpty() && !candidate.local().isEmpty();
    const Version compared = dropLocal ? candidate.withoutLocal() : candidate;
    if (comparison == "==" || comparison == "!=") {
        const bool same = wildcard ? compared.sharesParts(version, version.partCount()) : compared == version;
        return same == (comparison == "==");
    }
    if (comparison == "~=") {
        return compared >= version && compared.sharesParts(version, version.partCount() - 1);
    }
    if (comparison == "<" || comparison == ">") {
        const bool sameRelease = compared.sharesParts(version, std::max(compared.partCount(), version.partCount()));
        const Version edge = sameRelease ? edgeOf(comparison, version) : version;
        return comparison == "<" ? compared < edge : compared > edge;
    }
    return comparison == "<=" ? compared <= version : compared >= version;
}

bool Specifier::admits(const Version& version) const {
    return std::ranges::all_of(m_clauses, [&](const Clause& clause) { return clause.admits(version); });
}

bool Specifier::overlaps(const Specifier& other) const {
    const Specifier both = *this & other;
    const auto isInBoth = [&](const QString& text) {
        const auto version = Version::parse(text);
        return version && both.admits(*version);
    };
    qsizetype depth = 0;
    for (const Clause& clause : both.m_clauses) {
        depth = std::max(depth, clause.version.partCount());
    }
    // What the ranges share begins at a floor, after something excluded, or at the very first version.
    const auto beginsAt = [&](const Clause& clause) {
        return !clause.comparison.startsWith('<') &&
               std::ranges::any_of(beginningsNear(clause.version, depth), isInBoth);
    };
    return std::ranges::any_of(both.m_clauses, beginsAt) || isInBoth("0.dev0");
}

std::optional<Version> Specifier::pinned() const {
    for (const Clause& clause : m_clauses) {
        if (clause.comparison.startsWith("==") && !clause.wildcard) {
            return clause.version;
        }
    }
    return std::nullopt;
}

Version Specifier::floor() const {
    Version highest;
    for (const Clause& clause : m_clauses) {
        if (!clause.comparison.startsWith('<') && clause.comparison != "!=") {
            highest = std::max(highest, clause.version);
        }
    }
    return highest;
}

QString Specifier::text() const {
    QStringList pieces;
    for (const Clause& clause : m_clauses) {
        pieces.append(clause.comparison + clause.version.text() + (clause.wildcard ? ".*" : ""));
    }
    return pieces.join(',');
}

Specifier Specifier::operator&(const Specifier& other) const {
    Specifier both = *this;
    for (const Clause& clause : other.m_clauses) {
        // Of two floors or two ceilings of one kind, only the tighter says anything.
        const bool isBound = clause.comparison.startsWith('<') || clause.comparison.startsWith('>');
        const auto same = std::ranges::find_if(both.m_clauses, [&](const Clause& own) {
            return own.comparison == clause.comparison &&
                   (isBound || (own.wildcard == clause.wildcard && own.version.text() == clause.version.text()));
        });
        if (same == both.m_clauses.end()) {
            both.m_clauses.append(clause);
        } else if (isBound) {
            const auto order = edgeOf(clause.comparison, clause.version) <=> edgeOf(same->comparison, same->version);
            if (clause.comparison.startsWith('<') ? order < 0 : order > 0) {
                same->version = clause.version;
            }
        }
    }
    return both;
}

} // namespace rw
