#include "core/packages/index_check.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/knowledge/libraries.h"
#include "core/model/reachable_hosts.h"
#include "core/network/private_index.h"
#include "core/network/settings_file.h"
#include "core/network/source_address.h"

namespace rw {
namespace {

QStringList unknownPackages(const Needs& needs) {
    QStringList names;
    for (const PackageNeed& package : needs.packages) {
        if (package.address.isEmpty() && Libraries::builtIn().library(package.requirement.name) == nullptr) {
            names.append(package.requirement.name);
        }
    }
    return names;
}

/// The private indexes that need a decision. The user's only source of pip packages needs none: it is used anyway.
QList<NamedIndex> indexesAtStake(const Needs& needs, const NetworkSettings& network) {
    if (!needs.project || needs.project->indexes.isEmpty() || unknownPackages(needs).isEmpty()) {
        return {};
    }
    const QList<Source> sources = network.usable(Service::Pip);
    const QString own = sources.size() == 1 ? stripSecrets(addressOf(Service::Pip, sources.first())) : QString();
    QList<NamedIndex> indexes = needs.project->indexes;
    indexes.removeIf([&](const NamedIndex& named) {
        const QString address = stripSecrets(named.index.address);
        return named.ignored || !isPrivateIndex(address) || address == own || address == own + '/';
    });
    return indexes;
}

Message whatIsAtStake(const NamedIndex& named, const Needs& needs) {
    const QStringList names = unknownPackages(needs);
    return Message::
        tr("%1 names the package source %2, which may be the home of %3. On the public index, such a name can belong to a stranger.")
            .arg(named.where.place())
            .arg(maskSecrets(named.index.address))
            .arg(names.mid(0, 8).join(", ") + (names.size() > 8 ? ", …" : ""));
}

/// Empty if the index answers. A refused login counts as an answer: uv and pip may know a login that we do not, and if
/// they are refused too they fail rather than use the public index.
QCoro::Task<Message> troubleWith(ProjectIndex index, QStringList packages, Operation* operation) {
    if (!ReachableHosts::fromEnvironment().allows(index.address)) {
        co_return Message::tr("%1 may not be contacted while REPRO_WIZARD_REGISTRIES_ONLY is set.")
            .arg(maskSecrets(index.address));
    }
    // An index need not have a front page, so the packages' pages are tried too. If all are missing, the address is
    // wrong or the index hides them from strangers.
    QStringList pages{QString()};
    if (!index.isPage) {
        pages += packages;
    }
    Sample sample;
    for (const QString& page : pages) {
        sample = co_await fetchIndexPage(index.address, page, 1, operation);
        if (sample.httpStatus != 404) {
            break;
        }
    }
    const bool wantsLogin = sample.httpStatus == 401 || sample.httpStatus == 403;
    co_return sample.status == Status::Bad && !wantsLogin ? sample.problem : Message();
}

} // namespace

void requireDecidedIndexes(const Needs& needs, const NetworkSettings& network) {
    for (const NamedIndex& named : indexesAtStake(needs, network)) {
        if (!named.allowed) {
            const Message ways =
                Message::tr(
                    "Use that source with --allow-index %1, or do without it with --ignore-index %1. In the window, tick either on the page of what the code needs.")
                    .arg(shellQuote(stripSecrets(named.index.address)));
            throw badInput(Message::sentences({whatIsAtStake(named, needs), ways}));
        }
    }
}

QCoro::Task<> checkPrivateIndexes(Needs needs, Operation* operation) {
    requireDecidedIndexes(needs, networkOf(operation));
    const QList<NamedIndex> indexes = indexesAtStake(needs, networkOf(operation));
    for (const NamedIndex& named : indexes) {
        const Message trouble = co_await troubleWith(named.index, unknownPackages(needs), operation);
        if (!trouble.isEmpty()) {
            const Message ways =
                Message::tr(
                    "Try again with --allow-index %1 once that source can be reached, or do without it with --ignore-index %1.")
                    .arg(shellQuote(stripSecrets(named.index.address)));
            throw Failure(Message::sentences({whatIsAtStake(named, needs), trouble, ways}));
        }
    }
}

} // namespace rw
