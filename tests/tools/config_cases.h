#pragma once

#include <QList>
#include <QString>

/// Apart from the test, because moc misreads raw strings that are full of quotes.
namespace rw::test {

inline const QString goodConfig =
    R"({"cluster": {"chief": ["10.0.0.1:2222"], "worker": ["10.0.0.2:2222"], "ps": ["gpu-3:2222"]},)"
    R"( "task": {"type": "worker", "index": 0}})";

inline QString goodConfigWith(const QString& before, const QString& after) {
    return QString(goodConfig).replace(before, after);
}

struct ConfigCase {
    const char* name;
    QString text;
    QString problems; ///< Their ids; a warning's is followed by "?".
};

/// Ways to write goodConfig, rightly or wrongly. All of them give its commands.
inline QList<ConfigCase> spellings() {
    const QString single = goodConfigWith("\"", "'");
    return {
        {"json", goodConfig, ""},
        {"from a web page", "```json\n" + goodConfig + "\n```\n", ""},
        {"export", "# export TF_CONFIG='{}'\r\nexport TF_CONFIG='" + goodConfig + "'\r\n", ""},
        {"before a command", "TF_CONFIG='" + goodConfig + "' python train.py --hparams='{}'", ""},
        {"escaped", "TF_CONFIG=\"" + goodConfigWith("\"", "\\\"") + '"', ""},
        {"windows", "set TF_CONFIG=" + goodConfig, ""},
        {"python", "os.environ['TF_CONFIG'] = json.dumps(" + single + ")", ""},
        {"python string", "os.environ['TF_CONFIG'] = '" + goodConfig + "'", ""},
        {"python dict", "TF_CONFIG = " + single, ""},
        {"python variables",
         "servers = ['gpu-3:2222',]  # it's ours\nconfig = " + QString(single).replace("['gpu-3:2222']", "servers") +
             "\nos.environ[\"TF_CONFIG\"] = json.dumps(config)",
         ""},
        {"no dumps", "os.environ['TF_CONFIG'] = str(" + single + ")", "quoting"},
        {"single quotes", single, "quoting"},
        {"quotes lost", goodConfigWith("\"", "").remove(' '), "quoting"},
        {"double in double", "export TF_CONFIG=\"" + goodConfig + '"', "quoting"},
        {"unquoted", "TF_CONFIG=" + goodConfig, "quoting"},
        {"quotes kept", '\'' + goodConfig + '\'', "quoting"},
        {"full width", goodConfigWith(", ", "，").replace("\"ps\"", "“ps”"), "quoting"},
        {"trailing comma", goodConfigWith("]}", "],}"), "quoting"},
        {"index too high", goodConfigWith(": 0", ": 1"), "index"},
        {"index negative", goodConfigWith(": 0", ": -1"), "index"},
        {"index in quotes", goodConfigWith(": 0", R"(: "0")"), "index?"},
        {"unknown type", goodConfigWith(R"("worker",)", R"("Worker",)"), "task"},
        {"no index", goodConfigWith(R"(, "index": 0)", ""), "task"},
        {"two values", ("TF_CONFIG='" + goodConfig + "' python a.py\n").repeated(2), "several?"}};
}

inline QList<ConfigCase> otherClusters() {
    const auto server = [](const QString& address) { return goodConfigWith("gpu-3:2222", address); };
    return {{"cut short", goodConfig.left(40), "syntax"},
            {"prose", "my config", "syntax"},
            {"a list", "[1]", "cluster"},
            {"no cluster", R"({"task": {}})", "cluster"},
            {"unknown role", goodConfigWith("\"ps\"", "\"servers\""), "role"},
            {"role twice", goodConfigWith("\"ps\"", "\"worker\""), "duplicate"},
            {"chief and master", goodConfigWith("\"ps\"", "\"master\""), "role"},
            {"no chief", goodConfigWith("chief", "evaluator"), "role?"},
            {"evaluator", goodConfigWith(R"("worker",)", R"("evaluator",)"), ""},
            {"not a list", goodConfigWith(R"(["gpu-3:2222"])", R"("gpu-3:2222")"), "address"},
            {"ipv6", server("[fd00::3]:2222"), ""},
            {"real name", server("ip-10-0-0-3.ec2.internal:2222"), ""},
            {"no port", server("gpu-3"), "port"},
            {"word as port", server("gpu-3:port"), "port"},
            {"port too high", server("gpu-3:65536"), "port"},
            {"low port", server("gpu-3:22"), "port?"},
            {"scheme", server("grpc://gpu-3:2222"), "address"},
            {"two in one", server("a:2222,b:2222"), "address"},
            {"bad number", server("10.0.0.300:2222"), "address"},
            {"any address", server("0.0.0.0:2222"), "address?"},
            {"same address", server("10.0.0.2:2222"), "duplicate"},
            {"same loopback", server("LocalHost:2222").replace("10.0.0.2", "127.0.0.1"), "duplicate loopback?"},
            {"example.com", server("ps0.example.com:2222"), "example"},
            {"crosses", server("192.168.x.x:2222"), "example"},
            {"blank", server("PS_IP:2222"), "example"},
            {"tutorial", server("host3:2222"), "example?"}};
}

} // namespace rw::test
