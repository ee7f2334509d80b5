#include "core/project/scan/entry_blanks.h"

#include "core/project/scan/any_case.h"

namespace rw {

namespace {

Blank blankFor(const QString& placeholder, const QString& name, const ScriptOption& option) {
    static const QRegularExpression path =
        anyCase(R"(path|dir|folder|root|file|config|ckpt|checkpoint|\bdata\b|路径|目录)");
    const bool isPath = (placeholder + ' ' + name + ' ' + option.help).contains(path) && option.choices.isEmpty();
    return {placeholder, name, option.help, option.choices, isPath};
}

/// argparse also takes the beginning of a name.
bool givesOption(const QString& word, const ScriptOption& option) {
    const QString written = word.section('=', 0, 0);
    return std::ranges::any_of(option.names, [&](const QString& name) {
        return name == written || (written.size() > 3 && written.startsWith("--") && name.startsWith(written));
    });
}

} // namespace

Entry entryWithBlanks(const Launch& launch, const QList<ScriptOption>& options) {
    static const QRegularExpression strayColon(R"(\A--[\w-]+\K:\z)");
    Entry entry{launch.command.first(launch.argumentsAt), launch.folder.isEmpty() ? "." : launch.folder};
    const QStringList arguments = launch.command.mid(launch.argumentsAt);
    qsizetype plainWords = 0;
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        const QString word = QString(arguments[at]).remove(strayColon);
        const QString before = arguments.value(at - 1);
        const bool isValue = before.startsWith('-') && !before.contains('=') && !word.startsWith('-');
        // "[additional arguments]", "[--cuda]", "..." and a script's "$@" stand for what may be left out.
        if (word.startsWith("[-") || word == "..." || word.contains("$@") || word.contains("${@") || word == "$*" ||
            (!isValue && word.startsWith('[') && at + 1 == arguments.size())) {
            continue;
        }
        entry.command.append(word);
        plainWords += isValue || word.startsWith('-') ? 0 : 1;
        if (const QString placeholder = placeholderIn(word); !placeholder.isEmpty()) {
            const QString name = isValue ? before : word.left(std::max<qsizetype>(0, word.indexOf('=')));
            const auto option =
                std::ranges::find_if(options, [&](const ScriptOption& each) { return givesOption(name, each); });
            entry.blanks.append(blankFor(placeholder, name, option == options.end() ? ScriptOption() : *option));
        }
    }
    for (const ScriptOption& option : options) {
        const QString name = *std::ranges::max_element(option.names, {}, &QString::size);
        const bool isGiven =
            option.isPositional()
                ? plainWords-- > 0
                : std::ranges::any_of(entry.command, [&](const QString& word) { return givesOption(word, option); });
        const bool hasPlaceholder = option.usual.contains('/') && placeholderIn(option.usual) == option.usual;
        if (!isGiven && (option.isRequired || hasPlaceholder)) {
            const QString placeholder = '<' + name.section('-', 0, -1, QString::SectionSkipEmpty) + '>';
            entry.command += option.isPositional() ? QStringList{placeholder} : QStringList{name, placeholder};
            entry.blanks.append(blankFor(placeholder, name, option));
        }
    }
    return entry;
}

} // namespace rw
