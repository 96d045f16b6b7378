#pragma once

#include <deque>
#include <string>

#include "archive/archive.hpp"

namespace connect4::app::api {

/// The saved games in memory, for a list that is searched at every key.
class Shelf {
public:
    /// `Saving` puts the end of the file first, for a list that shows the games' numbers. `Date`
    /// puts the latest day first, and within a day the game that was saved last.
    enum class Order { Saving, Date };

    explicit Shelf(Order order = Order::Date) : order_(order) {}

    /// Reads the file, and takes its games again if it has changed. Nothing is thrown: see
    /// problem().
    void refresh(const Archive& archive);

    const std::deque<NumberedGame>& games() const { return games_; }
    /// The first damage in the file, or why it can't be read; or "".
    const std::string& problem() const { return problem_; }
    /// The names of the people who have played, the latest first.
    std::vector<std::string> people(std::size_t most) const;
    /// The games that equal `saved` but for their comments, which deleting a game leaves behind.
    std::vector<NumberedGame> copiesOf(SavedGame saved) const;
    /// The results between these two. Two with no names can't be told apart, so they have none.
    Score tallyOf(const Players& players) const;

private:
    Order order_;
    std::optional<std::string> bytes_;
    std::deque<NumberedGame> games_;
    std::string problem_;
};

}  // namespace connect4::app::api
