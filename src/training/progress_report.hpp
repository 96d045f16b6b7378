#pragma once

#include <optional>
#include <string>
#include <vector>

#include "archive/progress_file.hpp"
#include "training/puzzle_rating.hpp"
#include "training/series.hpp"

namespace connect4 {

/// The learner's playing strength: the stored rating, or the one that their saved games against the
/// computer give, whichever is more certain.
std::optional<Rating> strengthOf(const Learner& learner, const Archive& archive);

/// A move is sound unless it is a mistake.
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
    /// How many mistakes had that topic as their reason.
    int count = 0;
    /// How many games were lost in that way, or have a review that teaches the topic.
    int gamesLost = 0;
};

struct ProgressReport {
    /// `Practise` is puzzles on the topic of `lesson`.
    enum class Next { Learn, Train, Practise, Daily, Play };

    Learner learner;
    std::optional<Rating> strength = std::nullopt;
    /// The soundness in the latest ten games, and in the ten before them.
    Soundness recent = {};
    Soundness earlier = {};
    /// The kinds of error that cost a game or came more than once, the costliest first.
    std::vector<ErrorKind> errors = {};
    int drillsDue = 0;
    int lessonsTaken = 0;
    int streak = 0;
    /// The share of likely games whose whole opening the learner knows.
    double openingsCovered = 0;
    Next next = Next::Train;
    /// The lesson that `next` is about, if that is Learn or Practise.
    const Lesson* lesson = nullptr;
};

/// The name may be empty. Throws std::runtime_error for a file that can't be read. A report
/// that `stop` cut short means nothing.
ProgressReport progressOf(const std::string& name, const ProgressFile& progressFile, Date today,
                          const std::stop_token& stop = {});

}  // namespace connect4
