#pragma once

// The lines between a host and a guest. docs/protocol.md describes them. Every reader here takes
// any bytes, and throws std::invalid_argument with a reason that is safe to show.

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "play/messages.hpp"

namespace connect4::remote {

/// A visitor's first line.
struct Hello {
    /// Otherwise it is a person at `nc`, who has typed the code and has no name yet.
    bool isProgram = true;
    std::string code;
    /// May be empty.
    std::string name = {};
};

bool isFromProgram(std::string_view firstLine);
bool isFromBrowser(std::string_view firstLine);

std::string format(const Hello& hello);
Hello readHello(std::string_view line);

/// What either player may ask for.
struct Request {
    enum class Kind { Move, Undo, Again, No, Resign, Say, Bye };

    Kind kind = Kind::Move;
    /// For Move, the moves so far, so that a late one is never played on another board. For Say,
    /// the words.
    std::string text = {};
    int column = 0;

    static Request move(const Game& game, int column) {
        return {Kind::Move, game.moveString(), column};
    }
};

/// Undo or Again, which takes both players to ask for it.
struct Proposal {
    Request::Kind kind = Request::Kind::Undo;
    Side side = Side::First;

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

/// All that a guest knows of the game. The host sends it whole after every change, so nothing is
/// missed across a dropped connection.
struct View {
    Game game;
    Players players;
    Side guest = Side::Second;
    std::optional<Side> resigned = std::nullopt;
    std::optional<Proposal> proposal = std::nullopt;

    Result result() const { return resigned ? Result::resignationOf(*resigned) : Result::of(game); }
};

/// A host's Request is Say, No or Bye.
using HostMessage = std::variant<View, Request, play::Refused>;

std::string format(const Request& request);
std::string format(const View& view);
std::string format(const play::Refused& refused);

/// A guest's line. What it says in chat is not checked here: see isChat().
Request readRequest(std::string_view line);
HostMessage readHostMessage(std::string_view line);

bool isChat(std::string_view text);

}  // namespace connect4::remote
