#include "wording/board_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proof/ending.hpp"
#include "proof/tactics.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

std::string newThreatsInWords(const Effect& effect) {
    if (effect.threats.size() > 2) {
        return fmt::format("makes {} threats, one of them at {}", effect.threats.size(),
                           cellInWords(effect.threats.front()));
    }
    return fmt::format("makes {} at {}", effect.threats.size() == 1 ? "a threat" : "threats",
                       cellsInWords(effect.threats));
}

std::string threatInWords(const Threat& threat) {
    return fmt::format("- {} ({}){}{}{}\n", cellInWords(threat.cell),
                       threat.cell.row % 2 == 1 ? "odd" : "even",
                       threat.playable ? ", playable" : "", threat.stacked ? ", stacked" : "",
                       threat.useless ? ", useless" : "");
}

/// What the loser faced, and did.
std::string lastTurnInWords(const Ending& ending, int played, const std::string& winner,
                            const std::string& loser) {
    const Cell first = ending.threats.front();
    switch (ending.kind) {
    case Ending::Kind::Overlooked:
        return first == ending.cell
                   ? fmt::format("{} had to block it now, in column {}, but played column {}.",
                                 loser, first.column, played)
                   : fmt::format(
                         "{} had to block another one now, at {}, but played right under this one "
                         "instead.",
                         loser, cellInWords(first));
    case Ending::Kind::PlayedUnder: {
        std::vector<int> safe;
        for (int column = 1; column <= ending.faced.size().columns(); ++column) {
            if (ending.faced.canPlay(column) &&
                std::ranges::count(ending.threats, column, &Cell::column) == 0) {
                safe.push_back(column);
            }
        }
        return fmt::format(
            "It was out of reach until {} played right under it, when {} would not have lost at "
            "once.",
            loser, columnsInWords(safe, "or"));
    }
    case Ending::Kind::TwoThreats:
        return fmt::format(
                   "Now {} had {} threats ready to play, at {}, and {} could block only one.",
                   winner, ending.threats.size() == 2 ? "two" : "several",
                   cellsInWords(ending.threats), loser) +
               (std::ranges::count(ending.threats, ending.cell) > 0
                    ? ""
                    : " The move played even opened the marked one.");
    case Ending::Kind::StackedThreats:
        return fmt::format(
            "Now {} had two threats in column {}, one right over the other. {}", winner,
            first.column,
            played == first.column
                ? fmt::format("{} had to block row {}, and that let {} play row {}.", loser,
                              first.row, winner, first.row + 1)
                : fmt::format("A block in row {} would only have let {} play row {}.", first.row,
                              winner, first.row + 1));
    case Ending::Kind::NoSafeMove:
        break;
    }
    return fmt::format(
        "{} could not reach it at once. But the other columns filled up, and now {} had {}.",
        winner, loser,
        ending.threats.size() == 1 ? "only one move left: right under it"
                                   : "no safe move left: each was right under a threat");
}

}  // namespace

std::string cellInWords(Cell cell) {
    return fmt::format("column {}, row {}", cell.column, cell.row);
}

std::string cellsInWords(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells) {
        text += (text.empty() ? "" : " and ") + cellInWords(cell);
    }
    return text;
}

std::string placeOf(const Four& four) {
    if (four[0].row == four[1].row) {
        return fmt::format("in row {}", four[0].row);
    }
    return four[0].column == four[1].column ? fmt::format("in column {}", four[0].column)
                                            : "on a diagonal";
}

