#include <connect4/position.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "fuzz/fuzz.hpp"
#include "reading/line_group.hpp"
#include "reading/table.hpp"

namespace connect4::test {
namespace {

template <class Read>
void checkReading(Read read) {
    Reading reading;
    try {
        reading = read();
    } catch (const std::invalid_argument& error) {
        requireSafeToShow(error.what());
        return;
    }
    const Game& game = reading.game;
    std::ranges::for_each(splitLines(reading.doubt), requireSafeToShow);
    require(Game::fromMoves(game.moveString(), game.size()) == game);
    require(readPosition(game.board().toString()).game.board() == game.board());
}

}  // namespace

void checkInput(std::string_view input) {
    for (const ReadingOptions& options : {ReadingOptions{},
                                          {Size(4, 4), true},
                                          {Size(9, 9)},
                                          {std::nullopt, false, "0", CellOrder::Columns}}) {
        checkReading([&] { return readPosition(input, options); });
    }
    checkReading([&] { return Reading{Game::fromMoves(input)}; });

    const std::vector<std::string_view> views = splitLines(input);
    const std::vector<std::string> lines(views.begin(), views.end());
    const reading::PositionTable table(lines, {});
    requireSafeToShow(table.doubt());
    reading::LineGroup group(lines.empty() ? "" : lines.front(), {});
    for (const std::string& line : lines) {
        if (!table.passesOver(line) && !(group.mayGoOn() && group.add(line))) {
            checkReading([&] { return readPosition(table.positionIn(line)); });
        }
    }
}

}  // namespace connect4::test
