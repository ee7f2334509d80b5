#include "tests/support/support.h"

#include "core/model/needs.h"

#include <QDir>

namespace rw::test {

Sandbox::Sandbox() {
    qputenv("REPRO_WIZARD_HOME", path("home").toUtf8());
    qputenv("REPRO_WIZARD_REGISTRIES_ONLY", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
}

QString Sandbox::write(const QString& name, const QByteArray& contents) const {
    writeFile(path(name), contents);
    return path(name);
}

ScopedVariable::ScopedVariable(const char* name, const QString& value) : m_name(name), m_before(qgetenv(name)) {
    qputenv(name, value.toUtf8());
}

ScopedVariable::~ScopedVariable() {
    if (m_before.isNull()) {
        qunsetenv(m_name);
    } else {
        qputenv(m_name, m_before);
    }
}

Field Run::entry(const char* list, const QString& id) const {
    for (const Field& item : json()[list].items()) {
        if (item["id"].text() == id) {
            return item;
        }
    }
    throw Failure(Message::verbatim("no " + id + " in " + output));
}

Run runTool(const QStringList& words, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(words.first(), words.mid(1));
    process.waitForFinished(-1);
    const bool exited = process.error() == QProcess::UnknownError;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString wizardProgram() {
    return QCoreApplication::applicationDirPath() + "/../bin/repro-wizard";
}

Run wizard(const QStringList& arguments, const QString& folder) {
    return runTool(QStringList{wizardProgram()} + arguments, folder);
}

Run python(const QString& prefix, const QString& code) {
    return wizard({"run", "--prefix", prefix, "--", "python", "-c", code});
}

LoopbackIndex::LoopbackIndex(const QString& folder, const Json& packages) {
    m_server.start(TEST_PYTHON, {TESTS_FOLDER "/support/serve_index.py", folder, jsonText(packages)});
    while (!m_server.canReadLine() && m_server.waitForReadyRead()) {
    }
    m_address = "http://127.0.0.1:" + m_server.readLine().trimmed();
}

LoopbackIndex::~LoopbackIndex() {
    m_server.kill();
    m_server.waitForFinished();
}

QString fixture(const QString& name) {
    return TESTS_FOLDER "/fixtures/" + name;
}

System fixtureSystem(const QString& machine) {
    System system{.root = fixture("machines/" + machine), .environment = QProcessEnvironment(), .asksCuda = false};
    system.environment.insert("PATH", "/usr/bin:/bin");
    system.environment.insert("HOME", "/home/student");
    return system;
}

Machine machineWith(const QString& gpu, const QString& capability, const QString& driver) {
    Machine machine{.osId = "ubuntu", .osVersion = "20.04", .glibc = Version("2.31"), .arch = "x86_64", .avx = true};
    if (!gpu.isEmpty()) {
        machine.driver = Version(driver);
        machine.gpus = {{gpu, Version(capability), 8192}};
    }
    return machine;
}

QList<Requirement> requirementsOf(const QStringList& texts) {
    QList<Requirement> requirements;
    std::ranges::transform(texts, std::back_inserter(requirements), parseOrExplain);
    return requirements;
}

QByteArray unlessContains(const QString& text, const QString& part) {
    return text.contains(part) ? QByteArray() : ("no \"" + part + "\" in: " + text.right(3000)).toUtf8();
}

QString failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.message.text();
    }
    return {};
}

QString textOf(const QList<Message>& messages) {
    return Message::sentences(messages).text();
}

int processesMentioning(const QString& text) {
    int count = 0;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        count += readIfPresent("/proc/" + process + "/cmdline").contains(text.toUtf8()) ? 1 : 0;
    }
    return count;
}

} // namespace rw::test
