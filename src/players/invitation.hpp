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
    /// These two are for a link through a proxy. The path has no slash at its start.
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

/// A name or a numeric address, without any brackets. Throws std::invalid_argument.
std::string parseAddress(std::string_view typed);

/// Nine random digits, in threes to be read aloud.
std::string newCode();

/// A code that someone has chosen. Throws std::invalid_argument.
std::string parseCode(std::string_view typed);

/// The same for all ways to write a code. Letter case, spaces, dashes and dots make no difference.
std::string codeKey(std::string_view code);

/// 128 random bits in hexadecimal, for a key, a token, or a code that can't be guessed.
constexpr std::size_t secretLength = 32;
std::string newSecret();

/// It tells a room from all others, and is no secret.
std::string newRoomId();

}  // namespace connect4
