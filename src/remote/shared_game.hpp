#pragma once

// The rules between two friends. The host applies them, and the guest checks the host by them.

#include <optional>
#include <string>
#include <string_view>

#include "play/messages.hpp"

namespace connect4::remote {

/// What either player may ask for.
struct Request {
    /// `Claim`: the game of a friend who has gone. It is never sent.
    enum class Kind { Move, Undo, Again, No, Resign, Claim, Say, Bye };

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

/// All that the two must agree on. The host sends it whole after every change, so nothing is missed
/// across a dropped connection.
struct SharedGame {
    Game game;
    Players players;
    Side guest = Side::Second;
    /// A resignation, or the forfeit of one whose game was claimed.
    std::optional<Result> concession = std::nullopt;
    std::optional<Proposal> proposal = std::nullopt;
    /// How many moves were set up. A guest needs it only to start, and then keeps its own count.
    int opening = 0;

    Result result() const { return concession.value_or(Result::of(game)); }
    /// What `side` has been asked, and has yet to answer.
    std::optional<Request::Kind> questionFor(Side side) const;
    /// Whether one of the two goes by their symbol.
    bool hasUnnamedPlayer() const;

    std::optional<play::Refused> objectionTo(const Request& request, Side side) const;
    /// There must be no objection. After a rematch, `players` are still to be seated.
    SharedGame after(const Request& request, Side side) const;

    /// Equal but for the players.
    bool standsLike(const SharedGame& other) const;
};

bool isChat(std::string_view text);

}  // namespace connect4::remote
