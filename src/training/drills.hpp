#pragma once

// Drills are a player's own errors, which are set again at growing intervals until they are learnt.

#include <optional>
#include <string>
#include <vector>

#include "archive/progress_file.hpp"
#include "players/name.hpp"
#include "review/review.hpp"
#include "training/exercise.hpp"

namespace connect4 {

struct OwnGame {
    /// The game's number is 0 if it is not known.
    NumberedGame entry;
    Side side = Side::First;
};

/// Finds the side that a person played in a game. An unnamed side against the computer belongs to
/// the learner with no name, and to whoever inherits that learner's progress.
class SideFinder {
public:
    explicit SideFinder(const std::string& name, const Progress& progress = {})
        : name_(name),
          takesUnnamed_(name.empty() || progress.inheritsFromUnnamed(name)),
          matcher_(name) {}

    std::optional<Side> operator()(const Players& players);

private:
    std::string name_;
    bool takesUnnamed_;
    NameMatcher matcher_;
};

/// A person's latest twenty saved games, or all of them if there are fewer. The latest is first.
std::vector<OwnGame> recentGamesOf(const std::string& name, const Progress& progress,
                                   const Archive& archive);
/// All of a person's saved games with their numbers, by date. The latest is last.
std::vector<OwnGame> allGamesOf(const std::string& name, const Progress& progress,
                                const Archive& archive);

/// The name to use if none is given: that of the last person to train or to play at level auto, or
/// else that of the first person in the latest saved game. It may be empty.
std::string usualLearner(const Progress& progress, const Archive& archive);
inline std::string usualLearner(const ProgressFile& file) {
    return usualLearner(file.read(), file.archive());
}

/// An engine that thinks little, so that reviewing many games on big boards is still quick.
Engine quickEngine();

/// A drill for each of the side's mistakes that makes a puzzle, and for its decisiveError(). The
/// latest comes first.
std::vector<Exercise> errorsIn(Engine& engine, const OwnGame& own, const Review& review,
                               int longestWin = longestVisibleWin);

/// True if the error has no drill yet, or if its drill is due.
bool isDue(const Exercise& error, const Learner& learner, Date today);

/// The stored drills that are due, and then the errors in `recent` that are new. No position comes
/// twice.
std::vector<Exercise> dueDrills(Engine& engine, const Learner& learner,
                                const std::vector<Exercise>& recent, Date today);

/// Schedules the drill for `error`: further off after an attempt with no slip, or else tomorrow.
Credit rememberDrill(Learner& learner, const Exercise& error, bool isClean, Date today);

}  // namespace connect4
