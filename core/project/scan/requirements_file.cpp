#include "core/knowledge/libraries.h"
#include "core/project/fetch/git_clone.h"
#include "core/project/scan/declarations.h"

#include <QFileInfo>
#include <QTimeZone>
#include <QUrl>

namespace rw {
namespace {

using Regex = QRegularExpression;

/// pip's form of a version that was written for conda or by hand: "=1.5", " 1.3", "==3.x", "=9.".
QString tidyVersion(QString text, bool isConda) {
    static const Regex comparisons(R"(([\dx*.])\s+(?=[<>!]))");
    static const Regex loose(R"(\A(={0,2})v?(\d+(?:\.\d+)*)(\.?[x*]|\.)?((?:\.[x*])*)(\+?)\z)",
                             Regex::CaseInsensitiveOption);
    static const Regex floorWithWildcard(R"(([<>]=?[\d.]*\d)\.[x*])");
    text = text.replace(comparisons, "\\1,").remove(' ').replace("=>", ">=").replace("≥", ">=").replace("≤", "<=");
    if (const auto match = loose.match(text); match.hasMatch()) {
        const QString number = match.captured(2);
        const bool isSeries =
            !match.captured(3).isEmpty() || (number.count('.') < 2 && (isConda || match.captured(1) != "=="));
        return !match.captured(5).isEmpty() ? ">=" + number : "==" + number + (isSeries ? ".*" : "");
    }
    text.replace(floorWithWildcard, "\\1");
    if (!text.isEmpty() && (text[0].isDigit() || (text[0] == '=' && !text.startsWith("==")))) {
        return "==" + text.mid(text[0] == '=' ? 1 : 0);
    }
    return text == "*" ? QString() : text;
}

void addClaim(const Citation& line, Requirement requirement, bool isConda, Declarations& into) {
    const auto pinned = requirement.specifier.pinned();
    if (pinned && *pinned == Version("0")) { // "sklearn==0.0" is a placeholder's version.
        requirement.specifier = {};
    }
    const Library* library = Libraries::builtIn().library(requirement.name);
    // Conda's "yaml" and "graphviz" are C libraries, and "pyaml" counts its versions differently.
    if (isConda && library != nullptr &&
        (requirement.name == "yaml" ||
         (library->name == requirement.name && library->conda == "python-" + library->name))) {
        return;
    }
    if (QStringList{"pyaml", "yaml", "pil", "bs4"}.contains(requirement.name)) {
        requirement.specifier = {};
    }
    requirement.name = indexName(requirement.name);
    into.claims.append({.requirement = requirement, .where = line, .isCondaName = isConda});
}

/// "py3.7_cuda10.1.243_cudnn7.6.3_0"
void readBuildString(const Citation& line, const QString& build, Declarations& into) {
    static const Regex cuda(R"(cuda(\d+\.\d))");
    static const Regex python(R"(py([23])\.?(\d{1,2})(?!\d))");
    const auto add = [&](const QString& name, const QString& series) {
        if (std::ranges::find(into.claims, name, &Claim::name) == into.claims.end()) {
            into.claims.append({{name, *Specifier::parse("==" + series + ".*")}, Trust::Readme, line});
        }
    };
    if (const auto match = cuda.match(build); match.hasMatch()) {
        add("cuda", match.captured(1));
    }
    if (const auto match = python.match(build); match.hasMatch()) {
        add("python", match.captured(1) + '.' + match.captured(2));
    }
}

bool readNamed(const Citation& line, const QString& text, bool isConda, Declarations& into) {
    // "conda-forge::numpy=1.19.2=py37_0", or a row of "conda list"
    static const Regex withBuild(
        R"(\A(?:[\w/.-]+::)?([\w.-]+)(?:==?| +)(\d[\w.*+]*)(?:=| +)([\w.*+]+)(?: +[\w/-]+)?\z)");
    // "numpy[extra] >= 1.16; python_version < '3.8'", or "numpy (1.16)"
    static const Regex plain(
        R"(\A(?:[\w/.-]+::)?([A-Za-z0-9][\w.-]*) *(\[[\w, .-]*\])?[ :]*\(?([^;()]*?)\)? *(;.+?)?[,;]?\z)");
    const auto built = withBuild.match(text);
    const auto match = built.hasMatch() ? built : plain.match(text);
    if (!match.hasMatch()) {
        return false;
    }
    isConda = built.hasMatch() ? built.captured(3) != "pypi_0" : isConda;
    static const Regex remark(R"(\A;[\p{L}\d .,]*\z)"); // Plain words are a remark, not a marker.
    const QString marker = match.captured(4).remove(remark);
    const QString extras = match.captured(2).replace(",]", "]");
    const auto requirement = Requirement::parse(
        match.captured(1) + (built.hasMatch() ? tidyVersion('=' + match.captured(2), true)
                                              : extras + tidyVersion(match.captured(3), isConda) + marker));
    if (requirement) {
        addClaim(line, *requirement, isConda, into);
    } else if (const auto bare = Requirement::parse(match.captured(1));
               bare && (built.hasMatch() || (isConda && match.captured(3).startsWith('=')))) {
        // C libraries have versions that pip would refuse, such as "1.1.1g".
        addClaim(line, *bare, true, into);
    } else {
        return false;
    }
    readBuildString(line, built.captured(3), into);
    return true;
}

/// "/torch-1.7.1%2Bcu110-cp37-cp37m-linux_x86_64.whl" or "/six-1.15.0.tar.gz"
QRegularExpressionMatch matchBuiltFile(const QString& address) {
    static const Regex distribution(
        R"(/([A-Za-z_][\w.-]*?)-(\d[\w.]*?(?:(?:\+|%2B)\w+)?)(?:-([\w.-]+)\.(?:whl|(conda|tar\.bz2))|\.tar\.gz|\.zip)(?:#.*)?\z)");
    return distribution.match(address);
}

/// A path, which is on the authors' machine unless it turns out to be in the project.
bool readPath(const Citation& line, const QString& name, const QString& path, Declarations& into) {
    static const Regex buildTime(R"(_(1\d{12})/)");
    // A freeze names the folders in which conda's packages were built.
    static const Regex builtForConda(R"(_\d{10,}/work\b|conda-bld|feedstock|/croot/)");
    if (const auto time = buildTime.match(path); time.hasMatch()) {
        into.builtOn = std::max(into.builtOn,
                                QDateTime::fromMSecsSinceEpoch(time.captured(1).toLongLong(), QTimeZone::UTC).date());
    }
    Declarations found;
    const bool isFile = readBuiltFile({line.file, line.line, '/' + path}, found);
    if (!isFile && !readNamed(line, name, false, found)) {
        return false;
    }
    if (!found.claims.isEmpty()) {
        found.claims.first().where = line;
        found.claims.first().ownCopy = path.startsWith("file:") && path.contains(builtForConda) ? QString() : path;
    }
    into += found;
    return true;
}

bool readAddress(const Citation& line, QString name, const QString& address, Declarations& into) {
    static const Regex egg(R"([#&]egg=([\w.-]*?\w)(?:-\d[\w.]*)?(?:[&\[]|\z))");
    static const Regex hostedArchive(R"(/([\w.-]+)/(?:archive|zipball|tarball)/)");

    if (QFileInfo(QUrl(address).toLocalFile()).isDir()) {
        into.localInstalls.append({line, {address}});
        return true;
    }
    if (address.startsWith("file:")) {
        return readPath(line, name, address, into);
    }
    const auto file = matchBuiltFile(address);
    if (file.hasCaptured(4)) { // A line of "conda list --explicit", from any system.
        return readBuiltFile({line.file, line.line, address}, into);
    }
    const auto repository = address.startsWith("git") ? GitAddress::parse(address) : std::nullopt;
    for (const QString& candidate : {egg.match(address).captured(1), repository ? repository->name() : QString(),
                                     hostedArchive.match(address).captured(1), file.captured(1)}) {
        name = name.isEmpty() ? candidate : name;
    }
    auto requirement = Requirement::parse(name + (file.hasMatch() ? "==" + file.captured(2).replace("%2B", "+") : ""));
    if (!requirement || (!repository && !address.startsWith("http"))) {
        return false;
    }
    addClaim(line, *requirement, false, into);
    into.claims.last().address = repository && !address.startsWith("git+") ? "git+" + address : address;
    return true;
}

bool readOption(const Citation& line, const QString& option, const QString& value, Declarations& into) {
    if (option == "-r" || option == "--requirement") {
        into.includes.append(value);
    } else if (option == "-c" || option == "--constraint") {
        into.constraintFiles.append(value);
    } else if (option == "-e" || option == "--editable") {
        const qsizetype before = into.claims.size();
        if (value.startsWith('-') || !readRequirementLine({line.file, line.line, value}, false, into)) {
            return false;
        }
        if (into.claims.size() > before) {
            into.claims[before].isEditable = into.claims[before].address.startsWith("git+");
        }
    } else if (option == "-i" || option.endsWith("index-url") || option == "-f" || option == "--find-links") {
        if (!value.startsWith("http://") && !value.startsWith("https://")) {
            return false;
        }
        into.indexes.append({{value.section(' ', 0, 0), option == "-f" || option == "--find-links"}, line});
    } else {
        return QStringList{"--pre", "--no-binary", "--only-binary", "--prefer-binary", "--trusted-host"}.contains(
            option);
    }
    return true;
}

/// "# tensorflow-gpu >= 1.10 (for a GPU)" is a weak hint.
void readComment(const Citation& line, Declarations& into) {
    static const Regex hint(R"(\A#+ *([\w.-]+ *[<>=~]=? *\d[\w.+]*))");
    Declarations found;
    if (const auto match = hint.match(line.text);
        match.hasMatch() && readNamed(line, match.captured(1), false, found)) {
        found.setTrust(Trust::Comment, false);
        into += found;
    }
}

} // namespace

bool readRequirementLine(const Citation& line, bool isConda, Declarations& into) {
    static const Regex trailing(
        R"((?:\A|\s)#.*|(?<=[\w*])#(?!egg|sub|sha|md5).*|\s--(?:hash|install-option|global-option)[= ].*)");
    static const Regex invisible(R"([\x{200b}-\x{200f}\x{feff}])");
    static const Regex bullet(R"(\A[-*•] +)");
    static const Regex quoted(R"(\A["'`](.*)["'`],?\z)");
    static const Regex option(R"(\A(-[a-zA-Z]|--[a-z-]+)[ =]*(.*)\z)");
    static const Regex address(
        R"(\A(?:([\w.-]+)(?:\[[\w, ]*\])? *@ *)?((?:[a-z+]+://|git\+git@)\S+?)(?: *; *(.*))?\z)");
    static const Regex folder(R"(\A(\.|\.{1,2}/[\w./-]*|[\w-]+/[\w./-]*)(?:\[[\w, ]*\])?\z)");
    const QString text = line.text.normalized(QString::NormalizationForm_KC)
                             .remove(invisible)
                             .remove(trailing)
                             .simplified()
                             .remove(bullet)
                             .replace(quoted, "\\1");
    if (text.isEmpty()) {
        return true;
    }
    if (text.size() > 2000) {
        return false;
    }
    if (const auto match = option.match(text); match.hasMatch()) {
        return readOption(line, match.captured(1), match.captured(2), into);
    }
    if (const auto match = address.match(text); match.hasMatch()) {
        static const Regex hash(R"(\s--hash[= ]sha256:([0-9a-f]{64}))");
        // Of several hashes, any may be this file's.
        const QString declared = line.text.count(hash) == 1 ? hash.match(line.text).captured(1) : QString();
        const qsizetype before = into.claims.size();
        const bool isRead =
            readAddress(line, match.captured(1), Addition{.source = match.captured(2)}.sourceWithHash(declared), into);
        if (const auto marked = Requirement::parse("a;" + match.captured(3)); marked && into.claims.size() > before) {
            into.claims[before].requirement.marker = marked->marker;
        }
        return isRead;
    }
    if (matchBuiltFile('/' + text).hasMatch()) {
        return readPath(line, {}, text, into);
    }
    if (const auto match = folder.match(text); match.hasMatch()) {
        into.localInstalls.append({line, {match.captured(1)}});
        return true;
    }
    return !text.endsWith(".txt") && readNamed(line, text, isConda, into);
}

bool readBuiltFile(const Citation& line, Declarations& into) {
    const auto file = matchBuiltFile(line.text);
    const QString version = file.captured(2).replace("%2B", "+");
    if (file.hasCaptured(4)) {
        return file.captured(1).startsWith('_') ||
               readNamed(line, file.captured(1) + '=' + version + '=' + file.captured(3).replace('-', '_'), true, into);
    }
    return file.hasMatch() && readNamed(line, file.captured(1) + "==" + version, false, into);
}

Declarations readRequirementsFile(const QString& file, const QString& text) {
    static const Regex yaml(R"(^dependencies *:)", Regex::MultilineOption);
    static const Regex tableHeader(R"(\A(Package +Version.*|[-= ]+|@EXPLICIT)\z)");
    static const Regex editableRow(R"(\A(\S+ +\d\S*) +(/|[A-Z]:\\).*)");
    if (text.contains(yaml)) {
        return readCondaFile(file, text);
    }
    Declarations found;
    for (Citation line : continuedLines(file, text)) {
        line.text.replace(editableRow, "\\1");
        if (line.text.startsWith('#')) {
            readComment(line, found);
        } else if (!line.text.contains(tableHeader) && !readRequirementLine(line, false, found) &&
                   !CommandReader().read(line, found)) {
            found.warnOfIgnored(line);
        }
    }
    return found;
}

} // namespace rw
