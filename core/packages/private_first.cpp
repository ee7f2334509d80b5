#include "core/packages/private_first.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/knowledge/libraries.h"
#include "core/network/private_index.h"

#include <QRegularExpression>

#include <sstream>
// Must match structured_files.cpp, or toml++'s inline functions would differ between the two files.
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

namespace rw {
namespace {

/// The versions of the files of `package` that a page, in HTML or JSON, links to.
QList<Version> versionsListed(const QByteArray& page, const QString& package) {
    const QRegularExpression file(R"((?<=[/"'>]))" + QString(package).replace('-', "[-_.]+") +
                                      R"(-(\d[^-/"'<>]*?)(?:-|\.tar|\.zip|\.tgz))",
                                  QRegularExpression::CaseInsensitiveOption);
    QList<Version> versions;
    for (const auto& match : file.globalMatch(QString::fromUtf8(QByteArray::fromPercentEncoding(page)))) {
        versions.append(Version(match.captured(1)));
    }
    return versions;
}

} // namespace

QList<ProjectIndex> privateIndexes(const Spec& spec) {
    QList<ProjectIndex> indexes = spec.packages.projectIndexes;
    indexes.removeIf([](const ProjectIndex& index) { return !isPrivateIndex(index.address); });
    return indexes;
}

QByteArray withPrivateIndexesFirst(const QByteArray& settings, const Spec& spec, const QString& userIndexes) {
    toml::array indexes;
    for (const ProjectIndex& index : privateIndexes(spec)) {
        indexes.push_back(
            toml::table{{"url", index.address.toStdString()}, {"format", index.isPage ? "flat" : "simple"}});
    }
    if (indexes.empty()) {
        return settings;
    }
    static const QRegularExpression entry(R"((?:([\w.-]+)=)?(\S+))");
    for (const auto& match : entry.globalMatch(userIndexes)) {
        toml::table index{{"url", match.captured(2).toStdString()}};
        if (match.hasCaptured(1)) {
            index.insert("name", match.captured(1).toStdString());
        }
        indexes.push_back(index);
    }
    try {
        toml::table all = toml::parse(settings.toStdString());
        if (const toml::array* own = all["index"].as_array()) {
            own->for_each([&](const toml::table& index) { indexes.push_back(index); });
        }
        all.insert_or_assign("index", indexes);
        std::ostringstream text;
        text << all;
        return QByteArray::fromStdString(text.str());
    } catch (const toml::parse_error& error) {
        throw badInput(Message::tr("Cannot read %1: %2").arg(QString("uv.toml")).arg(QString::fromUtf8(error.what())));
    }
}

bool mixesIndexes(const Spec& spec) {
    return !spec.framework.index.isEmpty() ||
           std::ranges::any_of(spec.packages.projectIndexes, [](const ProjectIndex& index) {
               return !index.isPage && !isPrivateIndex(index.address);
           });
}

QCoro::Task<> requirePrivateVersions(Spec spec, Lock lock, Operation* operation) {
    if (!spec.usesUv() || !mixesIndexes(spec)) {
        co_return;
    }
    const QList<ProjectIndex> indexes = privateIndexes(spec);
    for (const PipPackage& package : std::as_const(lock.pip)) {
        // PyPI cannot hold a version such as 1.7.1+cu110, and the packages in our tables are known to be public.
        if (!package.version.local().isEmpty() || Libraries::builtIn().library(package.name) != nullptr) {
            continue;
        }
        for (const ProjectIndex& index : indexes) {
            const QString below = index.isPage ? QString() : package.name;
            const Sample page = co_await fetchIndexPage(index.address, below, 64 * megabyte, operation);
            // No answer does not mean that it lacks the name. A login may be one that only uv knows.
            if (page.status == Status::Bad && !QList{401, 403, 404}.contains(page.httpStatus)) {
                throw Failure(Message::tr("%1: %2").arg(maskSecrets(index.address)).arg(page.problem));
            }
            const QList<Version> versions = versionsListed(page.body, package.name);
            if (versions.contains(package.version)) {
                break;
            }
            if (!versions.isEmpty()) {
                throw Failure(
                    Message::tr(
                        "%1 has %2, but in no version that fits. The public index's may be a stranger's, so it is not used.")
                        .arg(maskSecrets(index.address))
                        .arg(package.name));
            }
        }
    }
}

} // namespace rw
