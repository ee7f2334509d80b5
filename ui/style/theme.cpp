#include "ui/style/theme.h"

#include "core/base/files.h"
#include "ui/style/control_style.h"
#include "ui/style/reading_order.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QResource>
#include <QStyleHints>
#include <QSvgRenderer>

namespace rw {
namespace {

const QString sansFamily = "Repro Wizard Sans";

QPalette paletteOf(const Colours& c) {
    QPalette palette(c.panel, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.muted);
    }
    // These two flatten what Qt draws engraved, such as the line above the wizard's buttons.
    palette.setColor(QPalette::Dark, c.line);
    palette.setColor(QPalette::Light, c.window);
    palette.setColor(QPalette::Base, c.panel);
    palette.setColor(QPalette::ToolTipBase, c.panel);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Accent, c.accent);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    return palette;
}

} // namespace

const Colours& colours() {
    static const Colours light{"#f5f6f8", "#ffffff", "#d9dde3", "#1c2330", "#5b6575", "#2563c9",
                               "#ffffff", "#eef4fe", "#1a7f45", "#a15f00", "#c62f2f"};
    static const Colours dark{"#1b1e24", "#242830", "#3b414d", "#e7eaf0", "#a0a9b8", "#76a9ff",
                              "#10192b", "#25324a", "#5fcb8b", "#f0b453", "#ff8580"};
    // WSLg tells programs nothing of the Windows theme, hence the variable.
    static const bool isDark =
        qEnvironmentVariable("REPRO_WIZARD_THEME",
                             QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark ? "dark" : "") ==
        "dark";
    return isDark ? dark : light;
}

void applyTheme() {
    prepareTheme();
    applyStyleSheet();
}

void prepareTheme() {
    for (const char* file : {":/fonts/regular.ttf", ":/fonts/bold.ttf", ":/fonts/mono.ttf"}) {
        // They are stored uncompressed, so megabytes need not be copied.
        const QResource font(file);
        QFontDatabase::addApplicationFontFromData(
            QByteArray::fromRawData(reinterpret_cast<const char*>(font.data()), font.size()));
    }
    QFont font(sansFamily);
    font.setPixelSize(14);
    QApplication::setStyle(new ControlStyle);
    QApplication::setFont(font);
    QApplication::setWindowIcon(icon("app", colours().accent, 64));
    QApplication::setPalette(paletteOf(colours()));
    tabInReadingOrder();
}

void applyStyleSheet() {
    const Colours& c = colours();
    const QMap<QString, QColor> names{{"@window", c.window},     {"@panel", c.panel}, {"@line", c.line},
                                      {"@text", c.text},         {"@muted", c.muted}, {"@accent", c.accent},
                                      {"@onAccent", c.onAccent}, {"@tint", c.tint}};
    QString sheet = QString::fromUtf8(readFile(":/style.qss"));
    for (const auto& [name, colour] : names.asKeyValueRange()) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

QFont monoFont() {
    QFont font(QStringList{"Source Code Pro", sansFamily});
    font.setPixelSize(12);
    return font;
}

QColor statusColour(Status status) {
    const Colours& c = colours();
    const std::array byStatus{c.muted, c.accent, c.good, c.warning, c.bad, c.muted, c.muted};
    return byStatus.at(static_cast<size_t>(status));
}

QPixmap statusIcon(Status status, int size) {
    return icon(nameOf(status), statusColour(status), size);
}

Message statusName(Status status) {
    const std::array names{Message::tr("Waiting"), Message::tr("Running"), Message::tr("Good"),
                           Message::tr("Warning"), Message::tr("Problem"), Message::tr("Unknown"),
                           Message::tr("Not used")};
    return names.at(static_cast<size_t>(status));
}

QPixmap icon(const QString& name, const QColor& colour, int size) {
    const qreal ratio = qApp->devicePixelRatio();
    const QString key = QString("%1 %2 %3 %4").arg(name, colour.name()).arg(size).arg(ratio);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(QSize(size, size) * ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        QSvgRenderer(readFile(":/icons/" + name + ".svg").replace("currentColor", colour.name().toLatin1()))
            .render(&painter);
    }
    pixmap.setDevicePixelRatio(ratio);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace rw
