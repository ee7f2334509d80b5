#include "core/project/scan/declarations.h"

#include "core/base/secrets.h"
#include "core/knowledge/libraries.h"

namespace rw {

Declarations& Declarations::operator+=(const Declarations& other) {
    claims += other.claims;
    indexes += other.indexes;
    localInstalls += other.localInstalls;
    includes += other.includes;
    constraintFiles += other.constraintFiles;
    variables.insert(other.variables);
    builtOn = std::max(builtOn, other.builtOn);
    paperDate = std::max(paperDate, other.paperDate);
    warnings += other.warnings;
    return *this;
}

bool Declarations::looksFrozen() const {
    // Nobody writes these down by hand: they only come along with other packages.
    static const QStringList indirectOnly{"certifi",
                                          "chardet",
                                          "idna",
                                          "urllib3",
                                          "pyparsing",
                                          "cycler",
                                          "python-dateutil",
                                          "kiwisolver",
                                          "pytz",
                                          "markupsafe",
                                          "werkzeug",
                                          "zipp",
                                          "astor",
                                          "openssl",
                                          "ca-certificates",
                                          "pycparser",
                                          "pkg-resources",
                                          "wcwidth",
                                          "zlib",
                                          "charset-normalizer"};
    return builtOn.isValid() ||
           std::ranges::count_if(claims, [](const Claim& claim) { return indirectOnly.contains(claim.name()); }) >= 4;
}

void Declarations::warnOfIgnored(const Citation& line) {
    warnings.append(Message::tr("%1 is not a requirement, and was ignored: %2")
                        .arg(line.place())
                        .arg(maskSecrets(line.text).left(120)));
}

void Declarations::setTrust(Trust trust, bool installs) {
    for (Claim& claim : claims) {
        claim.trust = std::min(claim.trust, trust);
        claim.installs = claim.installs && installs;
    }
}

QList<Citation> continuedLines(const QString& file, const QString& text) {
    QList<Citation> lines;
    bool continues = false;
    qint64 number = 0;
    for (const QStringView piece : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QStringView line = piece.trimmed();
        if (continues && line.startsWith('#')) {
            continue;
        }
        if (!continues) {
            lines.append({file, number});
        }
        // In GBK, the second byte of a letter can be that of a backslash.
        continues = line.endsWith('\\') && !line.startsWith('#') && !line.endsWith(u"\ufffd\\");
        lines.last().text += continues ? line.chopped(1).toString() + ' ' : line.toString();
    }
    return lines;
}

QString indexName(const QString& written) {
    static const QMap<QString, QString> others{{"cudatoolkit", "cuda"},  {"cuda-toolkit", "cuda"},
                                               {"pytorch-cuda", "cuda"}, {"python3", "python"},
                                               {"pytorch-gpu", "torch"}, {"pytorch-cpu", "torch"}};
    const QString name = normalisedName(written);
    const Library* library = Libraries::builtIn().library(name);
    return others.value(name, library != nullptr && library->aliases.contains(name) ? library->name : name);
}

void readOrWarn(const Citation& line, bool isConda, Declarations& into) {
    if (!readRequirementLine(line, isConda, into)) {
        into.warnOfIgnored(line);
    }
}

Message brokenFile(const QString& file, qint64 line, std::string_view why) {
    return Message::tr("%1 has a syntax error at line %2 (%3), so it may have been misread.")
        .arg(file)
        .arg(line)
        .arg(QString::fromUtf8(why));
}

} // namespace rw
