// A Qt plugin that reports, from inside the running program, what its window draws and what its children would get.

#include <QApplication>
#include <QGenericPlugin>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QProcessEnvironment>
#include <QSslSocket>
#include <QTimer>

#include <cstdio>

namespace {

/// How many different pictures the label makes of these characters. Boxes for missing glyphs all look the same.
int distinctPictures(QLabel* label, const QString& characters) {
    QList<QImage> pictures;
    for (const QChar character : characters) {
        label->setText(character);
        if (const QImage picture = label->grab().toImage(); !pictures.contains(picture)) {
            pictures.append(picture);
        }
    }
    return static_cast<int>(pictures.size());
}

void reportAndQuit() {
    QLabel* shown = nullptr;
    QString chinese;
    for (QWidget* widget : QApplication::allWidgets()) {
        auto* label = qobject_cast<QLabel*>(widget);
        for (const QChar character : label != nullptr && label->isVisible() ? label->text() : QString()) {
            if (character.script() == QChar::Script_Han && !chinese.contains(character)) {
                chinese.append(character);
                shown = label;
            }
        }
    }
    QJsonObject report{
        {"chinese", chinese},
        {"tls", QSslSocket::supportsSsl()},
        {"variables", QJsonArray::fromStringList(QProcessEnvironment::systemEnvironment().toStringList())}};
    if (shown != nullptr) {
        report.insert("pictures", distinctPictures(shown, chinese));
        report.insert("pictures_of_characters_not_in_the_font", distinctPictures(shown, "㐀㐁㐂"));
    }
    std::puts(QJsonDocument(report).toJson().constData());
    QApplication::exit();
}

} // namespace

class WindowWitness : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "window_witness.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override {
        auto* timer = new QTimer;
        connect(timer, &QTimer::timeout, timer, reportAndQuit);
        timer->setSingleShot(true);
        // Plugins are made before the event loop runs, and the window is shown by then.
        QMetaObject::invokeMethod(timer, [timer] { timer->start(500); }, Qt::QueuedConnection);
        return timer;
    }
};

#include "window_witness.moc"
