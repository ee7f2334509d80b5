#pragma once

#include <QMap>
#include <QString>

namespace rw {

/// Where Windows supplies its NVIDIA driver.
inline constexpr const char* wslDriverFolder = "/usr/lib/wsl/lib";

/// The Windows side of this system, if it has one.
struct Wsl {
    QString root; ///< Put before every absolute path; empty for the real system.
    QString distribution = qEnvironmentVariable("WSL_DISTRO_NAME");

    /// 0 for native Linux.
    int version() const;
    /// Mount points of Windows drives by lower-case drive letter. wsl.conf can move them away from /mnt.
    QMap<QChar, QString> drives() const;
    /// The Linux name of a path that was copied in Windows. Any other text, and all text outside WSL, stays as it is.
    /// Throws bad input for a Windows path that cannot be reached from here.
    QString linuxPath(const QString& given) const;
    /// Like linuxPath, but a path that cannot be reached stays as it is too.
    QString linuxPathIfAny(const QString& given) const;
    /// `linuxPath` for the words of a command line up to "--", also as the value in --option=VALUE.
    QStringList withLinuxPaths(QStringList words) const;
};

} // namespace rw
