#include "core/run/data_sources.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/scan/any_case.h"
#include "core/project/scan/file_tree.h"
#include "core/project/scan/project_text.h"

#include <QFileInfo>

namespace rw {

namespace {

/// The words of a path that may name a data set, such as "lcqmc" in "glue/lcqmc/train.txt".
QStringList namesInPath(const QString& path) {
    static const QRegularExpression word(R"(\p{L}[\p{L}\d]{2,})");
    static const QRegularExpression ordinary(
        R"(\A(?:data|datasets?|path|home|txt|csv|json|npy|npz|pkl|jpg|png|raw|processed|https?|www|com|org)\z)");
    QStringList names;
    for (const auto& match : word.globalMatch(path.toLower())) {
        if (!match.captured().contains(ordinary)) {
            names.append(match.captured());
        }
    }
    names.removeDuplicates();
    return names;
}

/// How well line `at` says where to get `path`, which has those `names` in it. Zero or less if it does not.
int meritAsSource(const QStringList& lines, qsizetype at, const QString& heading, const QString& path,
                  const QStringList& names) {
    static const QRegularExpression isWeights = anyCase(R"(\.(?:pth|pt|ckpt|safetensors)\b|checkpoint|pretrain)");
    static const QRegularExpression source =
        anyCase(R"(https?://|ftp://|www\.|\S*(?:download|get_|fetch|prepare|preprocess)\S*\.(?:sh|py)\b)");
    static const QRegularExpression storage = anyCase(
        R"(drive\.google|pan\.baidu|dropbox|onedrive|1drv|zenodo|kaggle|cloud\.|\.(?:zip|tar|tgz|gz|rar|7z)\b)");
    static const QRegularExpression data = anyCase(R"(\bdata|corpus|数据|语料)");
    static const QRegularExpression download = anyCase(R"(download|obtain|wget|curl|下载|获取)");
    static const QRegularExpression weights =
        anyCase(R"(pre-?trained|checkpoint|weights|\.(?:pth|pt|ckpt)\b|预训练|权重)");
    static const QRegularExpression unrelated =
        anyCase(R"(shields\.io|arxiv\.org|\.(?:png|jpg|gif|svg)\b|pip install|git clone)");
    const bool wantsWeights = path.contains(isWeights);
    const QString fileName = path.isEmpty() ? "\n" : path.section('/', -1);
    const QString& line = lines[at];
    const QString around = heading + ' ' + lines.mid(std::max<qsizetype>(0, at - 2), 4).join(' ');
    const auto count = [&](const QString& text) {
        return static_cast<int>(std::ranges::count_if(
            names, [&](const QString& name) { return text.contains(name, Qt::CaseInsensitive); }));
    };
    const QRegularExpression& wanted = wantsWeights ? weights : data;
    const int topic = (line.contains('/' + fileName) ? 4 : 0) + (line.contains(wanted) ? 3 : 0) +
                      (around.contains(wanted) ? 2 : 0) + 2 * std::min(count(line), 2) + std::min(count(around), 2);
    const int asSource =
        (line.contains(source) ? 4 : 0) + (line.contains(storage) ? 2 : 0) + (line.contains(download) ? 2 : 0);
    const int against = (!wantsWeights && line.contains(weights) ? 4 : 0) + (line.contains(unrelated) ? 5 : 0);
    // The less a line looks like a download, the more it must be about the data. Without a link, only a line that is
    // plainly about it will do.
    const bool isWorthQuoting =
        asSource > 0 ? topic > (asSource > 4 ? 1 : 2) : line.contains(wanted) && around.contains(download);
    return isWorthQuoting ? topic + asSource - against : 0;
}

} // namespace

QList<Citation> whereToGet(const QString& path, const QString& project, Operation* operation) {
    constexpr qsizetype mostLines = 6;
    static const QRegularExpression isDownloader = anyCase(R"((?:download|get_data|fetch)[^/]*\.(?:sh|py)\z)");
    static const QRegularExpression accessCode = anyCase(R"(提取码|密码|访问码|(?:code|pwd|password|key) *[:：])");
    const QStringList names = namesInPath(path);
    QList<std::pair<int, Citation>> found;
    for (const ProjectFile& file : listProject({.folder = project}, operation).files) {
        if (file.path.contains(isDownloader)) {
            found.append({std::max(meritAsSource({file.path}, 0, {}, path, names), 5), {file.path, 0, file.path}});
        } else if ((file.kind == FileKind::Readme || file.kind == FileKind::Script) &&
                   QFileInfo(project + '/' + file.path).size() < megabyte) {
            const QStringList lines =
                withPlainLineEnds(decodeText(readIfPresent(project + '/' + file.path))).split('\n');
            QString heading;
            for (qsizetype at = 0; at < lines.size(); ++at) {
                heading = lines[at].startsWith('#') ? lines[at] : heading;
                const int merit = meritAsSource(lines, at, heading, path, names);
                // Baidu Netdisk's code often stands below its link.
                const QString next = lines.mid(at + 1, 2).filter(accessCode).value(0);
                const bool takesNext = lines[at].contains("pan.baidu") && !lines[at].contains(accessCode);
                if (merit > 0 && (file.kind == FileKind::Readme || lines[at].contains("://"))) {
                    found.append({merit,
                                  {file.path, at + 1,
                                   (lines[at] + ' ' + (takesNext ? next : QString())).simplified().left(1000)}});
                }
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<int, Citation>::first);
    QList<Citation> evidence;
    for (const auto& [merit, citation] : found.mid(0, mostLines)) {
        if (2 * merit >= found.first().first) {
            evidence.append(citation);
        }
    }
    return evidence;
}

} // namespace rw
