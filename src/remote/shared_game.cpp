#include "remote/shared_game.hpp"

#include "text/unicode.hpp"

namespace connect4::remote {
namespace {

/// Negative if `side` has made no move.
int countBeforeLastMoveOf(const Game& game, Side side) {
    return game.moveCount() - (game.turn() == side ? 2 : 1);
}

}  // namespace

std::optional<Request::Kind> SharedGame::questionFor(Side side) const {
    return proposal && proposal->side != side ? std::optional(proposal->kind) : std::nullopt;
}

bool SharedGame::hasUnnamedPlayer() const {
    return players.first.nameOrSymbol() == players.first.symbol ||
           players.second.nameOrSymbol() == players.second.symbol;
}

std::optional<play::Refused> SharedGame::objectionTo(const Request& request, Side side) const {
    using enum Request::Kind;
    using enum play::Refused::Reason;
    const auto unless = [](bool allowed, play::Refused::Reason reason) {
        return allowed ? std::nullopt : std::optional(play::Refused{reason});
    };
    switch (request.kind) {
    case Say:
        return unless(isChat(request.text), BadChat);
    case No:
        return unless(questionFor(side).has_value(), NothingAsked);
    case Again:
        return unless(result().isOver(), GameNotOver);
    case Bye:
        return std::nullopt;
    case Resign:
    case Claim:
    case Undo:
    case Move:
        break;
    }
    if (result().isOver() || request.kind == Resign || request.kind == Claim) {
        return unless(!result().isOver(), GameOver);
    }
    if (request.kind == Undo) {
        return unless(questionFor(side) || countBeforeLastMoveOf(game, side) >= 0, NothingToUndo);
    }
    if (game.turn() != side || request.text != game.moveString()) {
        return play::Refused{game.turn() != side ? NotYourTurn : OutOfDate};
    }
    return play::objectionToColumn(game, request.column);
}

SharedGame SharedGame::after(const Request& request, Side side) const {
    using enum Request::Kind;
    SharedGame next = *this;
    // Playing on is one way to say no.
    next.proposal.reset();
    if (request.kind == Move) {
        next.game.play(request.column);
    } else if (request.kind == Resign) {
        next.concession = Result::resignationOf(side);
    } else if (request.kind == Claim) {
        next.concession = Result::forfeitOf(opponent(side));
    } else if (request.kind != Undo && request.kind != Again) {
        return next;
    } else if (!questionFor(side)) {
        next.proposal = {request.kind, side};
    } else if (request.kind == Undo) {
        next.game = game.upTo(countBeforeLastMoveOf(game, opponent(side)));
    } else {
        next = {Game(game.size()), players, opponent(guest)};
    }
    return next;
}

bool SharedGame::standsLike(const SharedGame& other) const {
    return game == other.game && guest == other.guest && concession == other.concession &&
           proposal == other.proposal;
}

bool isChat(std::string_view text) {
    constexpr std::size_t longestChat = 200;
    return !trim(text).empty() && printable(text) == text && excerpt(text, longestChat) == text;
}

}  // namespace connect4::remote
