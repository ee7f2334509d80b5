#pragma once

#include "core/backend/local_backend.h"
#include "core/base/language.h"
#include "tests/support/support.h"
#include "tests/support/typing.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace rw::test {

/// Works one widget with mouse and keyboard, in a dialog that has a default button.
template <typename Box>
class BoxDriver {
public:
    BoxDriver() : m_box(new Box(std::make_shared<LocalBackend>())) {
        auto* close = new QPushButton("OK");
        close->setDefault(true);
        QObject::connect(close, &QPushButton::clicked, &m_dialog, &QDialog::accept);
        auto* layout = new QVBoxLayout(&m_dialog);
        layout->addWidget(m_box);
        layout->addWidget(close);
        m_box->setFixedSize(820, 480);
        m_dialog.show();
        m_dialog.activateWindow();
        QTest::qWait(30);
    }

    Box& box() { return *m_box; }
    bool isOpen() const { return m_dialog.isVisible(); }

    template <typename Widget>
    Widget* find(const QString& name) {
        return m_box->template findChild<Widget*>(name);
    }

    void click(const QString& name) {
        QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton, {}, QPoint(8, 10));
    }

    void type(const QString& name, const QString& text) { typeInto(find<QWidget>(name), text); }

    void pressEnter() { QTest::keyClick(m_dialog.focusWidget(), Qt::Key_Return); }

    QString text() {
        QStringList texts;
        for (const QLabel* label : m_box->template findChildren<QLabel*>()) {
            texts.append(label->isVisible() ? label->text() : QString());
        }
        return texts.join('\n');
    }

    /// Returns the labels that are cut off in either language. Saves pictures as WindowDriver::look() does.
    QString look(const QString& name) {
        QStringList clipped;
        for (const Language language : {Language::Chinese, Language::English}) {
            setLanguage(language);
            QTest::qWait(60);
            if (const QString folder = qEnvironmentVariable("REPRO_WIZARD_SCREENSHOTS"); !folder.isEmpty()) {
                m_dialog.grab().save(folder + '/' + name + '-' + languageCode(language) + ".png");
            }
            for (const QLabel* label : m_box->template findChildren<QLabel*>()) {
                if (label->isVisible() && label->heightForWidth(label->width()) > label->height()) {
                    clipped.append(label->text());
                }
            }
        }
        return clipped.join('\n');
    }

private:
    QDialog m_dialog;
    Box* m_box;
};

} // namespace rw::test
