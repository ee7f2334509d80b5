#include "core/project/fetch/git_address.h"

#include <QRegularExpression>

namespace rw {

std::optional<GitAddress> GitAddress::parse(const QString& text) {
    static const QRegularExpression ssh(
        R"(\A(?|ssh://git@([\w.-]+)(?::\d+)?[:/]|git@([\w.-]+)[:/]|git://(github\.com)/))");
    static const QRegularExpression form(
        R"(\A((?:(?:https?|git)://[^/\s]+|file://)/[^@#?\n]+?)/?)"
        R"((?:(?:/-)?/(?:tree|blob|commit)/([^#?\n]+?)/?|/pull/(\d+)(?:/\w*)?|@([^#?\s]+))?([#?].*)?\z)");
    static const QRegularExpression inside(R"([#&]subdirectory=(?!/|[^&]*\.\.)([^&]+))");
    QString address = text.trimmed();
    address = address.startsWith("git+") ? address.mid(4) : address;
    const auto match = form.match(address.replace(ssh, R"(https://\1/)"));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString browsed = QString::fromUtf8(QByteArray::fromPercentEncoding(match.captured(2).toUtf8()));
    return GitAddress{match.captured(1),
                      match.hasCaptured(3) ? "refs/pull/" + match.captured(3) + "/head" : browsed + match.captured(4),
                      inside.match(match.captured(5)).captured(1)};
}

QString GitAddress::name() const {
    const QString last = url.section('/', -1);
    return last.endsWith(".git") ? last.chopped(4) : last;
}

QString GitAddress::forPip() const {
    return (url.startsWith("git+") ? "" : "git+") + url + (revision.isEmpty() ? "" : '@' + revision) +
           (subdirectory.isEmpty() ? "" : "#subdirectory=" + subdirectory);
}

} // namespace rw
