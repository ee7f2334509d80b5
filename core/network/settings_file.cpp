#include "core/network/settings_file.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/secrets.h"

#include <QFileInfo>

namespace rw {

namespace {

QString networkFile() {
    return places::settings() + "/network.json";
}

} // namespace

NetworkSettings savedNetworkSettings() {
    if (!QFileInfo::exists(networkFile())) {
        return {};
    }
    try {
        return fromJson<NetworkSettings>(Field::open(networkFile()));
    } catch (const Failure& failure) {
        // The parser quotes the text that it stumbled on, which can be half of an address with its password.
        const QString problem = maskSecrets(failure.message.text().section("; last read", 0, 0));
        throw badInput(Message::sentences(
            {Message::verbatim(problem.endsWith('.') || problem.endsWith(u'。') ? problem : problem + '.'),
             Message::tr("Correct %1, or start afresh with: repro-wizard sources --reset").arg(networkFile())}));
    }
}

QString saveNetworkSettings(const NetworkSettings& settings) {
    writePrivateFile(networkFile(), jsonText(toJson(settings)));
    return networkFile();
}

NetworkSettings& networkOf(Operation* operation) {
    if (!operation->network) {
        operation->network = savedNetworkSettings();
    }
    return *operation->network;
}

} // namespace rw
