#include "wording/proof_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "proof/ending.hpp"
#include "proof/tactics.hpp"
#include "text/unicode.hpp"
#include "wording/board_words.hpp"
#include "wording/move_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

/// The main idea of a proof that is only a forcing line.
std::string pointOfLine(const Proof& proof, const Voice& voice, Diagram& diagram) {
    const Ending ending = endingOf(proof.playedOut());
    if (proof.line.size() == 1) {
        diagram.addLine(proof.winner, ending.four);
        return voice.say(proof.winner, "{Actor} can make four {0}", placeOf(ending.four));
    }
    for (const Four& line : ending.lines()) {
        diagram.addLine(proof.winner, line);
    }
    const std::string_view trap = ending.kind == Ending::Kind::NoSafeMove
                                      ? "leaving {other} no safe move"
                                      : "making two threats at once";
    return voice.say(
        proof.winner,
        fmt::format("{{Actor}} win{{s}} by {}{}",
                    proof.line.size() > 3 ? "forcing {others} moves, and then " : "", trap));
}

/// The main idea of a proof that has pairs to follow, or a lead.
std::string pointOfPlan(const Proof& proof, const Voice& voice, Diagram& diagram) {
    const Four four = proof.winningFour();
    diagram.addLine(proof.winner, four);
    if (!proof.lead.empty()) {
        return voice.say(proof.winner,
                         "{Actor} can force a win, but slowly. It may end in these four cells");
    }
    const std::optional<Countdown> countdown =
        proof.line.empty() ? countdownOf(proof) : std::nullopt;
    const auto threat =
        countdown ? std::ranges::find_first_of(four, countdown->threats) : four.end();
    if (threat == four.end() || discsIn(diagram.game.board(), four, proof.winner) < 3) {
        return voice.say(proof.winner,
                         "{Actor} win{s} by following: {actor} {has} a safe answer to every disc, "
                         "and get{s} {0} first",
                         proof.sureFour() ? "this line" : "a line such as this");
    }
    diagram.marks.push_back({Mark::Kind::CrossedOut, below(*threat), opponent(proof.winner)});
    return voice.say(proof.winner,
                     "{Actor} win{s} by following: {actor} {has} a safe answer to every disc, so "
                     "{other} must at last play in the crossed-out cell");
}

std::string describeObstacle(const Explanation& draw, Side side, const Players& players,
                             Diagram& diagram) {
    const std::string& name = players[side].nameOrSymbol();
    const std::string& other = players[opponent(side)].nameOrSymbol();
    const std::optional<Obstacle> obstacle = obstacleOf(draw, side);
    if (!obstacle) {
        return fmt::format("{} has no room left for a four.", name);
    }
    const Board& board = draw.position.board();
    const std::string cell = cellInWords(obstacle->blockedAt);
    diagram.addLine(side, obstacle->four);
    if (!isThreat(board, obstacle->blockedAt, side)) {
        return fmt::format("{} can stop {}'s best line at {}.", other, name, cell);
    }
    return fmt::format("{} can block {}'s threat at {}.", other, name, cell);
}

/// Why the latest disc of a walk was played, as a sentence to add.
std::string roleOfMove(const Proof& proof, const Game& before, const Game& after) {
    const bool inLead = after.moveCount() <= proof.afterLead().moveCount();
    const bool inLine = after.moveCount() <= proof.afterLine().moveCount();
    if (before.turn() == proof.winner) {
        if (inLine || after.isOver()) {
            return "";
        }
        return after.moves().back() == before.moves().back() ? " That follows, on top."
                                                             : " That takes a safe cell in return.";
    }
    if (inLead) {
        return " That is one of the best defences.";
    }
    if (!winningColumns(after, proof.winner).empty()) {
        return " Every move loses at once.";
    }
    return inLine ? " Any other move loses at once."
                  : " No other move would do better against the plan.";
}

/// A run of moves as the end of a sentence. Nobody can follow a long one, so it is cut short.
std::string runInWords(const std::vector<int>& columns) {
    constexpr std::size_t shown = 3;
    return std::ssize(columns) <= shortLead
               ? fmt::format("{}. ", fmt::join(columns, " "))
               : fmt::format("{}, and {} more moves, which explain shows on a terminal. ",
                             fmt::join(columns.begin(), columns.begin() + shown, " "),
                             columns.size() - shown);
}

}  // namespace

Step illustrateProof(const Proof& proof, const Voice& voice) {
    Step shown{"", {proof.position}};
    shown.text = proof.lead.empty() && proof.pairs.empty()
                     ? pointOfLine(proof, voice, shown.diagram)
                     : pointOfPlan(proof, voice, shown.diagram);
    const bool hasAStart = proof.position.turn() == proof.winner &&
                           proof.lead.size() + proof.line.size() + proof.pairs.size() > 1;
    shown.text +=
        hasAStart ? fmt::format(". The first move is column {}.", proof.firstMove()) : ".";
    return shown;
}

std::string lineInWords(const Proof& proof, const Players& players) {
    const std::string& winner = players[proof.winner].nameOrSymbol();
    std::string text;
    const bool leadIsCut = std::ssize(proof.lead) > shortLead;
    if (!proof.lead.empty()) {
        text = "One of the best defences goes: " + runInWords(proof.lead);
    }
    // Without the end of the lead, the columns of the line would mean nothing.
    if (!proof.line.empty()) {
        text +=
            leadIsCut ? "A forced line follows. " : "The forced line is: " + runInWords(proof.line);
    }
    if (!proof.pairs.empty()) {
        text += fmt::format("From there {} answers each disc on top of it", winner);
        std::set<std::pair<int, int>> across;
        for (const auto& [first, second] : proof.pairs) {
            if (second != above(first) && across.emplace(first.column, second.column).second) {
                text += fmt::format(", or in columns {} and {} one for the other", first.column,
                                    second.column);
            }
        }
        text += '.';
    }
    return std::string(trim(text));
}

Step illustrateExplanation(const Explanation& explanation, const Players& players) {
    const Game& position = explanation.position;
    if (explanation.proof) {
        return illustrateProof(*explanation.proof, {players});
    }
    Step shown{outlook(explanation.verdict, players, position.turn()), {position}};
    if (explanation.drawingLine.empty()) {
        shown.text += " The reason is too far off to find on a board of this size.";
        return shown;
    }
    for (const Side side : {Side::First, Side::Second}) {
        shown.text += ' ' + describeObstacle(explanation, side, players, shown.diagram);
    }
    return shown;
}

Step illustrateStep(const ExplanationWalk& walk, const Players& players) {
    const Explanation& explanation = walk.explanation();
    const Voice voice{players};
    const Game game = walk.position();
    if (walk.step() == 0) {
        Step shown = illustrateExplanation(explanation, players);
        if (walk.isOfATry()) {
            shown.text.insert(0, voice.say(opponent(game.turn()), "{Actor} tries column {0}. ",
                                           game.moves().back()));
            shown.diagram.markLastMove(game, Mark::Kind::Latest);
        }
        return shown;
    }
    Step shown = illustrateMove(game, voice);
    if (const std::optional<Proof>& proof = explanation.proof) {
        shown.text += roleOfMove(*proof, beforeLastMove(game), game);
    } else if (game.isOver()) {
        shown.text += " The board is full: a draw.";
    }
    return shown;
}

}  // namespace connect4::app
