// The classic game, written with five members of Board and nothing else from the library.

#include <connect4/board.hpp>

#include <iostream>
#include <sstream>
#include <string>

namespace {

/// The number that `line` holds, or 0 if it holds anything else.
int columnIn(const std::string& line) {
    std::istringstream words(line);
    int column = 0;
    std::string more;
    return words >> column && !(words >> more) ? column : 0;
}

}  // namespace

int main() {
    connect4::Board board;
    char player = 'B';
    std::cout << board.toString();
    while (board.findWinner() == ' ' && !board.boardIsFull()) {
        std::cout << "\nPlayer " << player << ", which column do you want to try? (1-7) ";
        std::string line;
        if (!std::getline(std::cin, line)) {
            std::cout << "\nThe input ended before the game did.\n";
            return 0;
        }
        if (board.insert(player, columnIn(line))) {
            std::cout << '\n' << board.toString();
            player = player == 'B' ? 'Y' : 'B';
        } else {
            std::cout << "Sorry, the column you chose is not a valid choice; try again.\n";
        }
    }
    if (board.findWinner() == ' ') {
        std::cout << "\nThe game is a tie!\n";
    } else {
        std::cout << "\nThe winner is " << board.findWinner() << "!\n";
    }
}
