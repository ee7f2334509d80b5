#include "core/model/mirrors.h"

#include "core/base/failure.h"
#include "core/base/json.h"
#include "core/base/secrets.h"

#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

Mirror readMirror(const Field& field) {
    field.allowOnly({"id", "summary", "pip", "conda", "torch", "huggingface"});
    Mirror mirror{field["id"].text(), field["summary"].message()};
    for (const Service service : allServices) {
        if (const Field address = field[nameOf(service)]; address.exists()) {
            mirror.addresses[service] = address.text();
        }
    }
    return mirror;
}

} // namespace

Message serviceTitle(Service service) {
    const std::array titles{Message::tr("pip packages"), Message::tr("conda-forge packages"),
                            Message::tr("PyTorch builds"), Message::tr("Hugging Face models")};
    return titles.at(static_cast<size_t>(service));
}

const QList<Mirror>& mirrors() {
    static const QList<Mirror> known = Field::open(":/network/mirrors.json")["mirrors"].list(readMirror);
    return known;
}

QString officialAddress(Service service) {
    return Field::open(":/network/mirrors.json")["official"][nameOf(service)].textOr();
}

QList<Source> Source::offered(Service service) {
    QList<Source> sources{{own, {}, Message::tr("Your existing settings")},
                          {toolDefault, {}, Message::tr("The official source")}};
    for (const Mirror& mirror : mirrors()) {
        if (mirror.addresses.contains(service)) {
            sources.append({mirror.id, mirror.addresses[service], mirror.title});
        }
    }
    return sources;
}

Source Source::parse(Service service, const QString& choice) {
    static const QRegularExpression form(R"(\Ahttps?://[^\s?#"\\]+\z)");
    static const QRegularExpression lastSlashes("/+$");
    QStringList names;
    for (const Source& source : offered(service)) {
        if (source.choice == choice.trimmed().toLower()) {
            return source;
        }
        names.append(source.choice);
    }
    const QString address = choice.trimmed().remove(lastSlashes);
    if (!form.match(address).hasMatch() || QUrl(address).host().isEmpty()) {
        throw badInput(
            Message::tr("\"%1\" is no source of %2. Give an address that begins with https://, or one of: %3.")
                .arg(maskSecrets(choice).section('@', -1))
                .arg(serviceTitle(service))
                .arg(names.join(", ")));
    }
    return {address, address, Message::verbatim(maskSecrets(address))};
}

} // namespace rw
