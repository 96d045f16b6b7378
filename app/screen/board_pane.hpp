#pragma once

#include <chrono>
#include <optional>

#include "screen/board_picture.hpp"
#include "screen/input.hpp"
#include "screen/screen_stack.hpp"

namespace connect4::app {

/// A board that can be played on, with a panel beside it: the chosen column, and the falling disc.
class BoardPane {
public:
    static std::vector<KeyHelp> keys(Size size);

    /// What is shown over the board.
    enum class Above { Nothing, Disc, Names };

    /// Returns the panel.
    Area draw(Canvas& canvas, const Diagram& diagram, const Players& players, Above above,
              const Analysis* verdicts = nullptr);

    static bool isDrop(const Input& input);

    /// Moves the chosen column, and returns the column if `input` drops a disc.
    std::optional<int> columnFor(const Input& input, Size size);

    void choose(int column) { chosen_ = column; }
    int chosenOn(Size size) const {
        return std::min(chosen_.value_or((size.columns() + 1) / 2), size.columns());
    }

    /// The disc over the board is this side's, whoever is to move.
    void hold(Side side) { held_ = side; }

    /// Shows the game's last disc falling, if `animate`.
    void drop(const Game& game, bool animate);
    /// Once that disc has landed, confetti falls for a moment.
    void celebrate() { celebrated_ = isFalling() ? 0 : 1; }
    void land() { fallen_ = celebrated_ = 1; }

    /// Brings the fall up to the present. Only this moves it, so that a disc can't land between two
    /// questions and leave a screen waiting for a frame that never comes.
    void advance();
    bool isFalling() const { return fallen_ < 1; }
    bool isMoving() const { return isFalling() || celebrated_ < 1; }

    /// Over everything else, on the parts of the canvas that are blank.
    void drawConfetti(Canvas& canvas) const;

private:
    using Clock = std::chrono::steady_clock;

    BoardLayout layout_;
    std::optional<int> chosen_;
    std::optional<Side> held_;
    Clock::time_point droppedAt_;
    std::chrono::duration<double> fallTime_{};
    /// The part of the fall's time that has passed.
    double fallen_ = 1;
    double celebrated_ = 1;
};

}  // namespace connect4::app
