#include "core/base/wsl.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace rw {
namespace {

QString automountRoot(const QString& root) {
    const QSettings settings(root + "/etc/wsl.conf", QSettings::IniFormat);
    return settings.value("automount/root", "/mnt").toString().section('#', 0, 0).trimmed();
}

/// Explorer's "Copy as path" adds quotes, and its Properties dialog an invisible direction mark.
QString withoutWindowsWrapping(QString text) {
    static const QRegularExpression marks(R"([\x{202a}\x{202c}])");
    static const QRegularExpression quoted(R"(\A["'\x{201c}](.*)["'\x{201d}]\z)");
    return text.remove(marks).trimmed().replace(quoted, R"(\1)");
}

QString pathOnDrive(const Wsl& wsl, QChar letter, const QString& rest) {
    const QString mountPoint = wsl.drives().value(letter.toLower());
    if (mountPoint.isEmpty()) {
        throw badInput(Message::tr("The Windows drive %1: is not mounted in WSL. Copy the files to another drive, or "
                                   "run: sudo mkdir -p %2 && sudo mount -t drvfs %1: %2")
                           .arg(QString(letter.toUpper()))
                           .arg(QDir::cleanPath(automountRoot(wsl.root) + '/' + letter.toLower())));
    }
    return QDir::cleanPath(mountPoint + '/' + rest);
}

} // namespace

int Wsl::version() const {
    const QByteArray kernel = readIfPresent(root + "/proc/sys/kernel/osrelease");
    if (kernel.contains("microsoft") || kernel.contains("WSL2")) {
        return 2;
    }
    if (kernel.contains("-Microsoft")) {
        return 1;
    }
    // A custom kernel, which only WSL 2 can have, may be called anything.
    const bool hasInterop = !QDir(root + "/proc/sys/fs/binfmt_misc").entryList({"WSLInterop*"}).isEmpty();
    return hasInterop || QFileInfo::exists(root + "/run/WSL") ? 2 : 0;
}

QMap<QChar, QString> Wsl::drives() const {
    static const QRegularExpression mount(R"(^(\S+) (\S+) (?:9p|drvfs|virtiofs) (\S+))",
                                          QRegularExpression::MultilineOption);
    // Only whole drives: Docker Desktop, for one, mounts a folder of C: as well.
    static const QRegularExpression wholeDrive(R"((?:^|path=)([A-Za-z]):(?:\\134|\\)?(?:[ ;,]|$))");
    QMap<QChar, QString> found;
    for (const auto& line : mount.globalMatch(QString::fromUtf8(readIfPresent(root + "/proc/mounts")))) {
        if (const auto letter = wholeDrive.match(line.captured(1) + ' ' + line.captured(3)); letter.hasMatch()) {
            found.insert(letter.captured(1).toLower().front(), line.captured(2).replace("\\040", " "));
        }
    }
    const QString usual = automountRoot(root);
    for (const QString& letter : QDir(root + usual).entryList({"[a-z]"}, QDir::Dirs | QDir::CaseSensitive)) {
        found.insert(letter.front(), found.value(letter.front(), QDir::cleanPath(usual + '/' + letter)));
    }
    return found;
}

QString Wsl::linuxPath(const QString& given) const {
    static const QRegularExpression onDrive(R"(\A(?://\?/)?([A-Za-z]):(/.*)\z)");
    // A shell turns an unquoted \\ into \, and so does a pair of double quotes.
    static const QRegularExpression inWsl(R"(\A//?wsl(?:\$|\.localhost)/([^/]+)(.*)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lostBackslashes(R"(\A(?:[A-Z]:\p{L}|\\wsl[$.])[^\\/]*\z)");
    const QString text = withoutWindowsWrapping(given);
    const QString slashed = QString(text).replace('\\', '/');
    const auto drive = onDrive.match(slashed);
    const auto share = inWsl.match(slashed);
    const bool isMangled = lostBackslashes.match(text).hasMatch();
    const bool isWindowsPath = drive.hasMatch() || share.hasMatch() || isMangled || text.startsWith("\\\\");
    if (!isWindowsPath || version() == 0 || QFileInfo::exists(given)) {
        return given;
    }
    if (drive.hasMatch()) {
        return pathOnDrive(*this, drive.captured(1).front(), drive.captured(2));
    }
    if (isMangled) {
        throw badInput(
            Message::tr("%1 looks like a Windows path whose backslashes the shell removed. Put it in single quotes.")
                .arg(text));
    }
    if (!share.hasMatch()) {
        throw badInput(Message::tr("%1 is on a Windows network share. Copy it to a local drive first.").arg(text));
    }
    if (!distribution.isEmpty() && share.captured(1).compare(distribution, Qt::CaseInsensitive) != 0) {
        throw badInput(Message::tr("%1 is in the WSL distribution %2, but this program runs in %3. Copy the files "
                                   "over, or start Repro Wizard in %2.")
                           .arg(text)
                           .arg(share.captured(1))
                           .arg(distribution));
    }
    return share.captured(2).isEmpty() ? "/" : QDir::cleanPath(share.captured(2));
}

QString Wsl::linuxPathIfAny(const QString& given) const {
    try {
        return linuxPath(given);
    } catch (const Failure&) {
        return given;
    }
}

QStringList Wsl::withLinuxPaths(QStringList words) const {
    for (QString& word : words) {
        if (word == "--") {
            break;
        }
        const qsizetype valueAt = word.startsWith("--") ? word.indexOf('=') + 1 : 0;
        word = word.left(valueAt) + linuxPath(word.mid(valueAt));
    }
    return words;
}

} // namespace rw
