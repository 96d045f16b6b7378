#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "archive/archive.hpp"
#include "coach/puzzle.hpp"

namespace connect4 {

/// Where puzzles come from, one after another. It is cheap to copy, so that a copy can do the slow
/// work in the background. With `winIn`, only puzzles of that length are given.
class PuzzleSeries {
public:
    /// Endless.
    static PuzzleSeries fromSeed(std::uint64_t seed, std::optional<int> winIn);
    /// One puzzle, the same for everyone on that day.
    static PuzzleSeries daily(Date day, std::optional<int> winIn);
    /// The wins that this player missed, the newest game first. Throws as reading an archive does.
    static PuzzleSeries missedBy(const std::string& name, const Archive& archive,
                                 std::optional<int> winIn);

    /// Nothing once they have run out. If `stop` cuts it short, the result means nothing.
    std::optional<Puzzle> next(Coach& coach, const std::stop_token& stop = {});

    /// The saved game that the latest puzzle is from, if it is from one.
    const NumberedGame* source() const;

    bool isEndless() const { return !games_ && !seedsLeft_; }

    /// Makes an endless series give puzzles that are `moves` longer, as far as it can.
    void lengthen(int moves);

private:
    std::optional<Puzzle> nextMissedWin(Coach& coach, const std::stop_token& stop);

    std::optional<int> winIn_;
    std::uint64_t seed_ = 0;
    /// Nothing if there is no end to the seeds.
    std::optional<int> seedsLeft_;

    std::string name_;
    std::shared_ptr<const std::vector<NumberedGame>> games_;
    std::size_t gamesSearched_ = 0;
    std::deque<Puzzle> found_;
};

}  // namespace connect4
