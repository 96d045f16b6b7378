#include "review/flaw.hpp"

#include <algorithm>

#include "proof/effect.hpp"
#include "review/strategy.hpp"

namespace connect4 {
namespace {

std::optional<Flaw> flawInRow(const Game& game, int column, int right) {
    const auto isOwn = [&](Cell cell) { return isOwnRow(game.size(), cell, game.turn()); };
    const std::vector<Cell> made = lastingThreatsMadeBy(game, column);
    if (std::ranges::any_of(made, isOwn) ||
        std::ranges::none_of(lastingThreatsMadeBy(game, right), isOwn)) {
        return std::nullopt;
    }
    return made.empty() ? Flaw{Flaw::Kind::NoThreat} : Flaw{Flaw::Kind::WrongRow, made.front()};
}

std::optional<Flaw> flawInFollowing(const Game& game, int column, int right) {
    const int top = canFollow(game) ? game.moves().back() : 0;
    if (right == top) {
        return Flaw{Flaw::Kind::StopsFollowing, landingCell(game.board(), top)};
    }
    const std::optional<Four> four =
        column == top ? fourOfTheFollowed(game.after(top)) : std::nullopt;
    return four ? std::optional(Flaw{.kind = Flaw::Kind::FollowingFails, .four = *four})
                : std::nullopt;
}

}  // namespace

std::optional<Flaw> flawOf(const Game& game, int column, int right, Topic topic) {
    if (const std::optional<Cell> own = threatGivenUpBy(game, column);
        own && !threatGivenUpBy(game, right)) {
        return Flaw{Flaw::Kind::WastesThreat, *own};
    }
    const Effect wanted = effectOf(game, right);
    if (topic == Topic::Undercut && wanted.kind == Effect::Kind::Undercuts &&
        effectOf(game, column).kind != wanted.kind) {
        return Flaw{Flaw::Kind::NotUnder, above(wanted.threats.front())};
    }
    if (topic == Topic::Centre && foursAtStake(game, column) < foursAtStake(game, right)) {
        return Flaw{.kind = Flaw::Kind::FewFours, .fours = foursAtStake(game, column)};
    }
    if (topic == Topic::Following) {
        return flawInFollowing(game, column, right);
    }
    return topic == Topic::OddEven ? flawInRow(game, column, right) : std::nullopt;
}

}  // namespace connect4
