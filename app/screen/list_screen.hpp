#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "screen/screen.hpp"

namespace connect4::app {

/// A menu: rows to choose from, beside a picture of a board.
class ListScreen : public Screen {
protected:
    struct Row {
        std::string label;
        std::string value;
        /// What Enter does. Without it, Enter is change(1).
        std::function<void()> open;
        /// What Left and Right do. It takes -1 or 1.
        std::function<void(int)> change = {};
        /// Set if the value is typed. It takes the edited value.
        std::function<void(const std::string&)> type = {};
    };

    /// `backLabel` is the word for leaving the menu.
    ListScreen(Navigator& screens, std::string title, std::string backLabel = "back")
        : Screen(screens), title_(std::move(title)), backLabel_(std::move(backLabel)) {}

    virtual std::vector<Row> rows() = 0;
    virtual Game picture() const { return Game::fromMoves("44533556424"); }
    /// The last of them is the key that leaves the menu.
    Keys keys() override;

    /// `value` plus `step`, wrapped round into the range from `lowest` to `highest`.
    static int cycled(int value, int step, int lowest, int highest);

    void choose(int row) { chosen_ = row; }
    std::size_t chosenRow() const { return static_cast<std::size_t>(chosen_); }

private:
    void draw(Canvas& canvas) override;
    void drawRow(Canvas& canvas, int y, const Row& row, bool isChosen) const;
    Input interpret(const Input& input) override;

    std::string title_;
    std::string backLabel_;
    int chosen_ = 0;
    /// True while a typed value shows its cursor.
    bool isEditing_ = false;
    /// Where the rows were last drawn.
    Area area_;
};

}  // namespace connect4::app
