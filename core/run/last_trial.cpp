#include "core/run/last_trial.h"

#include "core/base/failure.h"
#include "core/base/files.h"

namespace rw {

void saveLastTrial(const Environment& environment, Trial trial) {
    trial.output.clear();
    Json file{{"schema", schemaVersion}};
    file.update(toJson(trial));
    writePrivateFile(environment.lastTrialPath(), jsonText(file)); // A command can hold a token.
}

std::optional<Trial> lastTrial(const Environment& environment) {
    try {
        return fromJson<Trial>(Field::open(environment.lastTrialPath()));
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace rw
