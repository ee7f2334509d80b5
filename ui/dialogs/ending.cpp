#include "ui/dialogs/ending.h"

#include "ui/dialogs/sources_dialog.h"

namespace rw {

QCoro::Task<Ending> endingOf(QCoro::Task<Report> job, QPointer<QWidget> parent, std::function<void()> retry) {
    Ending ending;
    try {
        ending.report = co_await job;
    } catch (const ProxyFailure& thrown) {
        ending.failure = thrown;
        if (parent) {
            askToGoWithoutProxy(parent, thrown, retry);
        }
    } catch (const Failure& thrown) {
        ending.failure = thrown;
    } catch (const std::exception& unexpected) {
        ending.failure = Failure(Message::verbatim(unexpected.what()));
    }
    co_return ending;
}

} // namespace rw
