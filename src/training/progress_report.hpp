#pragma once

#include <optional>
#include <string>
#include <vector>

#include "archive/progress_file.hpp"
#include "training/lessons.hpp"

namespace connect4 {

constexpr Rating newcomersPuzzleRating{900, 250};

Rating puzzleRatingOf(const Learner& learner);

/// The share of a theme's puzzles that they can be expected to solve. Untried, it is a half.
double skillAt(const Learner& learner, Theme theme);

/// A move is sound unless it is proven to have changed the outcome, or makes a drill.
struct Soundness {
    int games = 0;
    int moves = 0;
    int sound = 0;

    std::optional<double> share() const {
        return moves > 0 ? std::optional(1.0 * sound / moves) : std::nullopt;
    }
};

struct ErrorKind {
    Topic topic = Topic::FourInARow;
    int missedWins = 0;
    int missedDefences = 0;

    int count() const { return missedWins + missedDefences; }
};

struct ProgressReport {
    enum class Advice { Learn, Train, Play };

    Learner learner;
    /// In the latest ten games, and the ten before.
    Soundness recent = {};
    Soundness earlier = {};
    /// Those that came more than once in these games, the commonest first.
    std::vector<ErrorKind> errors = {};
    int drillsDue = 0;
    int lessonsTaken = 0;
    Advice advice = Advice::Train;
    /// For Learn.
    const Lesson* lesson = nullptr;
};

/// The name may be empty. Throws std::runtime_error for a file that can't be read.
ProgressReport progressOf(const std::string& name, const ProgressFile& progressFile, Date today);

}  // namespace connect4
