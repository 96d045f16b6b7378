#include "web/gate.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "text/unicode.hpp"
#include "web/files.hpp"

namespace connect4::app::web {
namespace {

constexpr std::string_view entrance = "POST /api/enter";

bool isForTheApi(const Request& request) {
    return request.route.substr(request.route.find(' ') + 1).starts_with("/api/");
}

std::optional<Reply> fileFor(const Request& request, std::string_view index) {
    const std::string_view route = request.route;
    const std::optional<File> file = route.starts_with("GET ")
                                         ? fileAt(route == "GET /" ? index : route.substr(4))
                                         : std::nullopt;
    return file ? std::optional(Reply{200, std::string(file->content), std::string(file->type)})
                : std::nullopt;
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

Gate::Gate() {
    std::array<unsigned char, 16> bytes{};
    if (getentropy(bytes.data(), bytes.size()) != 0) {
        throw std::system_error(errno, std::generic_category(), "could not make a key");
    }
    key_ = fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// Every byte is compared, so the time taken does not tell how much of a guess is right.
bool Gate::isKeyIn(const Request& request) const {
    const std::string_view given = request.header("Connect4-Key");
    int differences = given.size() == key_.size() ? 0 : 1;
    for (std::size_t place = 0; place < given.size() && place < key_.size(); ++place) {
        differences |= given[place] ^ key_[place];
    }
    return differences == 0;
}

std::optional<Reply> OwnersGate::refusalOf(const Request& request) const {
    return admits(request)
               ? std::nullopt
               : std::optional(
                     Reply{403, "Open the address that connect4 web printed, with its key.\n"});
}

std::optional<Reply> OwnersGate::answer(const Request& request) const {
    return fileFor(request, "/owner.html");
}

bool OwnersGate::admits(const Request& request) const {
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

std::optional<Reply> GuestsGate::refusalOf(const Request& request) const {
    // A guest has no files to import or export: each state of its game brings the one to keep.
    const bool needsKey = request.route == "POST /api/call" || request.route == "POST /api/cancel";
    const bool isAdmitted =
        needsKey ? isKeyIn(request) : request.route == entrance || fileFor(request, "/guest.html");
    return isAdmitted ? std::nullopt
                      : std::optional(Reply{403, "Open the link that your friend sent.\n"});
}

std::optional<Reply> GuestsGate::answer(const Request& request) const {
    if (request.route != entrance) {
        return fileFor(request, "/guest.html");
    }
    const std::optional<bool> fits = lock_.tryCode(request.body);
    if (!fits) {
        return Reply{429, "Somebody has just given a wrong code. Try again in a moment.\n"};
    }
    return *fits ? Reply{200, key()} : Reply{403, "That is not the code. Check the invitation.\n"};
}

}  // namespace connect4::app::web
