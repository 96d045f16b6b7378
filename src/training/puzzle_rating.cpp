#include "training/puzzle_rating.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/dice.hpp"

namespace connect4 {
namespace {

/// For each theme, the length whose difficulty is nearest to `rating`, unless that is much too far.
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

/// The share of a theme's puzzles that the learner can be expected to solve. It starts at a half.
double skillAt(const Learner& learner, Theme theme) {
    const auto found = learner.themes.find(themeName(theme));
    const ThemeScore score = found == learner.themes.end() ? ThemeScore() : found->second;
    return (score.solved + 1.0) / (score.tried + 2);
}

}  // namespace

Rating puzzleRatingOf(const Learner& learner) {
    return learner.puzzleRatings.empty() ? newcomersPuzzleRating
                                         : learner.puzzleRatings.back().rating;
}

Credit rememberPuzzle(Learner& learner, const Puzzle& puzzle, bool isClean, Date today) {
    const Rating before = puzzleRatingOf(learner);
    const Rating after = before.after(isClean ? 1 : 0, puzzle.difficulty());
    std::erase_if(learner.puzzleRatings, [&](const DaysRating& old) { return old.day == today; });
    learner.puzzleRatings.push_back({today, after});
    ThemeScore& score = learner.themes[std::string(themeName(puzzle.theme()))];
    score = {score.solved + (isClean ? 1 : 0), score.tried + 1};
    return {.rating = std::pair(before.value, after.value)};
}

Puzzle puzzleThatSuits(const Learner& learner, std::uint64_t seed, int place,
                       const std::stop_token& stop) {
    // The count of puzzles tried is mixed in, so that one seed doesn't give the same workout again.
    int tried = 0;
    for (const auto& [theme, score] : learner.themes) {
        tried += score.tried;
    }
    Dice dice(seed, {place, tried});
    const std::vector<PuzzleKind> kinds = kindsThatSuit(puzzleRatingOf(learner).value);
    const PuzzleKind weakest = std::ranges::min(
        kinds, {}, [&](const PuzzleKind& kind) { return skillAt(learner, *kind.theme); });
    const PuzzleKind any = kinds[dice.next() % kinds.size()];
    return generatePuzzle(dice.next(), place % 2 == 0 ? weakest : any, stop);
}

}  // namespace connect4
