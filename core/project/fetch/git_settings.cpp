#include "core/project/fetch/git_settings.h"

#include "core/network/user_settings.h"
#include "core/project/fetch/git_handle.h"

#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

QString gitSetting(const char* name) {
    git::initialise();
    const auto settings = git::make(git_config_free, git_config_open_default);
    git_buf value{};
    const auto release = qScopeGuard([&] { git_buf_dispose(&value); });
    return settings != nullptr && git_config_get_string_buf(&value, settings.get(), name) == 0
               ? QString::fromUtf8(value.ptr)
               : QString();
}

} // namespace

QString askGit(const QStringList& arguments, const QByteArray& input) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("GIT_TERMINAL_PROMPT", "0");
    variables.insert("GIT_ASKPASS", "false");
    variables.insert("GCM_INTERACTIVE", "never");
    QProcess git;
    git.setProcessEnvironment(variables);
    git.setWorkingDirectory("/"); // Away from the settings of whatever repository the user stands in.
    git.start("git", arguments);
    if (!git.waitForStarted()) {
        return {};
    }
    git.write(input);
    git.closeWriteChannel();
    return git.waitForFinished(20'000) && git.exitCode() == 0 ? QString::fromUtf8(git.readAllStandardOutput())
                                                              : QString();
}

std::optional<GitLogin> storedGitLogin(const QString& url) {
    QMap<QString, QByteArray> answer;
    for (const QString& line :
         askGit({"credential", "fill"}, "url=" + QUrl(url).toEncoded(QUrl::RemovePassword) + "\n\n").split('\n')) {
        answer[line.section('=', 0, 0)] = line.section('=', 1).toUtf8();
    }
    return answer.contains("password") ? std::optional(GitLogin{answer["username"], answer["password"]}) : std::nullopt;
}

Proxy proxyForGit(const NetworkSettings& settings, const QString& url) {
    Proxy general = proxyFor(settings, url);
    const QString own = gitSetting("http.proxy");
    if (!general.address.isEmpty() || own.isEmpty() || !settings.proxy.isEmpty() || isExemptFromProxy(settings, url)) {
        return general;
    }
    return {own.contains("://") ? own : "http://" + own, Message::verbatim("git config http.proxy")};
}

void trustUsersCertificates() {
    for (const QString& file :
         {PipSettings::read().certificate, qEnvironmentVariable("GIT_SSL_CAINFO", gitSetting("http.sslCAInfo"))}) {
        if (!file.isEmpty()) {
            git_libgit2_opts(GIT_OPT_SET_SSL_CERT_LOCATIONS, QFile::encodeName(file).constData(), nullptr);
        }
    }
}

QString withVariablesExpanded(QString address) {
    static const QRegularExpression variable(R"(\$\{([A-Z0-9_]+)\})");
    for (const auto& match : variable.globalMatch(QString(address))) {
        address.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(1)), match.captured()));
    }
    return address;
}

} // namespace rw
