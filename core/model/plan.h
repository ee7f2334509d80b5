#pragma once

#include "core/model/machine.h"
#include "core/model/port.h"
#include "core/model/request.h"

namespace rw {

/// Whether a build computes correctly on a GPU, best first.
enum class Verdict { Supported, Caveats, Unknown, Unsupported };

template <>
inline constexpr std::array enumNames<Verdict>{"supported", "caveats", "unknown", "unsupported"};

Status statusOf(Verdict verdict);

/// How an option departs from the paper's set-up, least first.
enum class Route { Requested, OtherVariant, NearestRelease, VendorFork, Bridge, Cpu, NearestOnCpu };

template <>
inline constexpr std::array enumNames<Route>{"requested", "other-variant", "nearest-release", "vendor-fork",
                                             "bridge",    "cpu",           "nearest-on-cpu"};

enum class Evidence { Tested, Reported, Inferred };

template <>
inline constexpr std::array enumNames<Evidence>{"tested", "reported", "inferred"};

Message evidenceName(Evidence evidence);
Message evidenceMeaning(Evidence evidence);

enum Rung { GpuRung, DriverRung, CudaRung, CudnnRung, FrameworkRung, PythonRung };

/// One fact for each rung. Each rests on the one before.
using Ladder = QList<Fact>;

struct Option {
    QString id;
    Route route = Route::Cpu;
    Verdict verdict = Verdict::Supported;
    Evidence evidence = Evidence::Inferred;
    Message title;
    Message cost;
    QList<Message> caveats;
    Ladder ladder;
    Spec spec;
    QList<PortStep> port;
    QList<ShownCommand> byHand; ///< The same stack with the student's own conda and pip. The backend adds it.
};
RW_FIELDS(Option, id, route, verdict, evidence, title, cost, caveats, ladder, stack, port, by_hand)

/// The answer for exactly the release that was asked for.
struct RequestedVerdict {
    QString framework;
    Version version;
    Verdict verdict = Verdict::Unsupported;
    bool inferred = false;
    Message headline;
    QList<Message> reasons;
    Ladder ladder;
};
RW_FIELDS(RequestedVerdict, framework, version, verdict, inferred, headline, reasons, ladder)

struct Plan {
    RequestedVerdict requested;
    QList<Option> options; ///< Best first.
    /// What to change about the machine, and routes that exist but cannot be taken from here.
    QList<Message> advice;

    // The backend adds these.
    Target target;
    QList<Fact> limits;      ///< What the catalog holds other packages to beside that release, and why.
    bool canBeBuilt = false; ///< Whether the wizard can compile the framework.
    Message reasonToBuild;   ///< Empty if an official wheel serves as well.

    const Option* option(const QString& id) const;
    /// That option, or without an `id` the recommended one. Throws Infeasible if there is none at all, and bad input,
    /// with the ids that there are, for an unknown one.
    const Option& choose(const QString& id) const;
    QString optionIds() const;
};
RW_FIELDS(Plan, requested, options, advice, target, limits, can_be_built, reason_to_build)

/// A request on a machine, with the choices that the user has made there.
struct PlanQuery {
    Request request;
    Machine machine;
    bool isAnotherMachine = false; ///< It comes from a profile, or has a card supposed.
    std::optional<qsizetype> gpu;  ///< Counted as nvidia-smi counts. Absent for the best one.
    QString option;                ///< Empty for the recommended one.

    /// Empty unless the request is a lock or a pack.
    Lock givenLock() const { return request.lock ? request.lock->lock : Lock(); }
};
RW_FIELDS(PlanQuery, request, machine, is_another_machine, gpu, option)

/// The verdict on the last release of one series, such as 1.15.
struct ChartCell {
    QString series;
    int year = 0;
    Verdict verdict = Verdict::Unknown;
    Message reason;
};
RW_FIELDS(ChartCell, series, year, verdict, reason)

} // namespace rw
