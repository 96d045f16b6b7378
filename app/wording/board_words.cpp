#include "wording/board_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace connect4::app {
namespace {

std::string threatInWords(const Threat& threat) {
    return fmt::format("- {} ({}){}{}{}\n", cellInWords(threat.cell),
                       threat.cell.row % 2 == 1 ? "odd" : "even",
                       threat.playable ? ", playable" : "", threat.stacked ? ", stacked" : "",
                       threat.useless ? ", useless" : "");
}

}  // namespace

std::string cellInWords(Cell cell) {
    return fmt::format("column {}, row {}", cell.column, cell.row);
}

std::string placeOf(const Four& four) {
    if (four[0].row == four[1].row) {
        return fmt::format("in row {}", four[0].row);
    }
    return four[0].column == four[1].column ? fmt::format("in column {}", four[0].column)
                                            : "on a diagonal";
}

Step illustrateThreats(const Game& game, const Players& players) {
    Step shown{"", {game}};
    shown.diagram.addAllThreats();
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

}  // namespace connect4::app
