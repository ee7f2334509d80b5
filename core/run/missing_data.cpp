#include "core/run/missing_data.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {

QString lastException(const QString& log) {
    static const QRegularExpression start(R"(^(?:\[rank\d+\]: )?\K[\w.]*(?:Error|Exception|StopIteration|\.error)\b.*)",
                                          QRegularExpression::MultilineOption);
    QString last;
    for (const auto& match : start.globalMatch(log)) {
        // A launcher's own report only says that its child failed.
        if (!match.captured().contains("CalledProcessError") && !match.captured().contains("ChildFailedError")) {
            last = match.captured();
        }
    }
    return last;
}

std::optional<QString> missingPathIn(const QString& log, const QString& folder, const TrainingWatch& watch) {
    static const QRegularExpression notData(R"(/site-packages/|\.(?:py|so[\d.]*|sh)\z|\A/(?:usr|proc|sys|dev|etc)/)");
    static const QRegularExpression pathLike(
        R"([\w~.-]*(?:/[\w.*-]+)+|\b[\w-]+\.(?:ya?ml|json|csv|txt|npy|npz|pkl|mat|h5|pth?)\b)");
    static const Field signs = Field::open(":/trial/missing_data.json");
    // A script may print its complaint and exit, without an exception.
    const QString raised = lastException(log);
    const QString error = raised.isEmpty() ? "Error: " + log.trimmed().section('\n', -1) : raised;
    const auto absolute = [&](const QString& path) {
        return QDir::cleanPath(QDir(watch.crashFolder.isEmpty() ? folder : watch.crashFolder).absoluteFilePath(path));
    };
    const auto shows = [&](const QString& sign) { return error.contains(QRegularExpression(sign)); };
    if (log.right(2000).contains("in _execute_child")) {
        return std::nullopt; // What is missing is a program.
    }
    for (const QString& sign : signs["named"].texts()) {
        if (const auto match = QRegularExpression(sign).match(error); match.hasMatch()) {
            const QString path = absolute(match.captured(1));
            return path.contains(notData) ? std::nullopt : std::optional(path);
        }
    }
    QString searched = watch.emptySearches.value(watch.emptySearches.size() - 1);
    const QString tested = watch.absentPaths.value(watch.absentPaths.size() - 1);
    if (shows(signs["complaint"].text())) {
        const QString named = pathLike.match(error.section(':', 1)).captured();
        return named.isEmpty() ? (searched.isEmpty() ? tested : searched) : absolute(named);
    }
    if (std::ranges::any_of(signs["empty"].texts(), shows)) {
        return searched.isEmpty() ? tested : searched;
    }
    if (!searched.isEmpty() && shows(signs["after_empty_search"].text()) && watch.training().steps == 0) {
        return searched;
    }
    static const QRegularExpression assertsPath(
        R"(assert\b.*(?:exists|is_?file|is_?dir)\(.*\n(?:[ ~^]*\n)?AssertionError)");
    return !tested.isEmpty() && log.contains(assertsPath) ? std::optional(tested) : std::nullopt;
}

} // namespace rw
