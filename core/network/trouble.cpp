#include "core/network/trouble.h"

#include "core/base/json.h"
#include "core/network/proxy.h"

#include <QRegularExpression>

namespace rw {

template <>
inline constexpr std::array enumNames<Trouble>{"none",    "proxy-scheme", "proxy-login", "socks",       "certificate",
                                               "altered", "stalled",      "cut-short",   "unreachable", "lacking"};

Trouble troubleIn(const QString& output) {
    static const auto signs = Field::open(":/network/troubles.json")["troubles"].list([](const Field& row) {
        return std::pair(row["trouble"].choice<Trouble>(),
                         QRegularExpression(row["signs"].texts().join('|'), QRegularExpression::CaseInsensitiveOption));
    });
    const QString text = output.simplified(); // uv wraps its lines.
    const auto found = std::ranges::find_if(signs, [&](const auto& sign) { return text.contains(sign.second); });
    return found == signs.end() ? Trouble::None : found->first;
}

Message explainTrouble(Trouble trouble) {
    switch (trouble) {
    case Trouble::ProxyScheme:
        return Message::tr(
            "The proxy's address begins with https://, which asks for an encrypted line to the proxy itself. Few proxies offer one, and old pip cannot use one. Write http:// there; downloads stay encrypted.");
    case Trouble::ProxyLogin:
        return Message::tr(
            "The proxy wants a user name and password, or refuses the ones given. Write it as http://USER:PASSWORD@HOST:PORT.");
    case Trouble::Socks:
        return socksAdvice();
    case Trouble::Certificate:
        return Message::tr(
            "Its certificate is not trusted. Check the computer's clock, and log in to the campus network if it asks for that. If the network inspects traffic, get its certificate from its administrators and add it to the system's. Certificate checks stay on.");
    case Trouble::Altered:
        return Message::tr("It sent a file that does not match the expected hash, so the file was not installed.");
    case Trouble::Stalled:
        return Message::tr("It stopped sending.");
    case Trouble::CutShort:
        return Message::tr("It cut a file short.");
    case Trouble::Unreachable:
        return Message::tr("It cannot be reached, or refused a file.");
    case Trouble::Lacking:
        return Message::tr("It lacks a package.");
    case Trouble::None:
        break;
    }
    return {};
}

} // namespace rw
