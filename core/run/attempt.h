#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"
#include "core/model/trial.h"

namespace rw {

struct AttemptInput {
    Environment environment;
    QString project; ///< What is protected. It holds the folder.
    QStringList command;
    QString folder;
    std::chrono::seconds limit{0};
};

/// Runs the command once, in a view of the project, until it has trained, ended or used up its time. Nothing is
/// diagnosed or repaired, and `missing` has an absolute path and no evidence.
QCoro::Task<Trial> attemptTraining(AttemptInput input, Operation* operation);

} // namespace rw
