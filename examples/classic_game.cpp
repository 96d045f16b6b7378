// Connect Four for two people at one keyboard.
//
// This file asks for the moves and announces the result. The class Board holds the discs and knows
// the rules. Only four of its functions are used here: toString, insert, boardIsFull and
// findWinner. They are the first four in src/rules/board.cpp.

#include <connect4/board.hpp>

#include <iostream>
#include <sstream>
#include <string>

int main() {
    connect4::Board board;
    char player = 'B';
    std::cout << board.toString();

    // findWinner() returns a space for as long as nobody has four in a row.
    while (board.findWinner() == ' ' && !board.boardIsFull()) {
        std::cout << "\nPlayer " << player << ", which column do you want to try? (1-7) ";
        std::string line;
        if (!std::getline(std::cin, line)) {
            std::cout << "\nThe input ended before the game did.\n";
            return 0;
        }

        // An istringstream reads from a string just as std::cin reads from the keyboard. If the
        // line is not a number, `column` stays 0. If more follows the number, it lands in `rest`.
        std::istringstream words(line);
        int column = 0;
        std::string rest;
        words >> column >> rest;

        // insert() drops the disc. It returns false if the column is full or does not exist, and
        // then the same player tries again.
        if (rest.empty() && board.insert(player, column)) {
            std::cout << "\n" << board.toString();
            if (player == 'B') {
                player = 'Y';
            } else {
                player = 'B';
            }
        } else {
            std::cout << "Sorry, the column you chose is not a valid choice; try again.\n";
        }
    }

    if (board.findWinner() == ' ') {
        std::cout << "\nThe game is a tie!\n";
    } else {
        std::cout << "\nThe winner is " << board.findWinner() << "!\n";
    }
    return 0;
}
