#pragma once

// A player's own errors, and when each is to be put to them again.

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "archive/progress_file.hpp"
#include "players/name.hpp"
#include "review/review.hpp"
#include "training/series.hpp"

namespace connect4 {

struct OwnGame {
    /// Its number may be 0, for unknown.
    NumberedGame entry;
    Side side = Side::First;
};

/// Finds the side that a person had. An unnamed person's side against the computer is that of the
/// learner with no name, and of whoever inherits from them.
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

/// The latest twenty or fewer, the latest first.
std::vector<OwnGame> recentGamesOf(const std::string& name, const ProgressFile& progressFile);

/// Who is meant if no name is given: the last to train or play at the level that fits, or else the
/// first person of the latest saved game. It may be empty.
std::string usualLearner(const ProgressFile& progressFile);

/// With little thinking, so that reviewing many games on big boards is still quick.
Engine quickEngine();

/// The mistakes in the game's review that make a puzzle, and the move of outcomeLetGo(). The latest
/// comes first.
std::vector<Exercise> errorsIn(Engine& engine, const OwnGame& own, const Review& review,
                               int longestWin = furthestSight);

/// Whether the error is new, or its day has come.
bool isDue(const Exercise& error, const Learner& learner, Date today);

/// Those of `recent` that are new, after the drills whose day has come, each only once.
std::vector<Exercise> dueDrills(Engine& engine, const Learner& learner,
                                const std::vector<Exercise>& recent, Date today);

/// The same, with the errors of the learner's recent games. If `stop` cuts it short, some are
/// missing.
std::vector<Exercise> dueDrills(const Pupil& pupil, const Learner& learner,
                                const std::stop_token& stop);

Credit rememberDrill(Learner& learner, const Exercise& error, bool isClean, Date today);

}  // namespace connect4
