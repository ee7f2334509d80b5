#pragma once

#include "core/doctor/diagnose/keyword_matcher.h"
#include "core/model/diagnosis.h"

#include <QRegularExpression>

namespace rw::doctor {

/// What a matching line means. The first four become findings, and are reported in this order.
enum class Weight { Root, Cause, Warning, Symptom, Bug, Noise, Nothing };

/// The code that works out what a rule's data cannot say.
enum class Mechanism { None, Module, Attribute, Member, Call, Limit, Distribution, File, Card, Driver, Gcc, Build };

/// One row of resources/doctor. The format is in docs/doctor-rules.md.
struct Rule {
    struct Pattern {
        QRegularExpression expression;
        qsizetype keyword = -1; ///< -1 if it has no literal text to search for.
    };

    QString id;
    Weight weight = Weight::Cause;
    Category category = Category::PackageVersion;
    Mechanism mechanism = Mechanism::None;
    QList<Pattern> patterns;
    // Conditions, each with an empty pattern if there is none.
    QRegularExpression near;
    QRegularExpression notNear;
    QRegularExpression anywhere;
    QRegularExpression nowhere;
    QRegularExpression clearedBy;

    QString package;
    Specifier range;
    Remedy remedy;
    Message reason;
    Message text;
};

/// Who supplies a shared library, a header or a program.
struct Provider {
    QRegularExpression files;
    Category category = Category::SystemLibrary;
    QStringList conda;
    QString apt;
    QString package;
    Specifier range;
};

class Rules {
public:
    /// Loaded on first use.
    static const Rules& builtIn();

    /// Of two rules that match one line, the earlier counts.
    const QList<Rule>& all() const { return m_rules; }
    const Rule& named(const QString& id) const { return *std::ranges::find(m_rules, id, &Rule::id); }
    const QByteArrayList& keywords() const { return m_keywords; }
    const KeywordMatcher& matcher() const { return m_matcher; }

    /// Null if unknown.
    const Provider* providerOf(const QString& file) const;
    /// A dotted name as the tables spell it: "np.float" and "tensorflow._api.v2.train" by their public modules.
    QString publicName(QString dottedName) const;
    /// The package of a class that projects seldom define themselves; else empty.
    QString ownerOf(const QString& className) const;
    /// Whether papers are written for one release of this package, as they are for one of their framework.
    bool isMainstay(const QString& package) const { return m_mainstays.contains(package); }
    /// Whether a module of this name is usually part of a project, as "utils" is.
    bool isUsuallyLocal(const QString& module) const { return m_localModules.contains(module); }
    /// Whether the module is named like a compiled extension, as "detectron2._C" is.
    bool isExtension(const QString& module) const { return module.contains(m_extensionModules); }

private:
    Rules();
    qsizetype keywordOf(const QString& pattern);

    QList<Rule> m_rules;
    QByteArrayList m_keywords;
    KeywordMatcher m_matcher;
    QList<Provider> m_providers;
    QList<std::pair<QRegularExpression, QString>> m_spellings;
    QList<std::pair<QRegularExpression, QString>> m_classOwners;
    QStringList m_localModules;
    QStringList m_mainstays;
    QRegularExpression m_extensionModules;
};

} // namespace rw::doctor

namespace rw {

template <>
inline constexpr std::array enumNames<doctor::Weight>{"root", "cause", "warning", "symptom", "bug", "noise"};

template <>
inline constexpr std::array enumNames<doctor::Mechanism>{
    "none", "module", "attribute", "member", "call", "limit", "distribution", "file", "card", "driver", "gcc", "build"};

} // namespace rw
