#include "core/base/text.h"
#include "core/model/server.h"
#include "core/remote/channel.h"
#include "core/remote/lent_network.h"
#include "core/remote/receiving.h"
#include "core/remote/sent_projects.h"
#include "tests/support/loopback_server.h"
#include "tests/support/made_up_project.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QTcpSocket>

using namespace rw;
using namespace rw::test;

/// The parts of working on a server that need no sshd. server_test has the rest.
class RemoteTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    static QStringList pathsOf(const QList<SentFile>& files) {
        QStringList paths;
        std::ranges::transform(files, std::back_inserter(paths), &SentFile::path);
        paths.sort();
        return paths;
    }

private slots:
    void aLineIsReadAsPeoplePasteIt() {
        const Server wanted{"root@connect.example.org", {"-p", "16489"}};
        for (const char* line : {"ssh -p 16489 root@connect.example.org", " ssh root@connect.example.org -p16489 \n",
                                 "root@connect.example.org:16489", "ssh://root@connect.example.org:16489",
                                 "ssh　－p 16489 root＠connect.example.org",
                                 "ssh -CNg -L 6006:127.0.0.1:6006 root@connect.example.org -p 16489"}) {
            QCOMPARE(Server::parse(line).line(), wanted.line());
        }
        const Server jumping = Server::parse("ssh -J gate -i '/my keys/id' 学生@10.0.0.2");
        QCOMPARE(jumping.options, QStringList({"-J", "gate", "-i", "/my keys/id"}));
        QVERIFY(Server::parse(jumping.line()) == jumping);
        for (const char* line : {"", "ssh -p host", "root@host hunter2", "root:hunter2@host",
                                 "sshpass -p hunter2 ssh host", "-V", "host;reboot", "$(reboot)@host"}) {
            const QString refusal = failureOf([&] { Server::parse(line); });
            VERIFY_CONTAINS(refusal, "no server address");
            QVERIFY(!refusal.contains("hunter2"));
        }
    }

    void theHostsOfTheUsersSettingsAreOffered() {
        const QString settings =
            m_sandbox.write("ssh/config", "\xef\xbb\xbfHost lab gpu2 # ours\r\n  HostName a\r\nhost *.edu !b\r\n"
                                          "Include more/*\r\nInclude config\r\n");
        m_sandbox.write("ssh/more/one", "Host=rented\n");
        rememberServer(Server::parse("ssh -p 22 me@recent"));
        QCOMPARE(knownServers(settings), QStringList({"ssh -p 22 me@recent", "lab", "gpu2", "rented"}));
    }

    void everyMessageArrivesOnceHoweverOftenTheLineBreaks() {
        QList<qint64> heard;
        Channel near([](const Field&) {});
        Channel far([&](const Field& message) { heard.append(message["number"].count()); });
        QLocalServer server;
        QVERIFY(server.listen(m_sandbox.path("socket")));
        QList<qint64> sent;
        for (int round = 0; round < 20; ++round) {
            QLocalSocket socket;
            socket.connectToServer(server.fullServerName());
            QVERIFY(server.waitForNewConnection(1000));
            far.attach(server.nextPendingConnection());
            near.attach(&socket);
            for (int count = 0; count < 5; ++count) {
                near.send({{"number", sent.emplace_back(sent.size())}, {"padding", std::string(100'000, 'x')}});
                QCoreApplication::processEvents();
            }
            if (round == 19) {
                QTRY_COMPARE(near.waitingBytes(), 0);
            }
            socket.abort();
        }
        QCOMPARE(heard, sent);
    }

    void dataIsToldFromCode() {
        Files files{{"train.py", "a"},          {"data/loader.py", "b"},  {"configs/a.json", "c"},
                    {"__pycache__/a.pyc", "d"}, {"venv/pyvenv.cfg", "e"}, {"model.pt", QByteArray(21 * megabyte, 'w')}};
        QStringList large{"model.pt"};
        for (int number = 0; number < 6; ++number) {
            files[large.emplaceFront(QString("data/%1.npy").arg(5 - number))] = QByteArray(19 * megabyte, 'x');
        }
        const MadeUpProject project(m_sandbox.path("large"), files);
        makeFolder(project.folder() + "/output");
        QFile::link("/", project.folder() + "/everything");
        const Operation operation;
        const ProjectFiles listed = listForSending(project.folder(), &operation);
        QCOMPARE(pathsOf(listed.usual),
                 QStringList({"configs/a.json", "data/loader.py", "everything", "output", "train.py"}));
        QCOMPARE(pathsOf(listed.large), large);
    }

    void aChangeOnEitherSideIsKnown() {
        const QString folder = m_sandbox.path("far/paper");
        QList<SentFile> files;
        for (const char* name : {"ours", "theirs", "both", "gone", "sub/same"}) {
            receivePieces(folder, {{files.emplace_back(SentFile{name, 2, 1'000'000}), 0, "a"}});
            QVERIFY(!QFileInfo::exists(folder + '/' + name));
            receivePieces(folder, {{files.last(), 1, "b"}});
            QCOMPARE(readFile(folder + '/' + name), "ab");
        }
        files[0].modified = files[2].modified = 2'000'000;
        files.append({"unsent", 1});
        for (const char* name : {"theirs", "both", "unsent"}) {
            writeFile(folder + '/' + name, "edited");
        }
        QFile::remove(folder + "/gone");
        const Comparison found = compareFiles(folder, files);
        QCOMPARE(found.wanted, QStringList({"ours", "gone"}));
        QCOMPARE(found.clashes.size(), 2);
        QCOMPARE(found.clashes[0].path + ' ' + found.clashes[1].path, "both unsent");
    }

    void onlyPathsInTheProjectMove() {
        const auto moved = [](const QString& text) { return withFolderMoved(text, "/a/论 文", "/far/论 文"); };
        QCOMPARE(moved("/a/论 文"), "/far/论 文");
        QCOMPARE(moved("x @ file:///a/%E8%AE%BA%20%E6%96%87/x.whl"), "x @ file:///far/%E8%AE%BA%20%E6%96%87/x.whl");
        QCOMPARE(moved("/a/论 文2/x /b/a/论 文"), "/a/论 文2/x /b/a/论 文");
        QCOMPARE(originalOf("/far/sent-" + keyOfProject(m_sandbox.path("large")) + "/large"), m_sandbox.path("large"));
        QCOMPARE(originalOf("/far/sent-12345678/large"), "");
    }

    void theLentNetworkNeedsItsPasswordAndKeepsThisComputerClosed() {
        const LoopbackIndex index(m_sandbox.path("index"), Json::array());
        NetworkSettings settings{.proxy = NetworkSettings::noProxy};
        settings.sources[Service::Pip] = {Source::parse(Service::Pip, index.address())};
        const LentNetwork lent(settings);
        const QByteArray login = QUrl(lent.addressAt(1)).userInfo().toUtf8();
        const auto status = [&](const QString& address, const QByteArray& given) {
            QTcpSocket client;
            client.connectToHost(QHostAddress::LocalHost, lent.serverPort());
            client.write("GET " + address.toUtf8() + " HTTP/1.1\r\nHost: a\r\nProxy-Authorization: Basic " +
                         given.toBase64() + "\r\n\r\n");
            return QTest::qWaitFor([&] { return client.canReadLine(); }) ? client.readLine().mid(9, 3) : QByteArray();
        };
        QCOMPARE(status(index.address() + "/absent/", login), "404");
        QCOMPARE(status(index.address() + '/', "wizard:guess"), "407");
        QCOMPARE(status(deadAddress(), login), "403");
    }

    void theServerAnswersToAllThatIsSentThere() {
        const auto named = [](const QString& pattern, const QStringList& files) {
            QSet<QString> names;
            for (const QString& file : files) {
                for (const auto& match :
                     QRegularExpression(pattern).globalMatch(QString(readFile(TESTS_FOLDER "/../core/" + file)))) {
                    names.insert(match.captured(1));
                }
            }
            return names;
        };
        const QSet<QString> asked = named("(?:route|ask<\\w+>)\\(\\s*\"(\\w+)\"",
                                          {"backend/ssh_routes.cpp", "backend/ssh_backend.cpp", "remote/transfer.cpp"});
        QCOMPARE_GT(asked.size(), 55);
        QCOMPARE(asked, named("(?:\\{|add\\(|methods\\[)\"(\\w+)\"", {"backend/served_methods.cpp"}));
    }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "remote_test.moc"
