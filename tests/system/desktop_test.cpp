#include "core/backend/local_backend.h"
#include "core/system/desktop/display_advice.h"
#include "core/system/desktop/menu_entry.h"
#include "core/system/desktop/startup_variables.h"
#include "tests/support/support.h"
#include "ui/panels/menu_entry_button.h"
#include "ui/widgets/pasted_paths.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMessageBox>
#include <QStandardPaths>

using namespace rw;
using namespace rw::test;

namespace {

Wsl fixtureWsl(const QString& machine = "wsl2-ubuntu-20.04") {
    return {fixtureSystem(machine).root, "Ubuntu-20.04"};
}

struct MenuSandbox : Sandbox {
    ScopedVariable own{"XDG_DATA_HOME", path("我的 data")};
    ScopedVariable shared{"XDG_DATA_DIRS", path("system")};
};

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void windowsPathsBecomeLinuxPaths() {
        const QList<std::pair<QString, QString>> cases{{"C:\\Users\\小明\\my paper", "/mnt/c/Users/小明/my paper"},
                                                       {" \"C:\\Users\\a b\\\" ", "/mnt/c/Users/a b"},
                                                       {"\u202ac:/data/x.zip", "/mnt/c/data/x.zip"},
                                                       {"“C:\\论文”", "/mnt/c/论文"},
                                                       {"C:\\", "/mnt/c"},
                                                       {"\\\\?\\C:\\long", "/mnt/c/long"},
                                                       {"\\\\wsl$\\Ubuntu-20.04\\home\\me", "/home/me"},
                                                       {"\\wsl.localhost\\ubuntu-20.04\\home\\me", "/home/me"},
                                                       {"\\\\wsl.localhost\\Ubuntu-20.04", "/"}};
        for (const auto& [pasted, path] : cases) {
            QCOMPARE(fixtureWsl().linuxPath(pasted), path);
            QCOMPARE(fixtureWsl("native-no-driver").linuxPath(pasted), pasted);
        }
        for (const QString other : {"/home/me", "\"quoted\"", "a\\b", "https://host/x", "git@host:x", "A:2222", ""}) {
            QCOMPARE(fixtureWsl().linuxPath(other), other);
        }
        QCOMPARE(fixtureWsl().withLinuxPaths({"C:\\a", "--prefix=C:\\b", "--json", "--", "C:\\c"}),
                 QStringList({"/mnt/c/a", "--prefix=/mnt/c/b", "--json", "--", "C:\\c"}));
    }

    void drivesAreFoundWhereverTheyAreMounted() {
        QCOMPARE(fixtureWsl("wsl2-ubuntu-22.04").linuxPath("C:\\x"), "/c/x");
        QCOMPARE(fixtureWsl("wsl1-ubuntu-20.04").linuxPath("C:\\x"), "/mnt/c/x");
        const Sandbox box;
        box.write("run/WSL/1_interop", "");
        box.write("etc/wsl.conf", "[automount]\r\nroot = /win/ # moved\r\n");
        box.write("win/d/file", "");
        box.write("proc/mounts", "C:\\134 /my\\040c 9p rw,aname=drvfs;path=C:\\;uid=1000 0 0\n"
                                 "C:\\134Docker /Docker/host 9p rw,aname=drvfs;path=C:\\Docker;uid=0 0 0\n");
        const Wsl wsl{box.path("")};
        QCOMPARE(wsl.linuxPath("C:\\x"), "/my c/x");
        QCOMPARE(wsl.linuxPath("D:\\x"), "/win/d/x");
        VERIFY_CONTAINS(failureOf([&] { wsl.linuxPath("E:\\x"); }), "mount -t drvfs E: /win/e");
    }

    void pathsOutOfReachAreExplained() {
        const QList<std::pair<QString, QString>> cases{{"\\\\wsl$\\Debian\\home", "distribution Debian"},
                                                       {"\\\\server\\share", "network share"},
                                                       {"C:Usersme", "single quotes"},
                                                       {"\\wsl.localhostUbuntuhome", "single quotes"}};
        for (const auto& each : cases) {
            VERIFY_CONTAINS(failureOf([&] { fixtureWsl().linuxPath(each.first); }), each.second);
            QCOMPARE(fixtureWsl().linuxPathIfAny(each.first), each.first);
        }
    }

