#include "wording/flaw_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proof/effect.hpp"
#include "review/strategy.hpp"
#include "wording/board_words.hpp"

// Each local function returns a sentence for Voice::say(), or "" if the move does not have that
// flaw, and draws on `diagram` what the sentence speaks of.

namespace connect4::app {
namespace {

std::string flawInRows(Diagram& diagram, const Game& game, int column, int answer) {
    const auto isOwn = [&](Cell cell) { return isOwnRow(game.size(), cell, game.turn()); };
    const std::vector<Cell> made = lastingThreatsMadeBy(game, column);
    if (std::ranges::any_of(made, isOwn) ||
        std::ranges::none_of(lastingThreatsMadeBy(game, answer), isOwn)) {
        return "";
    }
    diagram.showsRowOwners = true;
    const std::string_view own = game.turn() == Side::First ? "odd" : "even";
    if (made.empty()) {
        return fmt::format("That makes no threat that lasts. You need one on an {} row.", own);
    }
    diagram.addThreat(game.turn(), made.front());
    return fmt::format(
        "That makes a threat on row {}, but the rows that fall to you are the {} ones.",
        made.front().row, own);
}

std::string flawInFollowing(Diagram& diagram, const Game& game, int column, int answer) {
    const int top = canFollow(game) ? game.moves().back() : 0;
    if (answer == top) {
        return "That stops following, so {other} can take a cell of an even row.";
    }
    if (const auto four = column == top ? fourOfTheFollowed(game.after(top)) : std::nullopt) {
        diagram.addLine(opponent(game.turn()), *four);
        return "Following fails here: it gives {other} the odd rows, and with them this line.";
    }
    return "";
}

std::string describeFlaw(Diagram& diagram, const Game& game, int column, int answer, Topic topic) {
    if (const std::optional<Cell> own = threatGivenUpBy(game, column);
        own && !threatGivenUpBy(game, answer)) {
        diagram.addThreat(game.turn(), *own);
        return "That is right under your own threat, which {other} can now block.";
    }
    const Effect wanted = effectOf(game, answer);
    if (topic == Topic::Undercut && wanted.kind == Effect::Kind::Undercuts &&
        effectOf(game, column).kind != wanted.kind) {
        const Cell theirs = above(wanted.threats.front());
        if (isThreat(diagram.game.board(), theirs, opponent(game.turn()))) {
            diagram.addThreat(opponent(game.turn()), theirs);
        }
        return "That makes no threat under {others} at " + cellInWords(theirs) + '.';
    }
    if (topic == Topic::Centre && foursAtStake(game, column) < foursAtStake(game, answer)) {
        return fmt::format(
            "Only {} possible fours pass through that cell. More pass nearer the centre.",
            foursAtStake(game, column));
    }
    if (topic == Topic::Following) {
        return flawInFollowing(diagram, game, column, answer);
    }
    return topic == Topic::OddEven ? flawInRows(diagram, game, column, answer) : "";
}

}  // namespace

std::optional<Step> illustrateFlaw(const Game& game, int column, int answer, Topic topic,
                                   const Voice& voice) {
    Diagram diagram = Diagram::ofLastMove(game.after(column), Mark::Kind::Played);
    const std::string flaw = describeFlaw(diagram, game, column, answer, topic);
    return flaw.empty() ? std::nullopt : std::optional(Step{voice.say(game.turn(), flaw), diagram});
}

}  // namespace connect4::app
