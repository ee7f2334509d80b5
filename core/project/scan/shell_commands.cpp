// Install commands, wherever they stand: in scripts, Dockerfiles, notebooks and READMEs. They are parsed, never run.

#include "core/base/text.h"
#include "core/project/scan/declarations.h"

#include <QDir>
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
                                       "--python",
                                       "--progress-bar",
                                       "--root-user-action",
                                       "--use-deprecated",
                                       "--use-feature",
                                       "--retries",
                                       "--exists-action",
                                       "--src",
                                       "--cert",
                                       "--log",
                                       "--platform",
                                       "--python-version",
                                       "--index-strategy",
                                       "--solver"};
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

void CommandReader::followGit(const QString& command) {
    static const Regex clone(R"(\bgit clone (.*))");
    static const Regex branch(R"((?:\A| )(?:-b|--branch)[ =](\S+))");
    static const Regex optionWithValue(R"((?:\A| )(?:--depth|-j|--jobs|-c)[ =]\S+|(?:\A| )-\S+)");
    static const Regex checkout(
        R"(\bgit (?:checkout|reset --hard|switch) (?:-[bB] \S+ |-\S+ )*(?:tags/|origin/)?(\w[\w./-]*))");
    if (const auto match = clone.match(command); match.hasMatch()) {
        const QStringList words =
            match.captured(1).remove(branch).remove(optionWithValue).split(' ', Qt::SkipEmptyParts);
        if (auto address = GitAddress::parse(words.value(0))) {
            address->revision = branch.match(match.captured(1)).captured(1);
            m_clones[QDir::cleanPath(words.value(1, address->name())).section('/', -1)] = *address;
        }
    } else if (const auto moved = checkout.match(command);
               moved.hasMatch() && m_clones.contains(m_entered.section('/', -1))) {
        m_clones[m_entered.section('/', -1)].revision = moved.captured(1);
    }
}

void CommandReader::place(LocalInstall& local, const QString& enteredInLine) const {
    const QString written = local.folders.first();
    if (written.startsWith("file:")) {
        return;
    }
    // A README may mean it from where the last command left off, or from the start.
    local.folders = {QDir::cleanPath(m_entered + '/' + written), QDir::cleanPath(enteredInLine + written)};
    const QStringList parts = local.folders.first().split('/');
    for (qsizetype at = 0; at < parts.size(); ++at) {
        if (m_clones.contains(parts[at])) {
            GitAddress address = m_clones[parts[at]];
            address.subdirectory = parts.mid(at + 1).join('/');
            local.cloned = address.forPip();
        }
    }
}

bool CommandReader::read(const Citation& line, Declarations& into) {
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
            said.localInstalls.append({line, {"./" + own.captured(1)}});
            found = true;
        } else if (const auto change = changeFolder.match(command); change.hasMatch()) {
            folder += change.captured(1) + '/';
            m_entered =
                QDir::cleanPath((change.captured(1).startsWith('/') ? "." : m_entered) + '/' + change.captured(1))
                    .right(400);
        } else {
            followGit(command);
        }
        for (LocalInstall& local : said.localInstalls) {
            place(local, folder);
        }
        into += said;
    }
    return found;
}

Declarations readShellScript(const QString& file, const QString& text) {
    static const Regex opens(R"(\A(case|if) )");
    static const Regex closes(R"((\A|; *)(esac|fi)\b)");
    Declarations found;
    CommandReader commands;
    qint64 depth = 0;
    QMap<QString, QList<qsizetype>> inBranches; // Places in `found.claims`, by package.
    for (const Citation& line : continuedLines(file, text)) {
        if (line.text.startsWith('#') || line.text.startsWith("echo ")) {
            continue;
        }
        depth += line.text.contains(opens) ? 1 : 0;
        const qsizetype before = found.claims.size();
        commands.read(line.text.startsWith("WORKDIR ") ? Citation{file, line.line, "cd " + line.text.mid(8)} : line,
                      found);
        for (qsizetype at = before; depth > 0 && at < found.claims.size(); ++at) {
            inBranches[found.claims[at].name()].append(at);
        }
        depth -= depth > 0 && line.text.contains(closes) ? 1 : 0;
    }
    // Nothing tells which branch the authors took, so where branches disagree, the date decides.
    for (const QList<qsizetype>& places : std::as_const(inBranches)) {
        const Specifier first = found.claims[places.first()].requirement.specifier;
        if (std::ranges::any_of(
                places, [&](qsizetype at) { return !found.claims[at].requirement.specifier.overlaps(first); })) {
            for (const qsizetype at : places) {
                found.claims[at].requirement.specifier = {};
            }
        }
    }
    found.setTrust(Trust::Script, true);
    return found;
}

Declarations readDockerfile(const QString& file, const QString& text) {
    static const Regex from(R"(\AFROM +(?:--\S+ +)?([^\s:]+):(\S+))", Regex::CaseInsensitiveOption);
    static const Regex variable(R"re(^(?:ARG|ENV) +(\w+)[= ]"?([\w.+-]+)"? *$)re", Regex::MultilineOption);
    static const Regex use(R"(\$(?|\{(\w+)\}|(\w+)))");
    QMap<QString, QString> values;
    for (const auto& match : variable.globalMatch(text)) {
        values.insert(match.captured(1), values.value(match.captured(1), match.captured(2).left(40)));
    }
    const QString expanded = withValues(text, use, values);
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