    void aFileDialogTakesAPastedWindowsPath() {
        const Sandbox box;
        const QString file = box.write("训练 log.txt", "");
        QFileDialog dialog;
        acceptWindowsPaths(&dialog, fixtureWsl());
        dialog.setFileMode(QFileDialog::ExistingFile);
        dialog.open();
        QGuiApplication::clipboard()->setText("\"\\\\wsl$\\Ubuntu-20.04" + QString(file).replace('/', '\\') + '"');
        auto* name = dialog.findChild<QLineEdit*>();
        name->paste();
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.selectedFiles(), QStringList{file});
    }

    void theWayToADisplayFitsTheSystem() {
        const auto advice = [](const QString& root, const QString& variable = "UNUSED") {
            System system{.root = root, .environment = {}};
            system.environment.insert(variable, "Lab");
            return adviceWithoutDisplay(system).text();
        };
        const QString wsl1 = fixtureWsl("wsl1-ubuntu-20.04").root;
        VERIFY_CONTAINS(advice(wsl1, "WSL_DISTRO_NAME"), "wsl --set-version Lab 2");
        VERIFY_CONTAINS(advice(wsl1), "DISPLAY=localhost:0");
        VERIFY_CONTAINS(advice(fixtureWsl().root), "ip route");
        VERIFY_CONTAINS(advice(fixtureWsl().root, "SSH_CONNECTION"), "X11Forwarding");
        const Sandbox withWslg;
        withWslg.write("run/WSL/1_interop", "");
        withWslg.write("mnt/wslg/.X11-unix/X0", "");
        VERIFY_CONTAINS(advice(withWslg.path("")), "export DISPLAY=:0");
    }

    void fcitxIsReachedAsIbus() {
        const auto modules = [](const QString& name, const QString& value) {
            QProcessEnvironment user;
            user.insert(name, value);
            return variablesForOwnQt(user).value("QT_IM_MODULES").value_or("unchanged");
        };
        QCOMPARE(modules("QT_IM_MODULE", "fcitx5"), "ibus");
        QCOMPARE(modules("QT_IM_MODULES", "wayland;fcitx"), "wayland;ibus");
        QCOMPARE(modules("XMODIFIERS", "@im=fcitx"), "ibus");
        QCOMPARE(modules("QT_IM_MODULE", "ibus"), "unchanged");
    }

    void theMenuEntryComesAndGoes() {
        const MenuSandbox box;
        const auto state = [](const QString& action) {
            return wizard({"menu", action, "--json"}).json()["state"].text();
        };
        QCOMPARE(state("status"), "absent");
        QCOMPARE(state("add"), "added");
        QCOMPARE(MenuEntry{"/moved/repro-wizard"}.state(), MenuState::OtherCopy);
        const QString icon = box.path("我的 data/icons/hicolor/scalable/apps/repro-wizard.svg");
        VERIFY_CONTAINS(readFile(icon), "<svg");
        QCOMPARE(state("remove"), "absent");
        QVERIFY(!QFileInfo::exists(icon));
        box.write("system/applications/repro-wizard.desktop", "");
        QCOMPARE(state("remove"), "system-wide");
        VERIFY_EXIT(wizard({"menu", "drop"}), 2);

        writeFile(MenuEntry::file(), "the user's own");
        VERIFY_EXIT(wizard({"menu", "add"}), 1);
        VERIFY_EXIT(wizard({"menu", "remove"}), 1);
        QCOMPARE(readFile(MenuEntry::file()), "the user's own");
    }

    void anyFolderNameSurvivesInTheEntry_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("written");
        QTest::newRow("Chinese") << "复现 向导" << "复现 向导";
        QTest::newRow("quotes") << "a\"b'c`d$e\\f" << "a\\\\\"b'c\\\\`d\\\\$e\\\\\\\\f";
        QTest::newRow("field codes") << "100%f a=b" << "100%%f a=b";
    }

    void anyFolderNameSurvivesInTheEntry() {
        QFETCH(const QString, folder);
        QFETCH(const QString, written);
        const MenuSandbox box;
        const MenuEntry entry{box.write(folder + "/program", "#!/bin/sh\ntouch \"$0.ran\"\n")};
        QFile::setPermissions(entry.program, QFile::ReadOwner | QFile::ExeOwner);
        entry.add("<svg/>");
        QCOMPARE(entry.state(), MenuState::Added);
        VERIFY_CONTAINS(readFile(MenuEntry::file()), '"' + box.path(written) + "/program\"\n");
        // The desktop's own tools have the last word, where they are installed.
        if (!QStandardPaths::findExecutable("desktop-file-validate").isEmpty()) {
            QCOMPARE(runTool({"desktop-file-validate", MenuEntry::file()}).all(), "");
        }
        if (runTool({"sh", "-c", "gio help launch"}).status == 0) {
            VERIFY_EXIT(runTool({"gio", "launch", MenuEntry::file()}), 0);
            QTRY_VERIFY(QFileInfo::exists(entry.program + ".ran"));
        }
    }

    void underWslTheButtonExplainsTheStartMenu() {
        const MenuSandbox box;
        MenuEntryButton button(std::make_shared<LocalBackend>(fixtureSystem("wsl2-ubuntu-20.04")));
        button.click();
        QTRY_VERIFY(button.findChild<QMessageBox*>() != nullptr);
        VERIFY_CONTAINS(button.findChild<QMessageBox*>()->text(),
                        "APP_LIST_PATH=" + box.path("我的 data/applications"));
        VERIFY_CONTAINS(button.text(), "Remove");
        button.click();
        QTRY_VERIFY(!QFileInfo::exists(MenuEntry::file()));
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
