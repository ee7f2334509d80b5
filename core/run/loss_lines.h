#pragma once

#include <QString>

#include <optional>

namespace rw {

/// A line of output that reports on one step of training.
struct LossLine {
    QString form; ///< What is left without its numbers. Lines of one form make one curve.
    QString counters;
    double loss = 0;
};

/// Nothing for a list of settings, or for any line that does not have both a counter and a loss.
std::optional<LossLine> lossIn(const QString& line);

/// Whether the line gives a measured result, such as an accuracy.
bool showsResult(const QString& line);

} // namespace rw
