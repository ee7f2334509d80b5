#include "core/model/trial.h"

#include "core/base/text.h"

namespace rw {

namespace {

QList<Message> measurements(const Training& training) {
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    QList<Message> lines;
    if (training.steps > 0) {
        lines.append((training.isFromOutput ? Message::tr("Its output showed a loss %1 times.")
                                            : Message::tr("Training steps: %1."))
                         .arg(training.steps));
    }
    if (const auto& rate = training.stepsPerSecond) {
        lines.append(Message::tr("That is %1 a second.").arg(QString::number(*rate, 'f', *rate < 10 ? 2 : 0)));
    }
    if (training.firstLoss && training.lastLoss) {
        lines.append((*training.lastLoss < *training.firstLoss
                          ? Message::tr("The loss fell from %1 to %2.")
                          : Message::tr("The loss went from %1 to %2, so it has not fallen in this short time."))
                         .arg(number(*training.firstLoss))
                         .arg(number(*training.lastLoss)));
    }
    if (training.peakBytes > 0) {
        lines.append(Message::tr("Peak memory: %1.").arg(sizeText(training.peakBytes)));
    }
    if (training.peakGpuBytes > 0) {
        lines.append(Message::tr("Peak GPU memory: %1.").arg(sizeText(training.peakGpuBytes)));
    }
    return lines;
}

} // namespace

Status Trial::status() const {
    if (succeeded()) {
        return Status::Good;
    }
    return outcome == TrialOutcome::Failed ? Status::Bad : Status::Warning;
}

Message Trial::headline() const {
    switch (outcome) {
    case TrialOutcome::Trains:
        if (!training.device) {
            return Message::tr("It trains. The trial could not tell on which device.");
        }
        return training.device == Device::Gpu ? Message::tr("It trains, on the GPU.")
                                              : Message::tr("It trains, on the CPU.");
    case TrialOutcome::Finished:
        if (!training.device) {
            return Message::tr("It ran to its end.");
        }
        return training.device == Device::Gpu ? Message::tr("It ran to its end, on the GPU.")
                                              : Message::tr("It ran to its end, on the CPU.");
    case TrialOutcome::NeedsData:
        return Message::tr("The code starts, and needs data that is not here.");
    case TrialOutcome::NoProgress:
        return Message::tr("No training was seen.");
    case TrialOutcome::Failed:
        break;
    }
    return Message::tr("It failed, and the wizard has no further fix that it can make by itself.");
}

QList<Message> Trial::details() const {
    if (succeeded()) {
        return {Message::sentences(measurements(training)), detail};
    }
    if (missing) {
        const bool hasPath = !missing->path.isEmpty() && missing->path != missing->download;
        return {hasPath ? Message::tr("It looked for %1").arg(missing->path) : detail,
                missing->download.isEmpty()
                    ? Message()
                    : Message::tr("It tried to download from %1, which a trial does only if you allow it.")
                          .arg(missing->download),
                missing->evidence.isEmpty() ? Message::tr("The project does not say where to get it.")
                                            : Message::tr("The project says:")};
    }
    const Finding cause = diagnosis.findings.value(0);
    return QList{detail, Message::sentences({cause.cause, cause.fix, diagnosis.hint})} + failures;
}

} // namespace rw
