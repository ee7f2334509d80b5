// Install commands, wherever they stand: in scripts, Dockerfiles, notebooks and READMEs. They are parsed, never run.

#include "core/project/scan/declarations.h"

#include <QHash>
#include <QRegularExpression>

namespace rw {
namespace {

using Regex = QRegularExpression;

QStringList wordsOf(QString arguments) {
    static const Regex spacedComparison(R"( *(==|>=|<=|~=) *)");
    static const Regex redirection(R"( \d?>.*)");
    static const Regex word(R"re("([^"]*)"|'([^']*)'|(\S+))re");
    QStringList words;
    for (const auto& match : word.globalMatch(arguments.replace(spacedComparison, "\\1").remove(redirection))) {
        words.append(match.captured(1) + match.captured(2) + match.captured(3));
    }
    return words;
}

void readArguments(const Citation& line, const QStringList& words, bool isConda, Declarations& into) {
    static const QStringList takeValue{"-n",
                                       "--name",
                                       "-c",
                                       "--channel",
                                       "-p",
                                       "--prefix",
                                       "-t",
                                       "--target",
                                       "--file",
                                       "--trusted-host",
                                       "--no-binary",
                                       "--only-binary",
                                       "--proxy",
                                       "--timeout",
                                       "--default-timeout",
                                       "--clone",
                                       "--upgrade-strategy",
                                       "--global-option",
                                       "--install-option",
                                       "--config-settings",
                                       "--cache-dir",
                                       "--root",
                                       "--python"};
    static const QStringList passedOn{"-r", "--requirement", "-i", "--index-url", "--extra-index-url",
                                      "-f", "--find-links"};
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString& word = words[at];
        Declarations found;
        if (takeValue.contains(word) || (isConda && word == "-f")) {
            ++at;
        } else if (passedOn.contains(word)) {
            readRequirementLine({line.file, line.line, word + ' ' + words.value(++at)}, false, found);
        } else if (!word.contains('$') && (!word.startsWith('-') || word.contains("=http")) &&
                   !readRequirementLine({line.file, line.line, word}, isConda, found) && !word.contains('/')) {
            return; // The command has run into prose.
        }
        for (Claim& claim : found.claims) {
            claim.where = line;
        }
        into += found;
    }
}

void addImageClaim(const Citation& line, const QString& text, Declarations& into) {
    const qsizetype before = into.claims.size();
    readRequirementLine({line.file, line.line, text}, true, into);
    for (qsizetype at = before; at < into.claims.size(); ++at) {
        into.claims[at].where = line;
        into.claims[at].isCondaName = false;
    }
}

/// "tensorflow/tensorflow:1.10.0-gpu-py3"
void readImage(const Citation& line, const QString& image, const QString& tag, Declarations& into) {
    static const Regex leadingVersion(R"(\A\d+(\.\d+)*)");
    static const Regex cuda(R"(cuda(\d+\.\d))");
    const QString version = leadingVersion.match(tag).captured();
    const QString name = image.section('/', -1);
    if (const auto match = cuda.match(tag); match.hasMatch()) {
        addImageClaim(line, "cuda=" + match.captured(1), into);
    }
    // NVIDIA numbers its images by month, not by the framework inside.
    if (version.isEmpty() || (image.startsWith("nvcr.io") && name != "cuda") ||
        !QStringList{"tensorflow", "pytorch", "python", "cuda"}.contains(name)) {
        return;
    }
    addImageClaim(line, name + '=' + version, into);
    if (name == "tensorflow" && Version(version) < Version("2.2")) {
        addImageClaim(line, tag.contains("py3") ? "python=3" : "python=2.7", into);
    }
}

} // namespace

bool readCommandLine(const Citation& line, Declarations& into) {
    static const Regex separators(R"(&&|\|\||[;|`]|\s#.*)");
    static const Regex install(
        R"((?:\A|[\s!%$>/])(?:(pip[\d.]*|pipenv|mim)(?: -\S+)* install|(conda|mamba|micromamba) (?:install|create)) (.*))");
    static const Regex setup(R"(python[\d.]* +((?:[\w.-]+/)*)setup\.py +(?:build\S* +)?(?:install|develop|build_ext))");
    static const Regex changeFolder(R"((?:\A|[\s!%$>])cd +([\w./-]+))");
    static const Regex backend(R"(KERAS_BACKEND[ ="']+(theano|tensorflow)|"backend" *: *"(theano|tensorflow)\")");
    static const Regex quotedMarker(R"(;[^"']*(python_version|platform)[^"]*(?="))");
    if (const auto match = backend.match(line.text); match.hasMatch()) {
        into.variables["KERAS_BACKEND"] = match.captured(1) + match.captured(2);
    }
    bool found = false;
    QString folder;
    const QString text =
        line.text.left(20'000).normalized(QString::NormalizationForm_KC).simplified().remove(quotedMarker);
    for (const QString& command : text.split(separators)) {
        Declarations said;
        if (const auto match = install.match(command); match.hasMatch()) {
            readArguments(line, wordsOf(match.captured(3)), match.hasCaptured(2), said);
            found = true;
        } else if (const auto own = setup.match(command); own.hasMatch()) {
            said.localInstalls.append({line.file, line.line, "./" + own.captured(1)});
            found = true;
        } else if (const auto change = changeFolder.match(command); change.hasMatch()) {
            folder += change.captured(1) + '/';
        }
        for (Citation& local : said.localInstalls) {
            if (!local.text.startsWith("file:")) {
                local.text.prepend(folder);
            }
        }
        into += said;
    }
    return found;
}

Declarations readShellScript(const QString& file, const QString& text) {
    Declarations found;
    for (const Citation& line : continuedLines(file, text)) {
        if (!line.text.startsWith('#') && !line.text.startsWith("echo ")) {
            readCommandLine(line, found);
        }
    }
    found.setTrust(Trust::Script, true);
    return found;
}

Declarations readDockerfile(const QString& file, const QString& text) {
    static const Regex from(R"(\AFROM +(?:--\S+ +)?([^\s:]+):(\S+))", Regex::CaseInsensitiveOption);
    static const Regex variable(R"re(^(?:ARG|ENV) +(\w+)[= ]"?([\w.+-]+)"? *$)re", Regex::MultilineOption);
    static const Regex use(R"(\$(?|\{(\w+)\}|(\w+)))");
    QHash<QString, QString> values;
    for (const auto& match : variable.globalMatch(text)) {
        values.tryInsert(match.captured(1), match.captured(2).left(40));
    }
    QString expanded;
    qsizetype done = 0;
    for (const auto& match : use.globalMatch(text)) {
        expanded += text.mid(done, match.capturedStart() - done) + values.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    expanded += text.mid(done);
    Declarations found;
    for (const Citation& line : continuedLines(file, expanded)) {
        if (const auto match = from.match(line.text); match.hasMatch()) {
            readImage(line, match.captured(1), match.captured(2), found);
        }
    }
    found += readShellScript(file, expanded);
    found.setTrust(Trust::Script, true);
    return found;
}

} // namespace rw
