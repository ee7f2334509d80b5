#include "core/doctor/lookup/release_search.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace rw::lookup {
namespace {

using Says = Reading::Says;

/// What is known of a package's releases, by their numbers in its list.
class Bisection {
public:
    explicit Bisection(qsizetype count) : m_count(count) {}

    QMap<qsizetype, Reading> known;

    /// Up to `count` that have not been read, evenly spaced between two numbers.
    QList<qsizetype> between(qsizetype after, qsizetype before, qsizetype count) const {
        QList<qsizetype> unread;
        for (qsizetype at = after + 1; at < before; ++at) {
            unread += known.contains(at) ? QList<qsizetype>() : QList{at};
        }
        QList<qsizetype> chosen;
        for (qsizetype step = 1; step <= std::min(count, unread.size()); ++step) {
            chosen.append(unread.size() <= count ? unread[step - 1] : unread[step * unread.size() / (count + 1)]);
        }
        return chosen;
    }

    /// The one that says yes and is nearest to `near`; -1 if none does.
    qsizetype anchor(qsizetype near) const {
        qsizetype best = -1;
        for (const auto& [at, reading] : known.asKeyValueRange()) {
            best = reading.says == Says::Yes && (best < 0 || std::abs(at - near) <= std::abs(best - near)) ? at : best;
        }
        return best;
    }

    /// Going from `anchor` by `step`: the last that says yes, and the first that says no or else the one past the end.
    std::pair<qsizetype, qsizetype> edge(qsizetype anchor, qsizetype step) const {
        qsizetype at = anchor;
        for (; at >= 0 && at < m_count && known.value(at).says != Says::No; at += step) {
            anchor = known.value(at).says == Says::Yes ? at : anchor;
        }
        return {anchor, at};
    }

private:
    qsizetype m_count;
};

} // namespace

ReleaseSearch::ReleaseSearch(QString index, NetworkSettings settings, const Operation* operation,
                             std::chrono::seconds timeLimit)
    : m_index(std::move(index)), m_settings(std::move(settings)), m_operation(operation), m_timeLimit(timeLimit) {}

HttpClient ReleaseSearch::newClient() {
    if (!m_deadline) {
        m_deadline.emplace(m_timeLimit);
    }
    return {m_settings, m_operation, *m_deadline};
}

QList<ReleaseFile> ReleaseSearch::releases(const QString& package) {
    HttpClient client = newClient();
    return releasesOf(package, m_index, client);
}

Reading ReleaseSearch::readOne(const Question& question, const ReleaseFile& release, const QString& likelyHome,
                               HttpClient& client) {
    const QStringList key{release.url, QString::number(static_cast<int>(question.kind)), question.subject,
                          question.word, likelyHome};
    const QString path = cacheFolder() + '/' + question.package + '/' + sha256(key.join(' ').toUtf8()).left(24);
    if (const QStringList kept = QString::fromUtf8(readIfPresent(path)).split(' '); kept.size() == 3) {
        return {static_cast<Says>(std::clamp(kept[0].toInt(), 0, 2)), kept[1], kept[2] == "1"};
    }
    try {
        std::optional<Distribution>& files = m_distributions.at(release.url);
        if (!files) {
            files.emplace(release, client);
        }
        const Reading reading = ReleaseReader(*files, client, likelyHome).answer(question);
        writeFile(path, QString("%1 %2 %3")
                            .arg(static_cast<int>(reading.says))
                            .arg(reading.home)
                            .arg(reading.isSubmodule ? 1 : 0)
                            .toUtf8());
        return reading;
    } catch (const Failure&) {
        return {};
    }
}

QList<Reading> ReleaseSearch::read(const Question& question, const QList<ReleaseFile>& releases,
                                   const QString& likelyHome) {
    for (const ReleaseFile& release : releases) {
        m_distributions.try_emplace(release.url);
    }
    QThreadPool threads; // They wait for the network, so there are more than cores.
    threads.setMaxThreadCount(8);
    return QtConcurrent::blockingMapped<QList<Reading>>(&threads, releases, [&](const ReleaseFile& release) {
        HttpClient client = newClient();
        return readOne(question, release, likelyHome, client);
    });
}

