#include "players/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <random>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "text/number.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

bool hasOnlyLettersDigitsAnd(std::string_view others, std::string_view text) {
    return std::ranges::all_of(text, [&](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
               others.find(c) != std::string_view::npos;
    });
}

void readAddressAndPort(std::string_view place, Invitation& invitation) {
    if (place.size() > 1 && place.starts_with('\'') && place.ends_with('\'')) {
        place = place.substr(1, place.size() - 2);
    }
    const std::size_t colon = place.rfind(':');
    // An IPv6 address has colons of its own, and a port only after brackets.
    const bool hasPort =
        colon != std::string_view::npos && (place.find(':') == colon || place[colon - 1] == ']');
    if (hasPort) {
        invitation.port = parseWholeNumber(place.substr(colon + 1)).value_or(0);
        if (invitation.port < 1 || invitation.port > highestPort) {
            throw std::invalid_argument("the port, after the colon, is a number from 1 to 65535");
        }
        place = place.substr(0, colon);
    }
    invitation.address = parseAddress(place);
}

Invitation readLink(std::string_view link) {
    // Quotes, brackets and a full stop come along when a link is copied from a chat.
    link = stripped(link, "'\"()[]<>.,;!?");
    const std::size_t start = link.find("://");
    const std::string scheme = lowerAscii(link.substr(0, start));
    const std::size_t mark = link.find('#');
    if ((scheme != "http" && scheme != "https") || mark == std::string_view::npos ||
        hasAnyOf(link.substr(mark), "=")) {
        throw std::invalid_argument(
            "only a link such as http://192.0.2.7:14444/#123-456-789 can be joined; open this one "
            "in a browser");
    }
    Invitation invitation{.address = "", .code = parseCode(link.substr(mark + 1))};
    invitation.isSecure = scheme == "https";
    invitation.port = invitation.isSecure ? 443 : 80;
    const std::string_view site = link.substr(start + 3, link.find_first_of("?#") - start - 3);
    const std::size_t slash = std::min(site.find('/'), site.size());
    readAddressAndPort(site.substr(0, slash), invitation);
    invitation.path = slash < site.size() ? site.substr(slash + 1, site.rfind('/') - slash) : "";
    if (!hasOnlyLettersDigitsAnd("/-_.~%", invitation.path)) {
        throw std::invalid_argument("that link's path has a character that a link can't have");
    }
    return invitation;
}

}  // namespace

Invitation Invitation::parse(std::string_view typed) {
    std::vector<std::string_view> words = splitWords(typed);
    if (const auto join = std::ranges::find(words, "join"); words.end() - join > 2) {
        words.erase(words.begin(), join + 1);
    }
    if (!words.empty() && words.back().find("://") != std::string_view::npos) {
        return readLink(words.back());
    }
    if (words.size() < 2) {
        throw std::invalid_argument(
            "give the address and the code from the invitation, as in 192.0.2.7:14444 123-456-789");
    }
    Invitation invitation;
    readAddressAndPort(words.front(), invitation);
    invitation.code = parseCode(joined({words.begin() + 1, words.end()}, " "));
    return invitation;
}

std::string Invitation::place() const {
    return address.find(':') == std::string::npos ? fmt::format("{}:{}", address, port)
                                                  : fmt::format("[{}]:{}", address, port);
}

std::string Invitation::toString() const {
    if (isSecure || !path.empty()) {
        return fmt::format("'{}'", link());
    }
    // Some shells take brackets for a pattern.
    const std::string_view quote = place().starts_with('[') ? "'" : "";
    return fmt::format("{0}{1}{0} {2}", quote, place(), code);
}

std::string Invitation::site() const {
    return fmt::format("http{}://{}/{}", isSecure ? "s" : "", place(), path);
}

bool Invitation::isOnLoopback() const {
    return address == "::1" || address.starts_with("127.");
}

std::string parseAddress(std::string_view typed) {
    if (typed.starts_with('[') && typed.ends_with(']')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    if (typed.empty() || !hasOnlyLettersDigitsAnd(".-_:%", typed)) {
        throw std::invalid_argument(fmt::format("'{}' is not an address", excerpt(typed)));
    }
    return std::string(typed);
}

std::string newCode() {
    std::random_device entropy;
    std::uniform_int_distribution three(0, 999);
    return fmt::format("{:03}-{:03}-{:03}", three(entropy), three(entropy), three(entropy));
}

std::string parseCode(std::string_view typed) {
    constexpr std::size_t longestCode = 40;
    std::string code = joinWords(typed, "-");
    if (code.empty() || code.starts_with('-') || code.size() > longestCode ||
        !hasOnlyLettersDigitsAnd("-_.", code)) {
        throw std::invalid_argument(
            fmt::format("a code is up to {} letters and digits, such as 123-456-789", longestCode));
    }
    return code;
}

std::string codeKey(std::string_view code) {
    std::string key = joinWords(lowerAscii(code), "");
    std::erase_if(key, [](char c) { return c == '-' || c == '.'; });
    return key;
}

std::string newSecret() {
    std::array<unsigned char, secretLength / 2> bytes{};
    if (getentropy(bytes.data(), bytes.size()) != 0) {
        throw std::system_error(errno, std::generic_category(), "could not make a secret");
    }
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string newRoomId() {
    return newSecret().substr(0, 12);
}

}  // namespace connect4
