#pragma once

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/model/machine.h"
#include "core/system/machine/system.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

/// Fails the test, and shows the text, unless it contains `part`.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QByteArray complaint = rw::test::unlessContains(text, part);                                             \
        QVERIFY2(complaint.isEmpty(), complaint);                                                                      \
    } while (false)

/// Fails the test, and shows what the program said, unless it exited with `expected`.
#define VERIFY_EXIT(run, expected)                                                                                     \
    do {                                                                                                               \
        const rw::test::Run& ended = (run);                                                                            \
        QVERIFY2(ended.status == (expected),                                                                           \
                 qPrintable(QString::number(ended.status) + ": " + ended.all().right(3000)));                          \
    } while (false)

namespace rw::test {

/// A temporary folder that is also REPRO_WIZARD_HOME, with vendor indexes ruled out and messages in English.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& contents) const;
    QString writeJson(const QString& name, const Json& contents) const { return write(name, jsonText(contents)); }

private:
    QTemporaryDir m_folder;
};

/// Sets an environment variable while it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QString& value);
    ~ScopedVariable();
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char* m_name;
    QByteArray m_before;
};

struct Run {
    int status = -1;
    QString output;
    QString errors;

    QString all() const { return errors + output; }
    Field json() const { return Field::parse(output.toUtf8(), "output"); }
    /// The entry with this id in one of the result's lists.
    Field entry(const char* list, const QString& id) const;
};

Run runTool(const QStringList& words, const QString& folder = {});
QString wizardProgram();
Run wizard(const QStringList& arguments, const QString& folder = {});
/// `wizard run` with Python and this code.
Run python(const QString& prefix, const QString& code);

/// An index of made-up packages; see serve_index.py.
class LoopbackIndex {
public:
    LoopbackIndex(const QString& folder, const Json& packages);
    ~LoopbackIndex();
    Q_DISABLE_COPY_MOVE(LoopbackIndex)

    const QString& address() const { return m_address; }

private:
    QProcess m_server;
    QString m_address;
};

QString fixture(const QString& name);
System fixtureSystem(const QString& machine);
/// Ubuntu 20.04 on x86-64 with this GPU, or with none if the name is empty.
Machine machineWith(const QString& gpu, const QString& capability, const QString& driver = "560.94");

/// Throws bad input for one that cannot be read.
QList<Requirement> requirementsOf(const QStringList& texts);

QByteArray unlessContains(const QString& text, const QString& part);
/// The text of the Failure that `action` throws; empty if it throws none.
QString failureOf(const std::function<void()>& action);
QString textOf(const QList<Message>& messages);
/// How many processes have this text in their command line.
int processesMentioning(const QString& text);

} // namespace rw::test
