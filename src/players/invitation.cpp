#include "players/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <random>
#include <span>
#include <stdexcept>
#include <vector>

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

bool hasOnlyLettersDigitsAnd(std::string_view others, std::string_view text) {
    return std::ranges::all_of(text, [&](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
               others.find(c) != std::string_view::npos;
    });
}

std::string codeKey(std::string_view code) {
    std::string key = fmt::to_string(fmt::join(splitWords(lowerAscii(code)), ""));
    std::erase(key, '-');
    return key;
}

void readPlace(std::string_view place, Invitation& invitation) {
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
    constexpr std::string_view scheme = "http://";
    const std::size_t mark = link.find('#');
    if (!link.starts_with(scheme) || mark == std::string_view::npos) {
        throw std::invalid_argument(
            "only a link such as http://192.0.2.7:14444/#123-456-789 can be joined; open this one "
            "in a browser");
    }
    Invitation invitation;
    readPlace(link.substr(scheme.size(), link.find_first_of("/#", scheme.size()) - scheme.size()),
              invitation);
    invitation.code = parseCode(link.substr(mark + 1));
    return invitation;
}

}  // namespace

Invitation Invitation::parse(std::string_view typed) {
    const std::vector<std::string_view> all = splitWords(typed);
    std::span<const std::string_view> words = all;
    if (const auto join = std::ranges::find(words, "join"); words.end() - join > 2) {
        words = {join + 1, words.end()};
    }
    if (!words.empty() && words.back().find("://") != std::string_view::npos) {
        return readLink(words.back());
    }
    if (words.size() < 2) {
        throw std::invalid_argument(
            "give the address and the code from the invitation, as in 192.0.2.7:14444 123-456-789");
    }
    Invitation invitation;
    readPlace(words.front(), invitation);
    invitation.code = parseCode(fmt::to_string(fmt::join(words.subspan(1), " ")));
    return invitation;
}

std::string Invitation::place() const {
    return address.find(':') == std::string::npos ? fmt::format("{}:{}", address, port)
                                                  : fmt::format("[{}]:{}", address, port);
}

std::string Invitation::toString() const {
    // Some shells take brackets for a pattern.
    const std::string_view quote = place().starts_with('[') ? "'" : "";
    return fmt::format("connect4 join {0}{1}{0} {2}", quote, place(), code);
}

std::string Invitation::link() const {
    return fmt::format("http://{}/#{}", place(), code);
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
    std::string code = fmt::to_string(fmt::join(splitWords(typed), "-"));
    if (code.empty() || code.starts_with('-') || code.size() > longestCode ||
        !hasOnlyLettersDigitsAnd("-_.", code)) {
        throw std::invalid_argument(
            fmt::format("a code is up to {} letters and digits, such as 123-456-789", longestCode));
    }
    return code;
}

bool isSameCode(std::string_view one, std::string_view other) {
    return codeKey(one) == codeKey(other);
}

}  // namespace connect4
