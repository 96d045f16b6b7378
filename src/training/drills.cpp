#include "training/drills.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "proof/tactics.hpp"
#include "review/story.hpp"
#include "rules/position_key.hpp"
#include "rules/solved_size.hpp"

namespace connect4 {
namespace {

/// The index is how often in a row a drill has been solved. After the last interval it is learnt.
constexpr std::array daysUntilDue{1, 3, 10};

bool isLearnt(const Drill& drill) {
    return drill.streak >= std::ssize(daysUntilDue);
}

/// A puzzle that asks to keep the win or the draw that the last move of `game` gave away.
std::optional<Puzzle> deepPuzzleFrom(const Game& game) {
    if (!isSolvedExactly(game.size())) {
        return std::nullopt;
    }
    return Puzzle{
        .game = beforeLastMove(game), .goal = Puzzle::Goal::KeepOutcome, .showsAnswers = true};
}

/// The same oversight on the next turn makes much the same drill.
bool isRepeatedBy(const Puzzle& error, const Puzzle& later) {
    const int count = error.game.moveCount();
    return later.game.moveCount() == count + 2 && later.game.upTo(count) == error.game &&
           later.goal == error.goal && later.topic == error.topic;
}

}  // namespace

std::optional<Side> SideFinder::operator()(const Players& players) {
    if (const std::optional<Side> computer = players.onlyComputer();
        takesUnnamed_ && computer && players[opponent(*computer)].name.empty()) {
        return opponent(*computer);
    }
    if (name_.empty()) {
        return std::nullopt;
    }
    const Side side =
        matcher_(players.first.nameOrSymbol()) >= matcher_(players.second.nameOrSymbol())
            ? Side::First
            : Side::Second;
    return matcher_.matches(players[side].nameOrSymbol()) ? std::optional(side) : std::nullopt;
}

std::vector<OwnGame> recentGamesOf(const std::string& name, const Progress& progress,
                                   const Archive& archive) {
    constexpr std::size_t most = 20;
    std::deque<OwnGame> games;
    SideFinder sideIn(name, progress);
    archive.forEachRecent([&](const SavedGame& saved) {
        if (const std::optional<Side> side = sideIn(saved.players)) {
            games.push_front({{0, saved}, *side});
            games.resize(std::min(games.size(), most));
        }
    });
    return {games.begin(), games.end()};
}

std::vector<OwnGame> allGamesOf(const std::string& name, const Progress& progress,
                                const Archive& archive) {
    std::vector<OwnGame> games;
    SideFinder sideIn(name, progress);
    archive.forEach([&](const NumberedGame& entry) {
        if (const std::optional<Side> side = sideIn(entry.saved.players)) {
            games.push_back({entry, *side});
        }
    });
    std::ranges::stable_sort(games, {}, [](const OwnGame& own) { return own.entry.saved.date; });
    return games;
}

std::string usualLearner(const Progress& progress, const Archive& archive) {
    if (!progress.learners.empty()) {
        return progress.learners.front().name;
    }
    std::string name;
    archive.forEachRecent([&](const SavedGame& saved) {
        for (const Side side : {Side::Second, Side::First}) {
            name = saved.players[side].level ? name : saved.players[side].name;
        }
    });
    return name;
}

Engine quickEngine() {
    return Engine({.memoryMegabytes = 16}, usualThinking / 50);
}

std::vector<Exercise> errorsIn(Engine& engine, const OwnGame& own, const Review& review,
                               int longestWin) {
    std::vector<Exercise> errors;
    const ReviewedMove* const decisive = decisiveError(own.entry.saved, review, own.side);
    for (const ReviewedMove& move : review.moves) {
        const Game played = move.before.after(move.column);
        std::optional<Puzzle> puzzle = move.side() == own.side && move.isMistake()
                                           ? puzzleFromError(engine, played, longestWin)
                                           : std::nullopt;
        puzzle = !puzzle && &move == decisive ? deepPuzzleFrom(played) : puzzle;
        if (puzzle) {
            errors.insert(errors.begin(),
                          {.puzzle = *puzzle, .played = move.column, .source = own.entry});
        }
    }
    return errors;
}

bool isDue(const Exercise& error, const Learner& learner, Date today) {
    return std::ranges::none_of(learner.drills, [&](const Drill& drill) {
        return (isLearnt(drill) || drill.due > today) &&
               isSamePosition(drill.position(), error.puzzle.game);
    });
}

std::vector<Exercise> dueDrills(Engine& engine, const Learner& learner,
                                const std::vector<Exercise>& recent, Date today) {
    std::vector<Exercise> due;
    for (const Drill& drill : learner.drills) {
        if (isLearnt(drill) || drill.due > today) {
            continue;
        }
        if (const std::optional<Puzzle> puzzle =
                drill.isDeep ? deepPuzzleFrom(drill.game) : puzzleFromError(engine, drill.game)) {
            due.push_back({.puzzle = *puzzle, .played = drill.game.moves().back()});
        }
    }
    for (const Exercise& error : recent) {
        const auto same = std::ranges::find_if(due, [&](const Exercise& drill) {
            return isSamePosition(drill.puzzle.game, error.puzzle.game);
        });
        const bool isRepeated = std::ranges::any_of(recent, [&](const Exercise& other) {
            return isRepeatedBy(error.puzzle, other.puzzle);
        });
        if (same != due.end()) {
            // A drill is shown in the colours of its game, so only that very game is its source.
            same->source = same->puzzle.game == error.puzzle.game ? error.source : same->source;
        } else if (!isRepeated && isDue(error, learner, today)) {
            due.push_back(error);
        }
    }
    return due;
}

Credit rememberDrill(Learner& learner, const Exercise& error, bool isClean, Date today) {
    constexpr std::size_t mostDrills = 300;
    std::vector<Drill>& drills = learner.drills;
    Drill drill{.game = error.puzzle.game.after(error.played.value()),
                .isDeep = error.puzzle.showsAnswers};
    const auto isSame = [&](const Drill& other) {
        return isSamePosition(other.position(), error.puzzle.game);
    };
    if (const auto known = std::ranges::find_if(drills, isSame); known != drills.end()) {
        drill.streak = known->streak;
        std::erase_if(drills, isSame);
    } else if (drills.size() >= mostDrills) {
        drills.erase(std::ranges::max_element(drills, {}, isLearnt));
    }
    drill.streak = isClean ? drill.streak + 1 : 0;
    const int days = isLearnt(drill) ? 0 : daysUntilDue.at(static_cast<std::size_t>(drill.streak));
    drill.due = std::chrono::sys_days(today) + std::chrono::days(days);
    drills.push_back(drill);
    return {.daysUntilDue = days};
}

}  // namespace connect4
