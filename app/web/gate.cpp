#include "web/gate.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "text/unicode.hpp"

namespace connect4::app::web {

Gate::Gate(bool isOnLoopback) : isOnLoopback_(isOnLoopback) {
    std::array<unsigned char, 16> bytes{};
    if (getentropy(bytes.data(), bytes.size()) != 0) {
        throw std::system_error(errno, std::generic_category(), "could not make a key");
    }
    key_ = fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool Gate::admits(const Credentials& request) const {
    // Another site can point a name of its own at loopback.
    if (isOnLoopback_ && !isThisMachine(request.host)) {
        return false;
    }
    if (!request.origin.empty() && request.origin != fmt::format("http://{}", request.host)) {
        return false;
    }
    // A browser sends the cookie for a page on another port too.
    const bool isOwnPage =
        request.site.empty() || request.site == "none" || request.site == "same-origin";
    return isKey(request.keyInAddress) || (isKey(request.keyInCookie) && isOwnPage);
}

/// It takes as long whatever part is right.
bool Gate::isKey(std::string_view given) const {
    int differences = given.size() == key_.size() ? 0 : 1;
    for (std::size_t place = 0; place < given.size() && place < key_.size(); ++place) {
        differences |= given[place] ^ key_[place];
    }
    return differences == 0;
}

bool isThisMachine(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    const bool hasPort = colon != std::string_view::npos &&
                         host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
    const std::string name = lowerAscii(host.substr(0, hasPort ? colon : host.size()));
    in_addr number{};
    return name == "localhost" || name == "[::1]" ||
           (name.starts_with("127.") && inet_pton(AF_INET, name.c_str(), &number) == 1);
}

}  // namespace connect4::app::web
