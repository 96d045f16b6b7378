// Chooses the winning moves that leave the first player fewest opening positions to learn.
//
//     repertoire > src/review/repertoire.inc
//
// Lines share positions, so the best move in one depends on the moves in all others. The tool lists
// every position that winning moves reach, and then anneals: it changes one choice at a time, and
// keeps a change that costs no more than a threshold, which falls to nothing.

#include "review/repertoire.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <utility>

#include "engine/analysis.hpp"
#include "engine/dice.hpp"
#include "review/puzzle.hpp"
#include "rules/position_key.hpp"

namespace {

using namespace connect4;

/// A position with the first player to move, and no quick win.
struct Position {
    struct Choice {
        int column = 0;
        /// The positions that the replies lead to.
        std::vector<Position*> next = {};
    };

    Game game;
    /// A forced block costs nothing to learn, and any other position costs 1.
    int cost = 1;
    /// The fastest win is first. A position on the last move of the opening has none.
    std::vector<Choice> choices = {};
    std::size_t chosen = 0;
    /// How many chosen moves lead here. With none, the position is not in the repertoire.
    int ways = 0;
    /// What adding the position would cost, as it was estimated in round `estimatedIn`.
    int estimate = 0;
    int estimatedIn = -1;
};

class Openings {
public:
    /// Null for a position that has a quick win, which need not be learnt.
    Position* positionOf(const Game& game) {
        const auto [place, isNew] = positions_.try_emplace(positionKey(game));
        std::optional<Position>& position = place->second;
        if (isNew && !quickWinIn(solver_, game)) {
            position = Position{game, blockingColumns(game).empty() ? 1 : 0};
            if (game.moveCount() < 2 * (openingMoves - 1)) {
                position->choices = choicesIn(game);
            }
        }
        return position ? &*position : nullptr;
    }

    std::vector<Position::Choice> choicesIn(const Game& game) {
        const Analysis analysis = analyse(solver_, game, {});
        const auto scoreOf = [&](int column) { return analysis.column(column)->range.lowest; };
        std::vector<int> columns = columnsFromCentre(game);
        std::erase_if(columns, [&](int column) { return scoreOf(column) <= 0; });
        std::ranges::stable_sort(columns, std::greater(), scoreOf);
        std::vector<Position::Choice> choices;
        for (const int column : columns) {
            std::vector<Position*>& next = choices.emplace_back(Position::Choice{column}).next;
            const Game played = game.after(column);
            for (const int reply : columnsFromCentre(played)) {
                if (Position* const position = positionOf(played.after(reply));
                    position != nullptr && std::ranges::count(next, position) == 0) {
                    next.push_back(position);
                }
            }
        }
        return choices;
    }

private:
    Solver solver_;
    std::unordered_map<std::string, std::optional<Position>> positions_;
};

std::span<Position* const> chosenAfter(const Position& position) {
    return position.choices.empty() ? std::span<Position* const>()
                                    : position.choices[position.chosen].next;
}

/// The positions that the chosen moves reach from `start`, move by move.
std::vector<Position*> repertoireFrom(Position& start) {
    std::vector<Position*> all{&start};
    std::set<Position*> seen;
    for (std::size_t place = 0; place < all.size(); ++place) {
        for (Position* const next : chosenAfter(*all[place])) {
            if (seen.insert(next).second) {
                all.push_back(next);
            }
        }
    }
    return all;
}

class Annealer {
public:
    explicit Annealer(Position& start) : start_(start) { addWay(start); }

