#include "core/patch/conversion.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/patch/staged_source.h"
#include "core/project/scan/file_tree.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace rw {
namespace {

QList<FileEdit> stageSources(const QString& root, const QString& staged, Operation* operation) {
    QList<FileEdit> sources;
    for (const ProjectFile& file : listProject({.folder = root}, operation).files) {
        const QFileInfo place(root + '/' + file.path);
        if (file.kind != FileKind::Python || place.isSymLink()) {
            continue;
        }
        if (const QByteArray bytes = readIfPresent(place.filePath()); bytes.contains("tensorflow")) {
            writeFile(staged + '/' + file.path, stagedSource(bytes).toUtf8());
            sources.append({root, file.path, bytes});
        }
    }
    return sources;
}

/// The converter renames, but leaves eager execution on, under which sessions and placeholders fail.
QString withGraphMode(QString source) {
    static const QRegularExpression import(R"(^([ \t]*)import tensorflow(?:\.compat\.v1)? as tf\b.*$)",
                                           QRegularExpression::MultilineOption);
    const auto match = import.match(source);
    if (match.hasMatch() && !source.contains("disable_v2_behavior")) {
        source.insert(match.capturedEnd(), '\n' + match.captured(1) + "tf.compat.v1.disable_v2_behavior()");
    }
    return source;
}

QStringList errorsIn(const QString& report, const QString& staged) {
    static const QRegularExpression error(R"(^\S.*:\d+:\d+: ERROR: .*$|^ERROR: Failed to parse.*$)",
                                          QRegularExpression::MultilineOption);
    QStringList errors;
    for (const auto& match : error.globalMatch(report)) {
        errors.append(match.captured().remove(staged + '/'));
    }
    errors.removeDuplicates();
    return errors;
}

} // namespace

QCoro::Task<ChangeSet> previewConversion(Command converter, QString root, Operation* operation) {
    const QTemporaryDir scratch;
    const QString staged = scratch.filePath("in");
    const auto stage = [&] { return stageSources(root, staged, operation); };
    const QList<FileEdit> sources = co_await inBackground(stage);
    if (sources.isEmpty()) {
        throw badInput(Message::tr("No Python file in %1 uses TensorFlow.").arg(root));
    }

    Command command = converter;
    command.words += QStringList(
        {"--intree", staged, "--outtree", scratch.filePath("out"), "--reportfile", scratch.filePath("report.txt")});
    command.environment.insert("PYTHONUTF8", "1");
    command.timeLimit = std::chrono::minutes(20);
    co_await requireSuccess(command, Message::tr("%1 failed, and nothing was changed.").arg(converter.words.first()),
                            operation);

    ChangeSet conversion{.kind = ChangeKind::Conversion,
                         .leftToDo =
                             errorsIn(QString::fromUtf8(readIfPresent(scratch.filePath("report.txt"))), staged)};
    for (FileEdit edit : sources) {
        const QByteArray converted = readIfPresent(scratch.filePath("out/" + edit.path));
        if (converted.isEmpty()) {
            continue;
        }
        edit.after = unstagedSource(withGraphMode(QString::fromUtf8(converted)), edit.before);
        if (edit.after != edit.before) {
            conversion.edits.append(edit);
        }
    }
    co_return conversion;
}

} // namespace rw
