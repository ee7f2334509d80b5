#include "core/model/step.h"

namespace rw {

QList<Message> warningsOf(const QList<Step>& steps) {
    QList<Message> warnings;
    for (const Step& step : steps) {
        if ((step.status == Status::Warning || step.status == Status::Bad) && !step.detail.isEmpty()) {
            warnings.append(step.detail);
        }
    }
    return warnings;
}

} // namespace rw
