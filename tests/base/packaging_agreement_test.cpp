// Compares versions, ranges and requirements with Python's `packaging`. The cases come from packaging_answers.py.

#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

namespace {

QList<Field> casesOf(const QString& kind) {
    const QString count = qEnvironmentVariable("REPRO_WIZARD_PROPERTY_CASES", "10000");
    return runTool({TEST_PYTHON, TESTS_FOLDER "/base/packaging_answers.py", kind, count}).json()["cases"].items();
}

// These differences are deliberate.

/// Every clause of ours holds a version, to be ordered and dated. After "===", packaging takes any text at all.
bool comparesWithNoVersion(const Field& answer) {
    return std::ranges::any_of(answer["arbitrary"].texts(), [](const QString& text) { return !Version::parse(text); });
}

/// Our numbers are 64-bit. No release has one of 19 digits, except in a local label, where any length works.
bool hasHugeNumber(const QString& text) {
    static const QRegularExpression huge("(^|[=<>])[^+,]*[0-9]{19}");
    return text.contains(huge);
}

/// A requirement is handed to pip, so a marker's value holds only plain characters and nothing like an option.
bool hasOddMarker(const QString& text) {
    static const QRegularExpression odd(";.*([][;]| -|[^\\x00-\\x7f])");
    return text.contains(odd);
}

/// People type these, and the meaning is clear: a stray comma, and letters that an input method made wide or odd.
bool isForgiven(const QString& text) {
    static const QRegularExpression strayComma("^[^;<>=!~]*,[^];]*($|;)|, *,[^]]*$");
    return text.contains(strayComma) || text != text.normalized(QString::NormalizationForm_KC);
}

/// Here packaging strays from PEP 508: it takes a comma after "===1" for a part of the version,
bool hasCommaAfterIdentity(const QString& text) {
    static const QRegularExpression form("===[ \\t]*[^ \\t;]*,");
    return text.contains(form);
}

/// and lets a name or an extra end in an underscore.
bool hasNameEndingInUnderscore(const QString& text) {
    static const QRegularExpression form("^[^<>=!~;]*_(?![\\w.-])");
    return text.contains(form);
}

bool differsOnPurpose(const QString& text, bool weAccept, const Field& answer) {
    if (weAccept) {
        return !answer.exists() && (isForgiven(text) || hasCommaAfterIdentity(text));
    }
    return comparesWithNoVersion(answer) || hasHugeNumber(text) || hasOddMarker(text) ||
           hasNameEndingInUnderscore(text);
}

} // namespace

class PackagingAgreementTest : public QObject {
    Q_OBJECT

    QStringList m_differences;
    qsizetype m_compared = 0;

    bool compare(bool ours, bool theirs, const QString& question) {
        ++m_compared;
        if (ours != theirs) {
            m_differences.append(question + (theirs ? ": packaging says yes" : ": packaging says no"));
        }
        return ours && theirs;
    }

    void compareMembers(const Specifier& range, const Field& members, const QString& written) {
        for (const Field& member : members.items()) {
            const QString version = member["version"].text();
            compare(range.admits(Version(version)), member["admitted"].flag(), written + " admits " + version);
        }
    }

private slots:
    void cleanup() {
        const QStringList differences = std::exchange(m_differences, {});
        qInfo("%lld answers compared, %lld differ", m_compared, differences.size());
        QVERIFY(std::exchange(m_compared, 0) > 0);
        QVERIFY2(differences.isEmpty(), qPrintable('\n' + differences.mid(0, 12).join('\n')));
    }

    void versions() {
        for (const Field& each : casesOf("versions")) {
            const QString text = each["text"].text();
            const Field answer = each["answer"];
            const auto version = Version::parse(text);
            if (!compare(version.has_value(), answer.exists() && !hasHugeNumber(text), text + " is valid")) {
                continue;
            }
            const Version other(each["other"].text());
            compare(*version < other, answer["order"].text() == "<", text + " < " + other.text());
            compare(*version == other, answer["order"].text() == "==", text + " == " + other.text());
            compare(version->isPrerelease(), answer["pre"].flag(), text + " is a pre-release");
            compare(version->isPostRelease(), answer["post"].flag(), text + " is a post-release");
        }
    }

    /// packaging is asked with pre-releases allowed: whether to pick one is the resolver's business.
    void ranges() {
        for (const Field& each : casesOf("ranges")) {
            const QString text = each["text"].text();
            const Field answer = each["answer"];
            const auto range = Specifier::parse(text);
            const bool valid = answer.exists() && !comparesWithNoVersion(answer) && !hasHugeNumber(text);
            if (compare(range.has_value(), valid, text + " is valid")) {
                compareMembers(*range, answer["members"], text);
            }
        }
    }

    void intersections() {
        for (const Field& each : casesOf("intersections")) {
            const auto one = Specifier::parse(each["text"].text());
            const auto other = Specifier::parse(each["other"].text());
            const QString written = each["text"].text() + " & " + each["other"].text();
            if (compare(one && other, true, written + " is valid")) {
                compare(one->overlaps(*other), each["overlap"].flag(), written + " overlap");
                compareMembers(*one & *other, each["members"], written);
            }
        }
    }

    /// "name @ address" is not generated: an address is never a Requirement, and base_test sees to that.
    void requirements() {
        for (const Field& each : casesOf("requirements")) {
            const QString text = each["text"].text();
            const Field answer = each["answer"];
            const auto requirement = Requirement::parse(text);
            if (differsOnPurpose(text, requirement.has_value(), answer) ||
                !compare(requirement.has_value(), answer.exists(), text + " is valid")) {
                continue;
            }
            QStringList extras = requirement->extras;
            extras.sort();
            extras.removeDuplicates();
            compare(requirement->name == answer["name"].text(), true,
                    text + " has another name than " + requirement->name);
            compare(extras == answer["extras"].texts(), true, text + " has other extras than " + extras.join(','));
            compare(!requirement->marker.isEmpty(), answer["marker"].flag(), text + " has a marker");
            compareMembers(requirement->specifier, answer["members"], text);
        }
    }
};

QTEST_GUILESS_MAIN(PackagingAgreementTest)
#include "packaging_agreement_test.moc"
