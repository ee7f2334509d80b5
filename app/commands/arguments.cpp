#include "app/commands/arguments.h"

#include "core/base/failure.h"
#include "core/base/wsl.h"

#include <QCommandLineParser>

namespace rw {

Arguments::Arguments(QStringList words, const QList<Flag>& flags, bool takesCommand) {
    if (const qsizetype dashes = words.indexOf("--"); takesCommand && dashes >= 0) {
        m_trailing = words.mid(dashes + 1);
        words.resize(dashes);
    }
    QCommandLineParser parser;
    for (const Flag& flag : flags) {
        QStringList names{flag.name};
        if (flag.name == "help" || flag.name == "yes" || flag.name == "output" || flag.name == "name" ||
            flag.name == "prefix") {
            names.append(flag.name.left(1));
        }
        parser.addOption({names, {}, flag.valueName});
    }
    if (!parser.parse(QStringList{"repro-wizard"} + Wsl().withLinuxPaths(words))) {
        throw badInput(Message::sentences({Message::verbatim(parser.errorText()), Message::tr("See --help.")}));
    }
    for (const Flag& flag : flags) {
        if (parser.isSet(flag.name)) {
            m_values[flag.name] = flag.valueName.isEmpty() ? QStringList() : parser.values(flag.name);
        }
    }
    m_positional = parser.positionalArguments();
}

QString Arguments::value(const QString& name) const {
    if (values(name).size() > 1) {
        throw badInput(Message::tr("Give --%1 only once.").arg(name));
    }
    return values(name).value(0);
}

qint64 Arguments::count(const QString& name) const {
    bool valid = false;
    const int number = value(name).toInt(&valid);
    if (has(name) && (!valid || number < 0)) {
        throw badInput(Message::tr("--%1 takes a whole number, not \"%2\".").arg(name).arg(value(name)));
    }
    return number;
}

} // namespace rw
