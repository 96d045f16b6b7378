#include "web/gate.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include "text/unicode.hpp"

namespace connect4::app::web {
namespace {

bool isForTheApi(const Request& request) {
    return request.route.substr(request.route.find(' ') + 1).starts_with("/api/");
}

/// A name or a number for loopback, as in a Host header, with or without a port.
bool isThisMachine(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    const bool hasPort = colon != std::string_view::npos &&
                         host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
    const std::string name = lowerAscii(host.substr(0, hasPort ? colon : host.size()));
    in_addr number{};
    return name == "localhost" || name == "[::1]" ||
           (name.starts_with("127.") && inet_pton(AF_INET, name.c_str(), &number) == 1);
}

}  // namespace

/// Every byte is compared, so the time taken does not tell how much of a guess is right.
bool Gate::isKeyIn(const Request& request) const {
    const std::string_view given = request.header("Connect4-Key");
    int differences = given.size() == key_.size() ? 0 : 1;
    for (std::size_t place = 0; place < given.size() && place < key_.size(); ++place) {
        differences |= given[place] ^ key_[place];
    }
    return differences == 0;
}

bool Gate::admits(const Request& request) const {
    // Another site can point a name of its own at loopback.
    const std::string_view host = request.header("Host");
    if (isOnLoopback_ && !isThisMachine(host)) {
        return false;
    }
    if (const std::string_view origin = request.header("Origin");
        !origin.empty() && origin != fmt::format("http://{}", host)) {
        return false;
    }
    // A link or a redirect from anywhere may open the page, but only the page may call the API.
    const std::string_view site = request.header("Sec-Fetch-Site");
    return !isForTheApi(request) || (isKeyIn(request) && (site.empty() || site == "same-origin"));
}

}  // namespace connect4::app::web
