#pragma once

// The lines between a host and a guest. docs/protocol.md describes them. Every reader here takes
// any bytes, and throws std::invalid_argument with a reason that is safe to show.

#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "remote/shared_game.hpp"

namespace connect4::remote {

/// The last line to a program that is turned away starts so, and gives the reason.
constexpr std::string_view refusalWord = "refused ";
/// The first line to one that is let in.
constexpr std::string_view welcomeWord = "welcome";

/// A visitor's first line.
struct Hello {
    /// Otherwise it is a person at `nc`, who has typed the code and has no name yet.
    bool isProgram = true;
    std::string code;
    /// May be empty.
    std::string name = {};
};

bool isFromProgram(std::string_view firstLine);

std::string format(const Hello& hello);
Hello readHello(std::string_view line);

/// A host's Request is Say, No or Bye.
using HostMessage = std::variant<SharedGame, Request, play::Refused>;

std::string format(const Request& request);
std::string format(const SharedGame& shared);
std::string format(const play::Refused& refused);

/// A guest's line. What it says in chat is not checked here: see isChat().
Request readRequest(std::string_view line);
HostMessage readHostMessage(std::string_view line);

/// How a host talks with one guest: by the protocol, or to a person at `nc`.
class Dialect {
public:
    virtual ~Dialect() = default;

    /// A program sends pings, and its line that starts with refusalWord is the last.
    virtual bool isProgram() const = 0;
    /// The last words to a guest who is turned away. Any thread may call these two.
    virtual std::string refusal(std::string_view reason) const = 0;

    virtual Request read(std::string_view line) = 0;
    /// With its line ends.
    virtual std::string write(const HostMessage& message) = 0;
    /// The answer, if any, to a request that changes nothing in the game.
    virtual std::string acknowledge(const Request& /*request*/) { return ""; }
};

std::shared_ptr<Dialect> protocolDialect();

}  // namespace connect4::remote
