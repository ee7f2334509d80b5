#pragma once

#include "core/doctor/lookup/question.h"
#include "core/doctor/lookup/release_reader.h"

namespace rw::lookup {

/// Asks the real releases on an index which of them have a name. For a thread in the background.
class ReleaseSearch {
public:
    /// All its searches together end within `timeLimit`, counted from the first.
    ReleaseSearch(QString index, NetworkSettings settings, const Operation* operation,
                  std::chrono::seconds timeLimit = std::chrono::seconds(18));

    /// Reads a few releases far apart, then bisects between those that differ. Of several stretches that say yes, it
    /// takes the one nearest to `near`, or the newest. Nothing if no difference is seen, or the index cannot be asked.
    std::optional<Answer> ask(const Question& question, const Version& near = {});

    /// Throws if the index cannot be asked.
    QList<ReleaseFile> releases(const QString& package);
    /// What each of these releases says. They are read side by side, and answers are kept on disk.
    QList<Reading> read(const Question& question, const QList<ReleaseFile>& releases, const QString& likelyHome);

private:
    HttpClient newClient();
    Reading readOne(const Question& question, const ReleaseFile& release, const QString& likelyHome,
                    HttpClient& client);
    QString whereItMoved(const Question& question, const ReleaseFile& later, const QString& formerHome);

    QString m_index;
    NetworkSettings m_settings;
    const Operation* m_operation;
    std::chrono::seconds m_timeLimit;
    std::optional<QDeadlineTimer> m_deadline;
    /// By address. The keys are all there before any thread starts, and each thread fills its own.
    std::map<QString, std::optional<Distribution>> m_distributions;
};

} // namespace rw::lookup
