#pragma once

#include "app/commands/arguments.h"
#include "app/commands/console.h"
#include "core/base/block_on.h"
#include "core/model/backend.h"

#include <QDir>

namespace rw {

/// One run of a subcommand: its arguments, and the backend that it asks.
class Terminal : public Arguments {
public:
    Terminal(Arguments arguments, std::shared_ptr<Backend> backend);

    // Each call's operation gets these.
    QList<Consent> consent;
    std::optional<NetworkSettings> network;
    /// Answers in place of a plain yes-or-no question, except about the proxy.
    std::function<bool(const Question&)> policy;

    Backend& backend() const { return *m_backend; }

    /// Where the user stands. Empty with a server, which has no such folder.
    QString currentFolder() const { return m_backend->visit.server ? QString() : QDir::currentPath(); }

    /// Waits for the backend, and shows nothing but its questions.
    template <typename Method, typename... Values>
    auto call(Method method, const Values&... values) {
        return blockOn((backend().*method)(values..., newOperation()));
    }

    /// The same, with its steps and output shown as they go. Ctrl+C cancels it.
    template <typename Method, typename... Values>
    auto follow(Method method, const Values&... values) {
        Operation* operation = newOperation();
        const console::Follower follower(operation, has("verbose"));
        return blockOn((backend().*method)(values..., operation));
    }

    // Those of the latest call.
    QList<Step> steps() const { return m_operation->steps(); }
    const Progress& progress() const { return m_progress; }

    /// Prints `json` under --json, and else `text`.
    void print(const Json& json, const Message& text) const;

private:
    Operation* newOperation();
    bool agreesTo(const Question& question);

    std::shared_ptr<Backend> m_backend;
    std::unique_ptr<Operation> m_operation;
    Progress m_progress;
    bool m_wentWithoutProxy = false;
};

} // namespace rw
