#include "core/project/scan/script_options.h"

#include "core/project/scan/python_lexer.h"

#include <QMap>

namespace rw {

namespace {

/// The literals in each argument of a call.
struct CallArguments {
    QList<QStringList> positional;
    QMap<QString, QStringList> named;
};

/// `at` is the opening bracket.
CallArguments argumentsOfCall(const Statement& statement, size_t at) {
    CallArguments arguments;
    QStringList* literals = nullptr;
    for (int depth = 0; at < statement.size(); ++at) {
        const Token& token = statement[at];
        if (depth == 1 && literals == nullptr && token != ")") {
            literals =
                statement[at + 1] == "=" ? &arguments.named[token.toString()] : &arguments.positional.emplaceBack();
        }
        if (bracketStep(token) > 0) {
            ++depth;
        } else if (bracketStep(token) < 0 && --depth == 0) {
            break;
        } else if (token == "," && depth == 1) {
            literals = nullptr;
        } else if (literals != nullptr &&
                   (token.kind == Token::String || token.kind == Token::Number || token == "True")) {
            literals->append(token.kind == Token::String ? token.stringValue() : token.toString());
        }
    }
    return arguments;
}

ScriptOption argparseOption(const CallArguments& call) {
    ScriptOption option{.help = call.named["help"].join(QString()).simplified(),
                        .usual = call.named["default"].value(0),
                        .choices = call.named["choices"]};
    for (const QStringList& name : call.positional) {
        option.names += name;
    }
    const bool takesNone = QStringList{"?", "*"}.contains(call.named["nargs"].value(0)) ||
                           call.named.contains("default") ||
                           (call.named.contains("nargs") && call.named["nargs"].isEmpty());
    option.isRequired =
        call.named["required"].contains("True") || (!option.names.isEmpty() && option.isPositional() && !takesNone);
    return option;
}

ScriptOption flagOption(const CallArguments& call) {
    const QString name = call.positional.value(0, call.named["name"]).value(0);
    return {.names = name.isEmpty() ? QStringList() : QStringList{"--" + name},
            .help = call.named.value("help", call.positional.size() > 2 ? call.positional.last() : QStringList())
                        .join(QString())
                        .simplified(),
            .usual = call.positional.value(1, call.named["default"]).value(0),
            .choices = call.positional.size() > 3 ? call.positional[2] : QStringList(),
            .isRequired = call.named["required"].contains("True")};
}

} // namespace

QList<ScriptOption> optionsIn(std::string_view source) {
    QList<ScriptOption> options;
    QStringList marked;
    bool hasSubcommands = false;
    PythonLexer lexer(source);
    for (Statement statement; lexer.next(statement);) {
        const auto bracket = std::ranges::find(statement.tokens, "(", &Token::text);
        const size_t at = bracket - statement.tokens.begin();
        const std::string_view function = statement[at - 1].text;
        // What follows belongs to one subcommand or another, so none of it is sure to be needed.
        hasSubcommands = hasSubcommands || function == "add_subparsers";
        if (function == "add_argument" && !hasSubcommands) {
            options.append(argparseOption(argumentsOfCall(statement, at)));
        } else if (function.starts_with("DEFINE_")) {
            options.append(flagOption(argumentsOfCall(statement, at)));
        } else if (function == "mark_flag_as_required" || function == "mark_flags_as_required") {
            marked += argumentsOfCall(statement, at).positional.value(0);
        }
    }
    options.removeIf([](const ScriptOption& option) { return option.names.isEmpty(); });
    for (ScriptOption& option : options) {
        option.isRequired = option.isRequired || marked.contains(option.names.first().mid(2));
    }
    return options;
}

} // namespace rw
