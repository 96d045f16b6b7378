#pragma once

#include <functional>
#include <optional>
#include <string>

#include "screen/board_picture.hpp"
#include "screen/drop_animation.hpp"
#include "screen/panel.hpp"
#include "screen/screen.hpp"

namespace connect4::app {

/// A screen with a board and a panel beside it. It keeps the column that the player aims at.
class BoardScreen : public Screen {
protected:
    using Screen::Screen;

    virtual Scene scene() const = 0;

    Motion update() override;
    /// Turns a click on a column, or Enter or Space on the aimed one, into that column's digit.
    Input interpret(const Input& input) override;

    /// The digits, which call `drop` with a column that may not be on the board.
    Binding columnKeys(std::string label, const std::string& help,
                       const std::function<void(int)>& drop, bool waitsForTurn = false) const;
    /// Those keys, followed by the help for aiming with the arrows and dropping with `dropKeys`.
    static Keys withAiming(const Binding& columns, const char* dropKeys = "Enter, Space");
    int aimedColumn() const;

private:
    void draw(Canvas& canvas) override;
    Size size() const { return animation_.shown().size(); }

    DropAnimation animation_;
    /// Where the board was last drawn.
    BoardPlace place_;
    std::optional<int> aim_;
    /// If this is false, Enter and Space drop nothing until the player has aimed again.
    bool hasAimed_ = true;
    /// The scene's column and text at the last update, to notice when they change.
    std::optional<int> suggested_;
    std::string text_;
    int scroll_ = 0;
};

}  // namespace connect4::app
