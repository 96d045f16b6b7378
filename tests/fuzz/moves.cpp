#include <connect4/game.hpp>

#include <stdexcept>

#include "fuzz/fuzz.hpp"

namespace connect4::test {

void checkInput(std::string_view input) {
    for (const Size size : {Size(), Size(4, 4), Size(9, 9)}) {
        try {
            const Game game = Game::fromMoves(input, size);
            require(Game::fromMoves(game.moveString(), size) == game);
        } catch (const std::invalid_argument& error) {
            requireSafeToShow(error.what());
        }
    }
}

}  // namespace connect4::test
