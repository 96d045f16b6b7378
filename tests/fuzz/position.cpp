#include <connect4/position.hpp>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "fuzz/fuzz.hpp"
#include "reading/position_file.hpp"

namespace connect4::test {
namespace {

template <class Read>
void checkReading(Read read) {
    std::optional<Reading> reading;
    try {
        reading = read();
    } catch (const AmbiguousPosition& ambiguity) {
        requireSafeToShow(ambiguity.what());
        require(ambiguity.choices.size() > 1);
        for (const AmbiguousPosition::Choice& choice : ambiguity.choices) {
            requireSafeToShow(choice.meaning);
        }
    } catch (const std::invalid_argument& error) {
        requireSafeToShow(error.what());
    }
    if (reading) {
        const Game& game = reading->game;
        require(Game::fromMoves(game.moveString(), game.size()) == game);
        require(readPosition(game.board().toString()).game.board() == game.board());
    }
}

void checkFile(std::string_view input, reading::PositionFile::Kind kind, std::string_view column) {
    const std::vector<std::string_view> lines = splitLines(input);
    auto line = lines.begin();
    const auto nextLine = [&] {
        return line == lines.end() ? std::nullopt : std::optional<std::string>(*line++);
    };
    reading::PositionFile file(nextLine, kind, {}, column);
    try {
        while (file.hasNext()) {
            checkReading([&] { return file.next(); });
        }
    } catch (const std::runtime_error& error) {
        requireSafeToShow(error.what());
    }
}

}  // namespace

void checkInput(std::string_view input) {
    for (const ReadingOptions& options : {ReadingOptions{},
                                          {Size(4, 4), true},
                                          {Size(9, 9)},
                                          {std::nullopt, false, "0", CellOrder::Columns}}) {
        reading::Reader reader(options);
        checkReading([&] { return reading::readAnyForm(input, reader); });
    }
    checkReading([&] { return Reading{Game::fromMoves(input)}; });
    checkFile(input, reading::PositionFile::Kind::DataSet, "");
    checkFile(input, reading::PositionFile::Kind::DataSet, "2");
    checkFile(input, reading::PositionFile::Kind::Dialogue, "");
}

}  // namespace connect4::test
