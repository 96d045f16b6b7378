#pragma once

#include <functional>
#include <string>
#include <vector>

#include "screen/navigator.hpp"

namespace connect4::app {

/// Rows to choose from, such as a menu.
class ListScreen : public Screen {
public:
    void enter() override { entries_ = entries(); }
    View view() const override;
    void act(const Action& action) override;

protected:
    /// A row with what it does. Its kind of input follows from that.
    struct Entry {
        Row row;
        /// Without it, opening is change(1).
        std::function<void()> open = {};
        /// Takes -1 or 1.
        std::function<void(int)> change = {};
        std::function<void(const std::string&)> type = {};
    };

    /// `leaving` is the word for going back.
    ListScreen(Navigator& screens, std::string title, std::string leaving)
        : screens_(screens), title_(std::move(title)), leaving_(std::move(leaving)) {}

    virtual std::vector<Entry> entries() = 0;

    static int cycled(int value, int step, int lowest, int highest);

    Navigator& screens() { return screens_; }
    void choose(int row) { chosen_ = row; }
    std::size_t chosenRow() const { return static_cast<std::size_t>(chosen_); }
    /// Until the next action.
    void showProblem(std::string problem) { problem_ = std::move(problem); }

private:
    Navigator& screens_;
    std::string title_;
    std::string leaving_;
    std::vector<Entry> entries_;
    int chosen_ = 0;
    std::string problem_;
};

}  // namespace connect4::app
