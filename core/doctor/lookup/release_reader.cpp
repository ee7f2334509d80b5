#include "core/doctor/lookup/release_reader.h"

#include "core/base/requirement.h"

#include <QRegularExpression>

namespace rw::lookup {
namespace {

using enum Reading::Says;

constexpr int deepest = 12;
constexpr size_t mostModules = 30;

QString pathOf(QString module) {
    return module.replace('.', '/');
}

QString lettersOf(const QString& name) {
    return name.toLower().remove('_');
}

/// How many letters of `wanted` the file's name accounts for: "gcn_conv" those of "GCNConv", "modeling_bert" four of
/// "BertModel".
qsizetype likeness(const QString& stem, const QString& wanted) {
    qsizetype best = lettersOf(stem) == wanted ? 100 : 0;
    for (const QString& part : stem.toLower().split('_') + QStringList{lettersOf(stem)}) {
        best = std::max(best, wanted.contains(part) ? part.size() + (wanted.startsWith(part) ? 2 : 0) : 0);
    }
    return best;
}

} // namespace

bool ReleaseReader::hasModule(const QString& module) const {
    const QString path = pathOf(module);
    return m_files.has(path + ".py") || m_files.has(path + "/__init__.py") ||
           std::ranges::any_of(m_files.paths(), [&](const QString& each) {
               return each.startsWith(path + '/') || each.startsWith(path + '.');
           });
}

const ModuleOutline* ReleaseReader::outlineOf(const QString& module) {
    if (!m_outlines.contains(module)) {
        const bool isPackage =
            m_files.has(pathOf(module) + "/__init__.py") || m_files.has(pathOf(module) + "/__init__.pyi");
        const QString stem = pathOf(module) + (isPackage ? "/__init__" : "");
        if (!m_files.has(stem + ".py") && !m_files.has(stem + ".pyi")) {
            return nullptr;
        }
        if (m_outlines.size() >= mostModules) {
            m_gaveUp = true;
            return nullptr;
        }
        for (const char* suffix : {".py", ".pyi"}) {
            m_outlines[module].read(m_files.read(stem + suffix, m_client),
                                    isPackage ? module : module.section('.', 0, -2));
        }
    }
    return &m_outlines[module];
}

ReleaseReader::Found ReleaseReader::resolve(const QString& dotted, int depth) {
    const QStringList parts = dotted.split('.');
    if (!hasModule(parts.first()) || depth > deepest) {
        return {Unknown};
    }
    Found found{Yes, parts.first()};
    for (qsizetype at = 1; at < parts.size() && found.says == Yes; ++at) {
        if (found.definition) {
            const auto members = memberOf(found, parts[at], depth);
            found = {!members.isEmpty()          ? Yes
                     : found.definition->isClass ? No
                                                 : Unknown,
                     found.module, Definition{.signature = members.value(0)}};
        } else if (const QString inner = found.module + '.' + parts[at]; at + 1 < parts.size() && hasModule(inner)) {
            found.module = inner;
        } else {
            found = nameIn(found.module, parts[at], depth);
        }
    }
    return found;
}

ReleaseReader::Found ReleaseReader::nameIn(const QString& module, const QString& name, int depth) {
    const ModuleOutline* outline = outlineOf(module);
    const QString inner = module + '.' + name;
    if (outline != nullptr && outline->names.contains(name)) {
        const Definition definition = outline->names[name];
        const QString target = definition.alias.startsWith('.') ? module + definition.alias : definition.alias;
        if (target == inner) {
            return {Yes, inner};
        }
        const bool isOwn = target.isEmpty() || definition.isClass || definition.signature;
        // What it is imported from may be compiled, or another package's. The name is there all the same.
        const Found further = isOwn ? Found() : resolve(target, depth + 1);
        return further.says == Yes ? Found{Yes, further.module, further.definition} : Found{Yes, module, definition};
    }
    if (hasModule(inner)) {
        return {Yes, inner, std::nullopt, true};
    }
    return outline == nullptr ? Found{Unknown} : throughStars(module, name, depth);
}

ReleaseReader::Found ReleaseReader::throughStars(const QString& module, const QString& name, int depth) {
    constexpr qsizetype few = 16;
    QStringList stars = outlineOf(module)->starImports;
    stars.removeDuplicates();
    const auto leadsHome = [&](const QString& star) { return (m_likelyHome + '.').startsWith(star + '.'); };
    Reading::Says otherwise = No;
    std::ranges::stable_partition(stars, leadsHome);
    if (stars.size() > few) {
        // Too many to read. Without a way to go, nothing is known.
        stars.removeIf(std::not_fn(leadsHome));
        otherwise = m_likelyHome.isEmpty() ? Unknown : No;
    }
    for (const QString& star : std::as_const(stars)) {
        if (depth > deepest || m_starsTried.contains(star + ' ' + name)) {
            continue;
        }
        m_starsTried.insert(star + ' ' + name);
        const Found found = nameIn(star, name, depth + 1);
        if (found.says == Yes && !found.isSubmodule) {
            return found;
        }
        // Once another release has shown where the name lies, compiled modules elsewhere are no reason to doubt.
        otherwise = found.says == Unknown && (m_likelyHome.isEmpty() || leadsHome(star)) ? Unknown : otherwise;
    }
    return {otherwise};
}

QList<std::optional<Signature>> ReleaseReader::memberOf(const Found& type, const QString& name, int depth) {
    QList<std::optional<Signature>> found;
    if (type.definition->members.contains(name)) {
        found.append(type.definition->members[name]);
        if (!found.first() || !found.first()->takesAnyKeyword) {
            return found;
        }
    }
    for (const QString& base : depth > deepest ? QStringList() : type.definition->bases) {
        if (const Found parent = resolve(type.module + '.' + base, depth + 1);
            parent.says == Yes && parent.definition) {
            found += memberOf(parent, name, depth + 1);
        }
    }
    return found;
}

QString ReleaseReader::search(const QString& name) {
    constexpr qsizetype mostTried = 5;
    static const QRegularExpression notThePackage(R"((\A|/)(tests?|docs?|examples?|benchmarks?)/|\A[^/]*\z)");
    QList<std::pair<qsizetype, QString>> candidates;
    for (const QString& path : m_files.paths()) {
        if (path.endsWith(".py") && !path.contains(notThePackage)) {
            const QString module = path.chopped(3).remove("/__init__").replace('/', '.');
            const QString stem = module.section('.', -1);
            const qsizetype merit = module == m_likelyHome  ? 300
                                    : !module.contains('.') ? 50
                                    : lettersOf(stem) == lettersOf(m_likelyHome.section('.', -1))
                                        ? 200
                                        : likeness(stem, lettersOf(name));
            if (merit > 3) {
                candidates.append({-100 * merit + module.count('.'), module});
            }
        }
    }
    std::ranges::sort(candidates);
    for (const auto& [rank, module] : candidates.mid(0, mostTried)) {
        const ModuleOutline* outline = outlineOf(module);
        const bool isExported =
            outline != nullptr && !module.contains('.') && throughStars(module, name, 0).says == Yes;
        m_starsTried.clear();
        if (isExported || (outline != nullptr && outline->names.contains(name))) {
            return module + '.' + name;
        }
    }
    return {};
}

ReleaseReader::Found ReleaseReader::locate(const QString& subject) {
    const QString first = subject.section('.', 0, 0);
    if (subject.contains('.') && hasModule(first)) {
        return resolve(subject, 0);
    }
    const QString whole = search(first);
    return whole.isEmpty() ? Found{Unknown} : resolve(whole + subject.mid(first.size()), 0);
}

Reading ReleaseReader::answerOnArgument(const Question& question) {
    // A method is looked up through its class, so that **kwargs can be followed to the bases.
    Found found = locate(question.subject.section('.', 0, -2));
    QString method = question.subject.section('.', -1);
    if (!found.definition || !found.definition->isClass) {
        found = locate(question.subject);
        method = "__init__";
    }
    if (found.says != Yes || !found.definition) {
        return {found.says == No ? No : Unknown};
    }
    auto signatures = found.definition->isClass ? memberOf(found, method, 0) : QList{found.definition->signature};
    signatures.removeIf([](const auto& each) { return !each; });
    if (question.kind == Question::Kind::Optional) {
        return {signatures.isEmpty()                                   ? Unknown
                : signatures.first()->required.contains(question.word) ? No
                                                                       : Yes,
                found.module};
    }
    // A data class takes its fields.
    const bool isField = found.definition->isClass && method == "__init__" &&
                         !found.definition->members.contains(method) && !memberOf(found, question.word, 0).isEmpty();
    if (isField ||
        std::ranges::any_of(signatures, [&](const auto& each) { return each->names.contains(question.word); })) {
        return {Yes, found.module};
    }
    const bool mayTakeIt = signatures.isEmpty() ? !found.definition->isClass : signatures.last()->takesAnyKeyword;
    return {mayTakeIt ? Unknown : No, found.module};
}

Reading ReleaseReader::answerOnRequirement(const Question& question) {
    const QString metadata = m_files.paths().filter("dist-info/METADATA").value(0);
    for (const QString& line : QString::fromUtf8(m_files.read(metadata, m_client)).split('\n')) {
        if (const auto wanted =
                line.startsWith("Requires-Dist:") ? Requirement::parse(line.section(':', 1)) : std::nullopt;
            wanted && wanted->name == question.subject) {
            return {wanted->specifier.floor() <= Version(question.word) ? Yes : No};
        }
    }
    return {};
}

Reading ReleaseReader::answer(const Question& question) {
    using Kind = Question::Kind;
    Reading reading;
    if (question.kind == Kind::Module) {
        reading = {hasModule(question.subject)                      ? Yes
                   : hasModule(question.subject.section('.', 0, 0)) ? No
                                                                    : Unknown,
                   question.subject};
    } else if (question.kind == Kind::Name) {
        const Found found = resolve(question.subject, 0);
        reading = {found.says, found.says == Yes ? found.module : QString(), found.isSubmodule};
    } else if (question.kind == Kind::Member) {
        const Found type = locate(question.subject);
        if (type.definition && type.definition->isClass) {
            reading = {memberOf(type, question.word, 0).isEmpty() ? No : Yes, type.module};
        }
    } else if (question.kind == Kind::Silent) {
        const QRegularExpression word("\\b" + QRegularExpression::escape(question.word) + "\\b");
        reading.says = QString::fromUtf8(m_files.read(question.subject, m_client)).contains(word) ? No : Yes;
    } else {
        reading = question.kind == Kind::Accepts ? answerOnRequirement(question) : answerOnArgument(question);
    }
    reading.says = reading.says == No && m_gaveUp && m_likelyHome.isEmpty() ? Unknown : reading.says;
    return reading;
}

} // namespace rw::lookup
