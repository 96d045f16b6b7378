#include "wording/move_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "proof/attack.hpp"
#include "proof/effect.hpp"
#include "proof/ending.hpp"
#include "proof/tactics.hpp"
#include "review/puzzle.hpp"
#include "wording/plural.hpp"

namespace connect4::app {
namespace {

std::string numberInWords(std::size_t number) {
    constexpr std::array words{"no", "one", "two", "three", "four"};
    return number < words.size() ? words.at(number) : std::to_string(number);
}

/// Describes and draws the threats that force the side to move. It returns "" if there are none.
std::string describePressure(Diagram& diagram, const Voice& voice) {
    const Game& game = diagram.game;
    // Someone who can make four at once is forced to do nothing else.
    if (!winningColumns(game, game.turn()).empty()) {
        return "";
    }
    const Side actor = opponent(game.turn());
    const std::vector<Cell> threats = immediateThreats(game);
    for (const Cell threat : threats) {
        diagram.addThreat(actor, threat);
    }
    if (threats.size() == 1) {
        return voice.say(actor,
                         "Now {actor} {has} three in a line, so {other} must block column {0}.",
                         threats[0].column);
    }
    if (threats.size() > 1) {
        return threats[0].column == threats[1].column
                   ? voice.say(actor,
                               "Now {actor} can make four in two cells of column {0}. If {other} "
                               "block{os} the lower, {actor} win{s} on top.",
                               threats[0].column)
                   : voice.say(
                         actor,
                         "Now {actor} can make four in {0} places. {Other} can block only one.",
                         numberInWords(threats.size()));
    }
    const std::vector<int> unsafe = columnsThatGiveTheCellAbove(game);
    if (game.isOver() || unsafe.size() < columnsFromCentre(game).size()) {
        return "";
    }
    for (const int column : unsafe) {
        const Cell cell = landingCell(game.board(), column);
        diagram.addThreat(actor, above(cell));
        diagram.marks.push_back({Mark::Kind::CrossedOut, cell, game.turn()});
    }
    return voice.say(
        actor,
        "No safe column is left. {Other} must play in {0} crossed-out cell, and {actor} "
        "make{s} four on top.",
        unsafe.size() == 1 ? "the" : "a");
}

/// A line with one disc is not worth drawing, so such a move is told by how many fours it is in.
std::string describeReach(const Game& game) {
    const Game before = beforeLastMove(game);
    const int fours = foursAtStake(before, game.moves().back());
    const bool isMost = std::ranges::count_if(columnsFromCentre(before), [&](int column) {
                            return foursAtStake(before, column) >= fours;
                        }) == 1;
    return fmt::format("That disc is part of {}{}.", countOf(fours, "possible four"),
                       isMost ? ", more than in any other column" : "");
}

/// Describes a move that makes no four, blocks nothing, and leaves the opponent a free choice.
std::string describeQuietMove(Diagram& diagram, const Effect& effect, const Voice& voice) {
    const Board& board = diagram.game.board();
    const Side other = diagram.game.turn();
    const Side actor = opponent(other);
    if (!effect.four) {
        return "That disc is in no possible four, so it only passes the turn.";
    }
    if (effect.kind == Effect::Kind::Threatens) {
        return "That makes three in this line." + drawThree(diagram, *effect.four, voice);
    }
    if (effect.kind == Effect::Kind::Undercuts) {
        diagram.addLine(actor, *effect.four);
        diagram.addThreat(other, above(effect.threats.front()));
        return voice.say(actor,
                         "Now {actor} can make four right under the cell that {other} need{os}, so "
                         "{others} line is useless.");
    }
    const Side owner = effect.kind == Effect::Kind::Spoils ? other : actor;
    const auto discs = static_cast<std::size_t>(discsIn(board, *effect.four, owner));
    if (discs < 2) {
        return describeReach(diagram.game);
    }
    diagram.addLine(owner, *effect.four);
    return voice.say(actor,
                     owner == other ? "That breaks a line in which {other} {ohas} {0} discs."
                                    : "That gives {actor} {0} discs in this line.",
                     numberInWords(discs));
}

}  // namespace

Step illustrateEffect(const Game& game, const Voice& voice) {
    const Side actor = opponent(game.turn());
    const Effect effect = effectOf(beforeLastMove(game), game.moves().back());
    Step shown{"", {game}};
    if (effect.kind == Effect::Kind::MakesFour) {
        shown.diagram.addLine(actor, *effect.four);
        shown.text = "That makes four in a row.";
        return shown;
    }
    shown.text = describePressure(shown.diagram, voice);
    // Beside two threats, a block is not worth a third line.
    if (effect.kind == Effect::Kind::Blocks && shown.diagram.lines.size() < 2) {
        shown.diagram.addLine(game.turn(), *effect.four);
        shown.text = voice.say(actor, "That blocks {others} line.{0}{1}",
                               shown.text.empty() ? "" : " ", shown.text);
    } else if (shown.text.empty()) {
        shown.text = describeQuietMove(shown.diagram, effect, voice);
    }
    return shown;
}

Step illustrateMove(const Game& game, const Voice& voice, Mark::Kind kind) {
    const Side actor = opponent(game.turn());
    Step shown = illustrateEffect(game, voice);
    shown.text = voice.say(actor, "{Actor} play{s} column {0}. ", game.moves().back()) + shown.text;
    shown.diagram.markLastMove(game, kind);
    return shown;
}

std::string drawThree(Diagram& diagram, const Four& line, const Voice& voice) {
    const Board& board = diagram.game.board();
    const Side other = diagram.game.turn();
    diagram.addLine(opponent(other), line);
    const Cell under = below(missingCell(board, line, opponent(other)).value());
    if (under.row <= board.height(under.column) || isThreat(board, under, other)) {
        return "";
    }
    diagram.marks.push_back({Mark::Kind::CrossedOut, under, other});
    return voice.say(
        opponent(other),
        " It is a threat: if {other} fill{os} the crossed-out cell, {actor} win{s} on top.");
}

Step illustrateEndOfAttack(const Game& game, const Voice& voice) {
    Step shown{voice.say(game.turn(), "{Other} keep{os} making threes that {actor} must block. "),
               Diagram::ofLastMove(game, Mark::Kind::Latest)};
    shown.text += describePressure(shown.diagram, voice);
    return shown;
}

std::optional<Step> illustratePunishment(const Game& game, const Voice& voice) {
    const Attack attack = attackFrom(game, longestVisibleWin);
    if (attack.empty()) {
        return std::nullopt;
    }
    Step shown = attack.size() == 1 ? illustrateMove(attack.back(), voice)
                                    : illustrateEndOfAttack(attack.back(), voice);
    shown.diagram.markLastMove(game, Mark::Kind::Played);
    return shown;
}

Step illustrateEnding(const Game& game, const Voice& voice) {
    const Ending ending = endingOf(game);
    const Side winner = *game.winner();
    const std::vector<int> ownFours = winningColumns(ending.faced, opponent(winner));
    if (!ending.isOversight() && ownFours.empty()) {
        Step faced{"", Diagram::ofLastMove(ending.faced, Mark::Kind::Latest)};
        faced.text = describePressure(faced.diagram, voice);
        return faced;
    }
    Step shown{"", Diagram::ofLastMove(game, Mark::Kind::Latest)};
    shown.diagram.addLine(winner, ending.four);
    const Cell last = *beforeLastMove(game).lastMove();
    if (!ending.isOversight()) {
        shown.text = voice.say(
            winner, "{Other} could have made four in column {0}, but {actor} make{s} four first.",
            ownFours.front());
    } else if (above(last) == ending.cell) {
        shown.diagram.marks.push_back({Mark::Kind::Latest, last, opponent(winner)});
        shown.text = voice.say(
            winner, "{Other} play{os} column {0}, and {actor} make{s} four on top of that disc.",
            last.column);
    } else {
        shown.text = voice.say(winner, "{Other} did not block this line, so {actor} make{s} four.");
    }
    return shown;
}

std::vector<Step> endingSteps(const Game& game, const Four& line, const Voice& voice) {
    const Side winner = game.winner().value();
    const Ending ending = endingOf(game);
    Step last = illustrateEnding(game, voice);
    last.heading = fmt::format("How it ended, move {}", last.diagram.game.moveCount());
    // Two lines may need the same cell, and the story keeps to one of them.
    const Board& board = last.diagram.game.board();
    for (MarkedLine& drawn : last.diagram.lines) {
        const std::optional<Cell> threat = missingCell(board, drawn.cells, winner);
        drawn.cells = threat && threat == missingCell(board, line, winner) ? line : drawn.cells;
    }
    int made = 0;
    while (discsIn(game.upTo(made).board(), line, winner) < 3) {
        ++made;
    }
    if (ending.isATrap() || ending.kind == Ending::Kind::Overlooked ||
        made >= game.moveCount() - 2) {
        return {last};
    }
    Step first{voice.say(winner, "{Actor} get{s} a third disc in this line."),
               Diagram::ofLastMove(game.upTo(made), Mark::Kind::Latest),
               fmt::format("Move {}", made)};
    first.text += drawThree(first.diagram, line, voice);
    return {first, last};
}

}  // namespace connect4::app
