#pragma once

#include <string>
#include <string_view>

namespace connect4 {

constexpr int usualPort = 14444;
constexpr int highestPort = 65535;

/// Where a host listens, and the code that gets a guest the seat.
struct Invitation {
    /// A name or a numeric address. For a host, an empty one means all of its addresses.
    std::string address;
    int port = usualPort;
    std::string code;
    /// A link through a proxy may use HTTPS and have a path. The path has no slash at its start.
    bool isSecure = false;
    std::string path = {};

    /// Reads "ADDRESS[:PORT] CODE" or a link, alone or after "connect4 join". Throws
    /// std::invalid_argument.
    static Invitation parse(std::string_view typed);

    /// "192.0.2.7:14444" or "[2001:db8::7]:14444".
    std::string place() const;
    /// What follows "connect4 join", ready for a shell: "PLACE CODE", or else the link.
    std::string toString() const;
    /// "http://PLACE/"
    std::string site() const;
    std::string link() const { return site() + '#' + code; }
    bool isOnLoopback() const;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// Checks a host name or a numeric address, and removes any brackets. Throws std::invalid_argument.
std::string parseAddress(std::string_view typed);

/// Nine random digits, in threes to be read aloud.
std::string newCode();

/// Checks a code that someone has typed, and puts dashes between its words. Throws
/// std::invalid_argument.
std::string parseCode(std::string_view typed);

/// The form in which codes are compared: letter case, spaces, dashes and dots make no difference.
std::string codeKey(std::string_view code);

/// 128 random bits in hexadecimal, for a key, a token, or a code that can't be guessed.
constexpr std::size_t secretLength = 32;
std::string newSecret();

/// A random identifier for a room. It is not a secret.
std::string newRoomId();

}  // namespace connect4