QString ReleaseSearch::whereItMoved(const Question& question, const ReleaseFile& later, const QString& formerHome) {
    std::optional<Distribution>& files = m_distributions[later.url];
    const QString path =
        cacheFolder() + '/' + question.package + '/' + sha256((later.url + question.subject).toUtf8()).left(24);
    if (files) {
        HttpClient client = newClient();
        writeFile(path, ReleaseReader(*files, client, formerHome).search(question.subject.section('.', -1)).toUtf8());
    }
    return QString::fromUtf8(readIfPresent(path));
}

std::optional<Answer> ReleaseSearch::ask(const Question& question, const Version& near) {
    QList<ReleaseFile> all;
    try {
        all = releases(question.package);
    } catch (const Failure&) {
        m_operation->throwIfCancelled();
    }
    if (all.size() < 2) {
        return std::nullopt;
    }
    const qsizetype last = all.size() - 1;
    const qsizetype preferred =
        near.isNull()
            ? last
            : std::min(last, qsizetype{std::ranges::lower_bound(all, near, {}, &ReleaseFile::version) - all.begin()});
    Bisection state(all.size());
    QString home;
    const auto readAt = [&](const QList<qsizetype>& numbers) {
        QList<ReleaseFile> files;
        std::ranges::transform(numbers, std::back_inserter(files), [&](qsizetype at) { return all[at]; });
        const QList<Reading> readings = read(question, files, home);
        for (qsizetype at = 0; at < numbers.size(); ++at) {
            state.known[numbers[at]] = readings[at];
        }
        m_operation->throwIfCancelled();
    };

    // A name that lived only briefly needs a closer look, unless no release even has its class or module.
    const QList<qsizetype> spread = state.between(-1, last, 4) << last << preferred;
    const QSet<qsizetype> first(spread.begin(), spread.end());
    readAt(first.values());
    // Libraries change most while they are young, so the closest look is at the early releases.
    for (const qsizetype end : {last, last / 3, last / 3}) {
        if (state.anchor(preferred) < 0 && std::ranges::count(state.known, Says::No, &Reading::says) > 0) {
            readAt(state.between(-1, end, 8));
        }
    }
    const qsizetype anchor = state.anchor(preferred);
    if (anchor < 0) {
        return std::nullopt;
    }
    // Now that the name's home is known, more can be said of the others.
    home = state.known[anchor].home;
    QList<qsizetype> doubtful = state.known.keys();
    doubtful.removeIf([&](qsizetype at) { return state.known[at].says != Says::Unknown; });
    readAt(doubtful);

    constexpr int mostRounds = 8;
    for (int round = 0; round < mostRounds && !m_deadline->hasExpired(); ++round) {
        const auto [oldestYes, noBefore] = state.edge(anchor, -1);
        const auto [newestYes, noAfter] = state.edge(anchor, 1);
        const QList<qsizetype> next =
            (noBefore < 0 && noAfter <= last ? QList<qsizetype>() : state.between(noBefore, oldestYes, 2)) +
            (noAfter > last ? QList<qsizetype>() : state.between(newestYes, noAfter, 2));
        if (next.isEmpty()) {
            break;
        }
        readAt(next);
    }

    const auto [oldestYes, noBefore] = state.edge(anchor, -1);
    const auto [newestYes, noAfter] = state.edge(anchor, 1);
    QStringList clauses;
    Answer answer;
    if (noBefore >= 0) {
        clauses.append(">=" + all[oldestYes].version.text());
    }
    if (noAfter <= last) {
        clauses.append('<' + all[newestYes + 1].version.text());
        try {
            answer.movedTo =
                question.kind == Question::Kind::Name ? whereItMoved(question, all[noAfter], home) : QString();
        } catch (const Failure&) {
            m_operation->throwIfCancelled();
        }
    }
    answer.releases = Specifier::parse(clauses.join(',')).value_or(Specifier());
    answer.isSubmodule = state.known[anchor].isSubmodule && noAfter > last;
    return answer.releases.isEmpty() && !answer.isSubmodule ? std::nullopt : std::optional(answer);
}

} // namespace rw::lookup
