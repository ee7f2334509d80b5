#include "core/doctor/diagnose/rules.h"

#include "core/knowledge/framework_reader.h"

namespace rw::doctor {
namespace {

Field table(const QString& name) {
    return Field::open(":/doctor/" + name + ".json");
}

/// A space stands for any white space, so that a message may be wrapped, and an ellipsis for a short gap.
QRegularExpression expressionOf(QString pattern) {
    pattern.replace(" ?", R"(\s*)").replace(' ', R"(\s+)").replace(QChar(0x2026), R"([\s\S]{0,400}?)");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

/// The longest text that every match of `pattern` contains.
QString longestLiteral(const QString& pattern) {
    // Matches a class, a group, an anchor or anything repeated. Group 2 is an escaped character, which is literal.
    static const QRegularExpression notLiteral(
        R"((?:\\[A-Za-z|]|\[(?:\\.|[^\]])*\]|(\((?:\\.|\[(?:\\.|[^\]])*\]|[^()]|(?1))*\))|[.^$\x{2026}])(?:[*+?]|\{[\d,]+\})*)"
        R"(|\\?[^\\](?:[*+?]|\{[\d,]+\})+|\\(.))");
    QStringList literals{QString()};
    qsizetype at = 0;
    for (const auto& match : notLiteral.globalMatch(pattern)) {
        literals.last() += pattern.mid(at, match.capturedStart() - at) + match.captured(2);
        if (!match.hasCaptured(2)) {
            literals.append(QString());
        }
        at = match.capturedEnd();
    }
    literals.last() += pattern.mid(at);
    if (literals.join(QString()).contains('|')) {
        return {};
    }
    return std::ranges::max(literals, {}, [](const QString& literal) { return literal.size(); }).trimmed();
}

/// A sign's own field, or else its group's.
Rule readRule(const Field& group, const Field& sign) {
    const auto field = [&](const char* key) { return sign[key].exists() ? sign[key] : group[key]; };
    const auto condition = [&](const char* key) { return expressionOf(field(key).textOr()); };
    Rule rule{.id = group["id"].text(),
              .near = condition("near"),
              .notNear = condition("not_near"),
              .anywhere = condition("anywhere"),
              .nowhere = condition("nowhere"),
              .clearedBy = condition("cleared_by"),
              .package = field("package").textOr(),
              .range = field("range").specifier(),
              .remedy = {.requirements = field("require").list(&Field::requirement),
                         .conda = field("conda").list(readCondaSpec),
                         .variables = field("variables").textMap(),
                         .python = field("python").specifier()},
              .reason = field("reason").message(),
              .text = field("text").message()};
    if (field("weight").exists()) {
        rule.weight = field("weight").choice<Weight>();
    }
    if (rule.weight < Weight::Bug) {
        rule.category = field("category").choice<Category>();
    }
    if (field("mechanism").exists()) {
        rule.mechanism = field("mechanism").choice<Mechanism>();
    }
    return rule;
}

void checkKeys(const Field& entry) {
    entry.allowOnly({"id", "signs", "match", "weight", "category", "mechanism", "near", "not_near", "anywhere",
                     "nowhere", "cleared_by", "package", "range", "require", "conda", "variables", "python", "reason",
                     "text"});
}

Provider readProvider(const Field& row) {
    row.allowOnly({"files", "category", "conda", "apt", "package", "range"});
    return {.files = QRegularExpression(QRegularExpression::anchoredPattern(row["files"].text())),
            .category = row["category"].choice<Category>(),
            .conda = row["conda"].list(readCondaSpec),
            .apt = row["apt"].textOr(),
            .package = row["package"].textOr(),
            .range = row["range"].specifier()};
}

} // namespace

const Rules& Rules::builtIn() {
    static const Rules rules;
    return rules;
}

// The keyword "error" keeps the errors that no rule knows.
Rules::Rules() : m_keywords{"Error"} {
    for (const char* name : {"harmless", "packages", "gpu", "system", "builds", "data", "general", "code_bugs"}) {
        for (const Field& group : table(name)["rules"].items()) {
            checkKeys(group);
            for (const Field& sign : group["signs"].items()) {
                checkKeys(sign);
                Rule rule = readRule(group, sign);
                for (const QString& pattern : sign["match"].required().texts()) {
                    rule.patterns.append({expressionOf(pattern), keywordOf(pattern)});
                }
                m_rules.append(rule);
            }
        }
    }
    m_matcher = KeywordMatcher(m_keywords);

    const Field names = table("names");
    m_providers = names["providers"].list(readProvider);
    m_localModules = names["local_modules"].text().split(' ');
    m_mainstays = names["mainstays"].texts();
    m_extensionModules.setPattern(names["extension_modules"].text());
    for (const Field& row : names["classes"].items()) {
        m_classOwners.append(
            {QRegularExpression(QRegularExpression::anchoredPattern(row["names"].text())), row["package"].text()});
    }
    for (const Field& row : names["spellings"].items()) {
        m_spellings.append({QRegularExpression("^(?:" + row["from"].text() + R"()(?=\.|$))"), row["to"].text()});
    }
}

qsizetype Rules::keywordOf(const QString& pattern) {
    constexpr qsizetype longest = 40;
    const QByteArray keyword = longestLiteral(pattern).left(longest).trimmed().toUtf8();
    if (std::ranges::count_if(keyword, [](char byte) { return byte >= 'A' && byte <= 'z'; }) < 3) {
        return -1;
    }
    if (!m_keywords.contains(keyword)) {
        m_keywords.append(keyword);
    }
    return m_keywords.indexOf(keyword);
}

const Provider* Rules::providerOf(const QString& file) const {
    const auto found =
        std::ranges::find_if(m_providers, [&](const Provider& each) { return each.files.match(file).hasMatch(); });
    return found == m_providers.end() ? nullptr : &*found;
}

QString Rules::ownerOf(const QString& className) const {
    const auto found =
        std::ranges::find_if(m_classOwners, [&](const auto& each) { return each.first.match(className).hasMatch(); });
    return found == m_classOwners.end() ? QString() : found->second;
}

QString Rules::publicName(QString dottedName) const {
    for (const auto& [from, to] : m_spellings) {
        dottedName.replace(from, to);
    }
    return dottedName;
}

} // namespace rw::doctor
