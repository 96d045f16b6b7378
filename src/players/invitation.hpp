#pragma once

#include <string>
#include <string_view>

namespace connect4 {

constexpr int usualPort = 14444;
constexpr int highestPort = 65535;

/// Where a host listens, and the code that gets a guest the seat.
struct Invitation {
    /// A name or a numeric address. For a host, empty means all of its own.
    std::string address;
    int port = usualPort;
    std::string code;

    /// Reads "ADDRESS[:PORT] CODE", alone or as toString() has it, or a link(). Throws
    /// std::invalid_argument.
    static Invitation parse(std::string_view typed);

    /// "192.0.2.7:14444" or "[2001:db8::7]:14444".
    std::string place() const;
    /// "connect4 join PLACE CODE"
    std::string toString() const;
    /// "http://PLACE/#CODE"
    std::string link() const;
    bool isOnLoopback() const;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// A name or a numeric address, without any brackets. Throws std::invalid_argument.
std::string parseAddress(std::string_view typed);

/// Nine random digits, in threes to be read aloud.
std::string newCode();

/// A code that someone has chosen. Throws std::invalid_argument.
std::string parseCode(std::string_view typed);

/// Letter case, spaces and dashes make no difference.
bool isSameCode(std::string_view one, std::string_view other);

}  // namespace connect4
