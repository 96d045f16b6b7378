#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/dice.hpp"
#include "training/drills.hpp"
#include "training/progress_report.hpp"
#include "training/series.hpp"

namespace connect4 {
namespace {

/// The kinds of puzzle that suit a rating: for each theme the nearest, unless that is far off.
std::vector<PuzzleKind> kindsThatSuit(int rating) {
    constexpr int farOff = 200;
    const auto gap = [&](const PuzzleKind& kind) {
        return std::abs(difficultyOf(*kind.theme, *kind.length) - rating);
    };
    std::vector<PuzzleKind> kinds;
    for (const Theme theme : allThemes) {
        std::vector<PuzzleKind> lengths;
        for (int length = 0; length <= longestPuzzle; ++length) {
            if (canBeSet(theme, length)) {
                lengths.push_back({length, theme});
            }
        }
        kinds.push_back(std::ranges::min(lengths, {}, gap));
    }
    const int least = gap(std::ranges::min(kinds, {}, gap));
    std::erase_if(kinds, [&](const PuzzleKind& kind) { return gap(kind) > least + farOff; });
    return kinds;
}

class Workout final : public Series {
public:
    Workout(Pupil pupil, std::uint64_t seed)
        : Series(Kind::Workout, std::move(pupil)), seed_(seed) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& stop) override {
        if (place == 0) {
            learner_ = pupil().read();
            drills_ = dueDrills(pupil(), learner_, stop);
            drills_.resize(std::min(drills_.size(), mostDrillsAtOnce));
        }
        const int drills = static_cast<int>(drills_.size());
        if (place == drills + puzzlesInARound) {
            return std::nullopt;
        }
        Exercise exercise = place < drills ? drills_[static_cast<std::size_t>(place)]
                                           : Exercise{puzzleAt(place - drills, stop)};
        exercise.number = place + 1;
        exercise.count = drills + puzzlesInARound;
        return exercise;
    }

    /// Every other one is of the weakest theme.
    Puzzle puzzleAt(int place, const std::stop_token& stop) const {
        // With what has been tried, so that one seed doesn't give the same workout again.
        int tried = 0;
        for (const auto& [theme, score] : learner_.themes) {
            tried += score.tried;
        }
        Dice dice(seed_, {place, tried});
        const std::vector<PuzzleKind> kinds = kindsThatSuit(puzzleRatingOf(learner_).value);
        const PuzzleKind weakest = std::ranges::min(
            kinds, {}, [&](const PuzzleKind& kind) { return skillAt(learner_, *kind.theme); });
        const PuzzleKind any = kinds[dice.next() % kinds.size()];
        return generatePuzzle(dice.next(), place % 2 == 0 ? weakest : any, stop);
    }

    /// The next puzzle follows our own copy of the rating, even where the file can't be written.
    void remember(const Exercise& exercise, bool isClean, Credit& credit) override {
        if (!exercise.played) {
            credit = rememberPuzzle(learner_, exercise.puzzle, isClean, pupil().today);
        }
        Series::remember(exercise, isClean, credit);
    }

    Learner learner_;
    std::uint64_t seed_;
    std::vector<Exercise> drills_;
};

}  // namespace

std::unique_ptr<Series> workout(Pupil pupil, std::uint64_t seed) {
    return std::make_unique<Workout>(std::move(pupil), seed);
}

}  // namespace connect4
