#pragma once

#include <connect4/board.hpp>
#include <connect4/size.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

enum class Side { First, Second };

constexpr Side opponent(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

/// The side's letter on a Board.
constexpr char discOf(Side side) {
    return side == Side::First ? 'B' : 'Y';
}

enum class Outcome { Unfinished, FirstWins, SecondWins, Draw };

/// A board with the legal moves that led to it. The turn and the outcome follow from the moves.
class Game {
public:
    Game() = default;
    explicit Game(Size size) : board_(size) {}

    /// Plays the columns in `moves`: "4453", "4 4 5 3", "[4, 4, 5, 3]" or a link with "?pos=4453".
    /// Throws std::invalid_argument with the reason, such as "move 7: column 4 is full".
    static Game fromMoves(std::string_view moves, Size size = {});

    /// A game that reaches `board`, in one of the orders that do. The side with more discs started,
    /// or else 'B'; a game's first disc is always 'B', so if 'Y' started the two are swapped.
    /// Throws std::invalid_argument with the reason if no game reaches the board.
    static Game fromBoard(const Board& board);

    const Board& board() const { return board_; }
    Size size() const { return board_.size(); }

    /// The columns played, each from 1.
    const std::vector<int>& moves() const { return moves_; }
    int moveCount() const { return static_cast<int>(moves_.size()); }

    /// The moves in the form "4453".
    std::string moveString() const;

    Side turn() const { return moves_.size() % 2 == 0 ? Side::First : Side::Second; }
    std::optional<Side> winner() const;
    Outcome outcome() const;
    bool isOver() const { return outcome() != Outcome::Unfinished; }

    /// Where the latest disc landed, if there is one.
    std::optional<Cell> lastMove() const;

    bool canPlay(int column) const;

    /// Drops the disc of the side whose turn it is. Unless canPlay(column), it throws
    /// std::invalid_argument with the reason and changes nothing.
    void play(int column);

    /// A copy with one more move. It throws as play() does.
    Game after(int column) const;

    /// This game as it stood after its first `count` moves, or all of it if it is shorter.
    Game upTo(int count) const;

    friend bool operator==(const Game&, const Game&) = default;

private:
    Board board_;
    std::vector<int> moves_;
    bool won_ = false;
};

}  // namespace connect4
