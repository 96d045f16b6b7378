#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "archive/archive.hpp"

namespace connect4::app::api {

/// The saved games in memory, for a list that is searched at every keystroke.
class Shelf {
public:
    /// `Saving` puts the end of the file first, for a list that shows the games' numbers. `Date`
    /// puts the latest day first, and within a day the game that was saved last.
    enum class Order { Saving, Date };

    explicit Shelf(Order order = Order::Date) : order_(order) {}

    /// Reads the file, and parses it again if it has changed. A failure is reported by problem().
    void refresh(const Archive& archive);

    const std::deque<NumberedGame>& games() const { return games_; }
    /// The first damage in the file, or why it can't be read; or "".
    const std::string& problem() const { return problem_; }
    /// The names of the people who have played, the latest first.
    std::vector<std::string> people(std::size_t most) const;
    /// The games that equal `saved`. Comments are ignored, because deleting a game leaves them.
    std::vector<NumberedGame> copiesOf(SavedGame saved) const;
    /// The results between these two. Players without names can't be identified, so have none.
    Score tallyOf(const Players& players) const;

private:
    Order order_;
    std::optional<std::string> bytes_;
    std::deque<NumberedGame> games_;
    std::string problem_;
};

}  // namespace connect4::app::api