std::string describeMove(const Game& game, int column, const Players& players, Diagram& diagram) {
    const Effect effect = effectOf(game, column);
    const std::string& other = players[opponent(game.turn())].nameOrSymbol();
    const std::string cell = cellInWords(effect.cell);
    diagram.addThreats(game.turn(), effect.threats);
    if (effect.four && effect.threats.empty()) {
        diagram.highlight(effect.isDefensive() ? opponent(game.turn()) : game.turn(), *effect.four);
    }
    switch (effect.kind) {
    case Effect::Kind::MakesFour:
        return fmt::format("makes four {}", placeOf(*effect.four));
    case Effect::Kind::Blocks:
        return fmt::format("blocks {}'s threat at {}{}", other, cell,
                           effect.threats.empty() ? "" : ", and " + newThreatsInWords(effect));
    case Effect::Kind::Undercuts:
        diagram.marks.push_back(
            {Mark::Kind::Threat, above(effect.threats.front()), opponent(game.turn())});
        return fmt::format(
            "makes a threat at {}, right under one of {}'s, and so makes that one useless",
            cellInWords(effect.threats.front()), other);
    case Effect::Kind::Threatens: {
        const Cell threat = effect.threats.front();
        const Game next = game.after(column);
        const bool waits = effect.threats.size() == 1 &&
                           threat != landingCell(next.board(), threat.column) &&
                           !isThreat(next.board(), below(threat), next.turn());
        return newThreatsInWords(effect) +
               (waits ? fmt::format(", so that {} can't safely play under that cell", other) : "");
    }
    case Effect::Kind::Spoils:
        return fmt::format("takes {}, and so spoils {}'s chance of the marked four {}", cell, other,
                           placeOf(*effect.four));
    case Effect::Kind::Builds:
        if (const int discs = discsIn(game.board(), *effect.four, game.turn()); discs > 0) {
            return fmt::format("takes {}, the {} disc of the marked four {}", cell,
                               discs == 1 ? "second" : "third", placeOf(*effect.four));
        }
        return fmt::format("takes {}, which can start a four, such as the marked one {}", cell,
                           placeOf(*effect.four));
    case Effect::Kind::Waits:
        break;
    }
    return fmt::format("fills {}, which is part of no possible four, and so just passes the turn",
                       cell);
}

std::string forcefulEffect(const Game& game, int column, const Players& players) {
    const Effect effect = effectOf(game, column);
    Diagram unused{game};
    if (effect.kind == Effect::Kind::Threatens) {
        return newThreatsInWords(effect);
    }
    return effect.isUrgent() ? describeMove(game, column, players, unused) : "";
}

Step illustrateThreats(const Game& game, const Players& players) {
    Step shown{"", {game}};
    shown.diagram.addAllThreats(game.board());
    if (shown.diagram.marks.empty()) {
        shown.text = "Neither side has a threat: an empty cell that would make four.";
        return shown;
    }
    std::vector<Threat> all;
    for (const Side side : {Side::First, Side::Second}) {
        const std::string& name = players[side].nameOrSymbol();
        const std::vector<Threat> threats = threatsOf(game.board(), side);
        shown.text += name + (threats.empty() ? " has no threat.\n" : "'s threats:\n");
        for (const Threat& threat : threats) {
            shown.text += threatInWords(threat);
            all.push_back(threat);
        }
    }
    for (const auto& [property, meaning] :
         {std::pair{&Threat::playable, "Playable: a disc can land there now.\n"},
          {&Threat::stacked, "Stacked: blocking the lower one gives away the upper.\n"},
          {&Threat::useless, "Useless: the other side's threat under it comes first.\n"}}) {
        shown.text += std::ranges::any_of(all, property) ? meaning : "";
    }
    shown.text += "Odd or even is the row, which matters as the board fills up.";
    return shown;
}

Step illustrateEnding(const Game& game, const Players& players, int opening) {
    const Ending ending = endingOf(game);
    const Side side = *game.winner();
    const std::string& winner = players[side].nameOrSymbol();
    const std::string& loser = players[opponent(side)].nameOrSymbol();
    std::string text = fmt::format(
        "This is the board that {} faced on move {}. {} a threat at {}, for four {}. {}", loser,
        game.moveCount() - 1,
        ending.made > opening ? fmt::format("On move {}, {} had made", ending.made, winner)
                              : fmt::format("From the start, {} had", winner),
        cellInWords(ending.cell), placeOf(ending.four),
        lastTurnInWords(ending, game.upTo(game.moveCount() - 1).moves().back(), winner, loser));
    if (const std::vector<int> wins = winningColumns(ending.faced, opponent(side)); !wins.empty()) {
        text += fmt::format(" Best of all, {} could have won on that move, in {}.", loser,
                            columnsInWords(wins, "or"));
    }

    Diagram diagram{ending.faced};
    diagram.addThreats(side, ending.threats);
    diagram.highlight(side, ending.four);
    return {text, diagram};
}

}  // namespace connect4::app
