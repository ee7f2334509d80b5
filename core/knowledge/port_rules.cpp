#include "core/knowledge/port_rules.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {

namespace {

PortRule readPortRule(const Field& row) {
    row.allowOnly({"id", "package", "releases", "written_for", "symbols", "lacks", "when", "signs", "reason", "rename",
                   "converts", "layer", "variables", "require", "differs", "before", "after", "prints", "unseen_here"});
    PortRule rule{.id = row["id"].text(),
                  .package = row["package"].text(),
                  .releases = row["releases"].required().specifier(),
                  .lacks = row["lacks"].texts(),
                  .signs = row["signs"].texts(),
                  .reason = row["reason"].required().message(),
                  .rename = row["rename"].textMap(),
                  .variables = row["variables"].textMap(),
                  .require = row["require"].list(&Field::requirement),
                  .differs = row["differs"].flagOr()};
    readInto(rule.writtenFor, row["written_for"]);
    readInto(rule.converts, row["converts"]);
    rule.symbols = row["symbols"].texts() + rule.rename.keys();
    rule.when = row["when"].exists() ? row["when"].texts() : rule.symbols;
    if (row["layer"].flagOr()) {
        rule.variables[adaptationPrefix + rule.id.toUpper().replace('-', '_')] = "1";
    }
    return rule;
}

} // namespace

PortKind PortRule::kind() const {
    if (differs) {
        return PortKind::Difference;
    }
    return variables.isEmpty() ? PortKind::Edit : PortKind::Environment;
}

bool PortRule::mends(const QString& name) const {
    // The modules above a name come back with it.
    const auto brings = [&](const QString& symbol) { return isWithin(name, symbol) || symbol.startsWith(name + '.'); };
    return std::ranges::any_of(symbols, brings) &&
           std::ranges::none_of(lacks, [&](const QString& lacking) { return isWithin(name, lacking); });
}

bool PortRule::showsIn(const QString& log) const {
    return std::ranges::any_of(signs, [&](const QString& sign) { return log.contains(QRegularExpression(sign)); });
}

bool PortRule::answers(const Finding& finding) const {
    const bool isCall =
        std::ranges::any_of(symbols, [&](const QString& each) { return each.startsWith(finding.symbol + '('); });
    return showsIn(finding.excerpt) || (!finding.symbol.isEmpty() && (isCall || mends(finding.symbol)));
}

bool isWithin(const QString& name, const QString& outer) {
    return name.startsWith(outer) &&
           (name.size() == outer.size() || name[outer.size()] == '.' || name[outer.size()] == '(');
}

const PortRules& PortRules::builtIn() {
    static const PortRules rules;
    return rules;
}

PortRules::PortRules() {
    for (const QFileInfo& file : QDir(":/porting").entryInfoList({"*.json"})) {
        m_rules += Field::open(file.filePath())["rules"].list(readPortRule);
    }
    for (const PortRule& rule : std::as_const(m_rules)) {
        m_watched.unite({rule.when.begin(), rule.when.end()});
    }
}

} // namespace rw
