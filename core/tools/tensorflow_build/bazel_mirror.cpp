#include "core/tools/tensorflow_build/bazel_mirror.h"

#include "core/base/files.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>

namespace rw {
namespace {

const QRegularExpression& quotedAddress() {
    static const QRegularExpression pattern(R"((?<=["'])https?://[^"'\s]+)");
    return pattern;
}

QStringList workspaceFiles(const QString& source) {
    using Flag = QDirListing::IteratorFlag;
    QStringList paths;
    for (const auto& entry : QDirListing(source, {"WORKSPACE*", "*.bzl"}, Flag::Recursive | Flag::FilesOnly)) {
        paths.append(QDir(source).relativeFilePath(entry.filePath()));
    }
    paths.sort();
    return paths;
}

} // namespace

bool hasDownloaderConfig(const Version& bazel) {
    // It came with 3.7, but 4.2 is the oldest that was seen to follow a rule to another scheme.
    return bazel >= Version("4.2");
}

QList<RewriteRule> prefixRules(const NetworkSettings& settings) {
    const auto asFolder = [](const QString& url) {
        return url.endsWith('/') ? url : (url.endsWith(".git") ? url.chopped(4) : url) + '/';
    };
    QList<RewriteRule> rules;
    for (const RewriteRule& rule : settings.gitRules) {
        if (rule.from.startsWith("http") && rule.to.startsWith("http")) {
            rules.append({asFolder(rule.from), asFolder(rule.to)});
        }
    }
    std::ranges::stable_sort(rules, std::greater(), [](const RewriteRule& rule) { return rule.from.size(); });
    return rules;
}

QStringList downloaderConfig(const NetworkSettings& settings, bool loopbackOnly) {
    QStringList lines;
    QStringList origins;
    for (const RewriteRule& rule : prefixRules(settings)) {
        // Bazel matches without the scheme. \Q and \E quote in Java's patterns.
        const QString prefix = R"(\Q)" + rule.from.section("://", 1) + R"(\E)";
        lines.append("rewrite " + prefix + "(.*) " + QString(rule.to).replace('$', R"(\$)") + "$1");
        origins.append("rewrite (" + prefix + ".*) $1");
    }
    origins.removeDuplicates();
    lines += origins;
    if (loopbackOnly) {
        lines += {"allow localhost", "allow 127.0.0.1", "block *"};
    }
    return lines;
}

QList<FileEdit> mirrorEdits(const QString& source, const NetworkSettings& settings) {
    const NetworkSettings forArchives{.gitRules = prefixRules(settings)};
    QList<FileEdit> edits;
    for (const QString& path : workspaceFiles(source)) {
        const QByteArray before = readFile(source + '/' + path);
        // Latin-1 keeps every byte, and makes offsets those of the file.
        const QString text = QString::fromLatin1(before);
        QByteArray after;
        qsizetype copied = 0;
        for (const auto& match : quotedAddress().globalMatch(text)) {
            if (const QString mirrored = forArchives.rewritten(match.captured()); mirrored != match.captured()) {
                after += before.mid(copied, match.capturedStart() - copied) + mirrored.toUtf8();
                copied = match.capturedEnd();
            }
        }
        if (copied > 0) {
            edits.append({source, path, before, after + before.mid(copied)});
        }
    }
    return edits;
}

QStringList workspaceAddresses(const QString& source) {
    QStringList addresses;
    for (const QString& path : workspaceFiles(source)) {
        for (const auto& match : quotedAddress().globalMatch(QString::fromUtf8(readFile(source + '/' + path)))) {
            addresses.append(match.captured());
        }
    }
    return addresses;
}

} // namespace rw
