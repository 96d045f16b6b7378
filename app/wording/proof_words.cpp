#include "wording/proof_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "proof/ending.hpp"
#include "proof/tactics.hpp"
#include "text/unicode.hpp"
#include "wording/board_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

/// For a proof that is a line of forced moves.
std::string pointOfLine(const Proof& proof, const std::string& winner, const std::string& loser) {
    const Ending ending = endingOf(proof.playedOut());
    if (proof.line.size() == 1) {
        return fmt::format("{} can make four {}", winner, placeOf(ending.four));
    }
    if (proof.line.size() == 2) {
        return ending.kind == Ending::Kind::NoSafeMove
                   ? fmt::format("{} has no safe move, and must play under {}'s threat", loser,
                                 winner)
                   : fmt::format("{} has {}, and {} can block only one", winner,
                                 trapInWords(ending), loser);
    }
    const bool isNoSafeMove = ending.kind == Ending::Kind::NoSafeMove;
    return fmt::format(
        "{} wins by {}{} {}", winner,
        proof.line.size() > 3 ? fmt::format("forcing {}'s moves, and then ", loser) : "",
        isNoSafeMove ? "leaving" : "making", trapInWords(ending));
}

/// For one with a plan of following. It marks the threats that it names.
std::string pointOfPlan(const Proof& proof, const std::string& winner, const std::string& loser,
                        Diagram& diagram) {
    const Four four = proof.winningFour();
    const std::string plan =
        fmt::format("{} wins by following: {} has a safe answer to every disc", winner, winner);
    const std::optional<Countdown> countdown = countdownOf(proof);
    const auto threat =
        countdown ? std::ranges::find_first_of(four, countdown->threats) : four.end();
    if (threat == four.end() || !diagram.marks.empty()) {
        return fmt::format("{}, and gets {} four first", plan,
                           proof.sureFour() ? "the marked" : "a");
    }
    diagram.addThreats(proof.winner, std::span(threat, 1));
    return fmt::format("{}, so {} must at last play under the threat at {}", plan, loser,
                       cellInWords(*threat));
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
    diagram.highlight(side, obstacle->four);
    if (!isThreat(board, obstacle->blockedAt, side)) {
        return fmt::format(
            "{}'s best hope is the marked four {}, but {} can get a cell of it first, such as {}.",
            name, placeOf(obstacle->four), other, cell);
    }
    return isThreat(board, below(obstacle->blockedAt), opponent(side))
               ? fmt::format("{}'s threat at {} is useless, as it lies right over one of {}'s.",
                             name, cell, other)
               : fmt::format(
                     "{} has a threat at {}, but {} can block it without ever being forced to play "
                     "under it.",
                     name, cell, other);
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

}  // namespace

std::string trapInWords(const Ending& ending) {
    if (ending.kind == Ending::Kind::StackedThreats) {
        return fmt::format("two threats in column {}, one over the other",
                           ending.threats.front().column);
    }
    return ending.kind == Ending::Kind::NoSafeMove ? "no safe move" : "two threats at once";
}

Step illustrateProof(const Proof& proof, const Game& start, const Players& players) {
    constexpr int mostDiscs = 4;
    const std::string& winner = players[proof.winner].nameOrSymbol();
    const std::string& loser = players[opponent(proof.winner)].nameOrSymbol();
    const Game end = proof.playedOut();
    const bool isLine = proof.lead.empty() && proof.pairs.empty();
    const bool isShown = isLine && end.moveCount() - start.moveCount() <= mostDiscs;
    const bool winnerStarts = proof.position.turn() == proof.winner;
    Diagram diagram{start};
    diagram.addMoves(isShown ? end : end.upTo(proof.position.moveCount() + (winnerStarts ? 1 : 0)));
    diagram.highlight(proof.winner, proof.winningFour());
    std::string point =
        fmt::format("{} can force a win, but it takes time: the marked four is one way", winner);
    if (proof.lead.empty()) {
        point =
            isLine ? pointOfLine(proof, winner, loser) : pointOfPlan(proof, winner, loser, diagram);
    }
    return {point + (winnerStarts && proof.lead.size() + proof.line.size() + proof.pairs.size() > 1
                         ? fmt::format(", starting in column {}.", proof.firstMove())
                         : "."),
            diagram};
}

std::string lineInWords(const Proof& proof, const Players& players) {
    const std::string& winner = players[proof.winner].nameOrSymbol();
    const auto part = [](std::string_view name, const std::vector<int>& columns) {
        return columns.empty() ? "" : fmt::format("{}: {}. ", name, fmt::join(columns, " "));
    };
    std::string text =
        part("One of the best defences goes", proof.lead) + part("The forced line is", proof.line);
    if (!proof.pairs.empty()) {
        text += fmt::format("From there {} answers each disc on top of it", winner);
        for (const auto& [first, second] : proof.pairs) {
            text += second == above(first)
                        ? ""
                        : fmt::format(", or in columns {} and {} one for the other", first.column,
                                      second.column);
        }
        text += '.';
    }
    return std::string(trim(text));
}

Step illustrateExplanation(const Explanation& explanation, const Game& start,
                           const Players& players) {
    const Game& position = explanation.position;
    if (explanation.proof) {
        return illustrateProof(*explanation.proof, start, players);
    }
    Step shown{outlook(explanation.verdict, players, position.turn()), {start}};
    shown.diagram.addMoves(position);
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
    const Game& start = walk.start();
    if (walk.step() == 0) {
        Step shown = illustrateExplanation(explanation, start, players);
        if (walk.isOfATry()) {
            const Game& tried = explanation.position;
            const Game answered = explanation.example().upTo(tried.moveCount() + 1);
            shown.text = fmt::format(
                "{} tries column {} (disc {}){}. {}",
                players[opponent(tried.turn())].nameOrSymbol(), tried.moves().back(),
                tried.moveCount() - start.moveCount(),
                answered == tried
                    ? ""
                    : fmt::format(", and the answer is column {}", answered.moves().back()),
                shown.text);
        }
        return shown;
    }
    const Game after = walk.position();
    const Game before = after.upTo(after.moveCount() - 1);
    const int column = after.moves().back();
    const int disc = after.moveCount() - start.moveCount();
    Diagram diagram{before, {{Mark::Kind::Disc, *after.lastMove(), before.turn(), disc}}};
    const bool telling = !effectOf(before, column).isQuiet();
    std::string text = fmt::format(
        "Disc {}: {} plays column {}{}.", disc, players[before.turn()].nameOrSymbol(), column,
        telling ? ", which " + describeMove(before, column, players, diagram) : "");
    if (const std::optional<Proof>& proof = explanation.proof) {
        text += roleOfMove(*proof, before, after);
    } else if (after.isOver()) {
        text += " The board is full: a draw.";
    }
    return {text, diagram};
}

}  // namespace connect4::app