    void run() {
        constexpr int sweeps = 40'000;
        constexpr int firstThreshold = 20;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (Position* const position : repertoireFrom(start_)) {
                if (position->ways > 0 && position->choices.size() > 1) {
                    const int threshold = firstThreshold * (sweeps - sweep) / sweeps;
                    tryAnotherChoice(*position, dice_.below(dice_.below(threshold + 1) + 1));
                }
            }
        }
    }

private:
    void tryAnotherChoice(Position& position, int threshold) {
        const int before = cost_;
        std::ranges::for_each(chosenAfter(position), [&](Position* next) { removeWay(*next); });
        ++round_;
        changes_.clear();
        choose(position, dice_.next() % position.choices.size());
        for (Position* const next : chosenAfter(position)) {
            estimate(*next);
            addWay(*next);
        }
        if (cost_ > before + threshold) {
            std::ranges::for_each(chosenAfter(position), [&](Position* next) { removeWay(*next); });
            for (const auto& [changed, chosen] : changes_) {
                changed->chosen = chosen;
            }
            std::ranges::for_each(chosenAfter(position), [&](Position* next) { addWay(*next); });
        }
    }

    /// Gives a position that is not in the repertoire its cheapest choice, and returns the cost.
    int estimate(Position& position) {
        if (position.ways == 0 && std::exchange(position.estimatedIn, round_) != round_) {
            std::pair<int, std::size_t> cheapest{0, 0};
            for (std::size_t choice = 0; choice < position.choices.size(); ++choice) {
                int cost = 0;
                for (Position* const next : position.choices[choice].next) {
                    cost += estimate(*next);
                }
                if (choice == 0 || cost < cheapest.first + dice_.below(2)) {
                    cheapest = {cost, choice};
                }
            }
            choose(position, cheapest.second);
            position.estimate = position.cost + cheapest.first;
        }
        return position.ways > 0 ? 0 : position.estimate;
    }

    void choose(Position& position, std::size_t choice) {
        changes_.emplace_back(&position, std::exchange(position.chosen, choice));
    }

    void addWay(Position& position) {
        if (position.ways++ == 0) {
            cost_ += position.cost;
            std::ranges::for_each(chosenAfter(position), [&](Position* next) { addWay(*next); });
        }
    }

    void removeWay(Position& position) {
        if (--position.ways == 0) {
            cost_ -= position.cost;
            std::ranges::for_each(chosenAfter(position), [&](Position* next) { removeWay(*next); });
        }
    }

    Position& start_;
    Dice dice_{1};
    int cost_ = 0;
    int round_ = 0;
    /// Each position whose choice has changed in this round, with the choice that it had.
    std::vector<std::pair<Position*, std::size_t>> changes_;
};

void printCounts(std::string_view title, Position& start) {
    std::array<int, openingMoves> counts{};
    for (const Position* const position : repertoireFrom(start)) {
        for (int move = position->game.moveCount() / 2; move < openingMoves; ++move) {
            counts.at(static_cast<std::size_t>(move)) += position->cost;
        }
    }
    fmt::print(stderr, "{}: {} positions\n", title, fmt::join(counts, ", "));
}

/// On the last move of the opening, the move is the one that leaves fewest positions for the next.
int answerIn(const Position& position, Openings& openings) {
    if (!position.choices.empty()) {
        return position.choices[position.chosen].column;
    }
    const auto costOf = [](const Position::Choice& choice) {
        return std::ranges::count(choice.next, 1, &Position::cost);
    };
    return std::ranges::min(openings.choicesIn(position.game), {}, costOf).column;
}

}  // namespace

int main() {
    constexpr int answersInALine = 6;
    Openings openings;
    Position& start = *openings.positionOf({});
    printCounts("always the fastest win", start);
    Annealer(start).run();
    printCounts("the repertoire", start);
    std::set<std::string> answers;
    for (const Position* const position : repertoireFrom(start)) {
        if (position->cost > 0) {
            answers.insert(position->game.after(answerIn(*position, openings)).moveString());
        }
    }
    fmt::print(
        "// Made by tools/repertoire.cpp. The last move of each game answers the position before "
        "it.");
    for (int count = 0; const std::string& moves : answers) {
        fmt::print("{}\"{}\",", count++ % answersInALine == 0 ? '\n' : ' ', moves);
    }
    fmt::print("\n");
}
