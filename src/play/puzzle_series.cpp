#include "play/puzzle_series.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

#include "archive/lookup.hpp"
#include "players/name.hpp"

namespace connect4 {

PuzzleSeries PuzzleSeries::fromSeed(std::uint64_t seed, std::optional<int> winIn) {
    PuzzleSeries series;
    series.seed_ = seed;
    series.winIn_ = winIn;
    return series;
}

PuzzleSeries PuzzleSeries::daily(Date day, std::optional<int> winIn) {
    const auto days = std::chrono::sys_days(day).time_since_epoch().count();
    PuzzleSeries series = fromSeed(static_cast<std::uint64_t>(days), winIn);
    series.seedsLeft_ = 1;
    return series;
}

PuzzleSeries PuzzleSeries::missedBy(const std::string& name, const Archive& archive,
                                    std::optional<int> winIn) {
    std::vector<NumberedGame> games;
    forEachGameOf(archive, {name, {}}, [&](const NumberedGame& entry) { games.push_back(entry); });
    std::ranges::sort(games, std::greater(), [](const NumberedGame& entry) {
        return std::pair(entry.saved.date, entry.number);
    });
    PuzzleSeries series = fromSeed(0, winIn);
    series.name_ = name;
    series.games_ = std::make_shared<const std::vector<NumberedGame>>(std::move(games));
    return series;
}

std::optional<Puzzle> PuzzleSeries::next(Coach& coach, const std::stop_token& stop) {
    if (games_) {
        return nextMissedWin(coach, stop);
    }
    if (seedsLeft_ == 0) {
        return std::nullopt;
    }
    if (seedsLeft_) {
        --*seedsLeft_;
    }
    return generatePuzzle(seed_++, winIn_, stop);
}

std::optional<Puzzle> PuzzleSeries::nextMissedWin(Coach& coach, const std::stop_token& stop) {
    NameMatcher wanted(name_);
    while (found_.empty()) {
        if (gamesSearched_ == games_->size() || stop.stop_requested()) {
            return std::nullopt;
        }
        const SavedGame& saved = (*games_)[gamesSearched_++].saved;
        const bool wasFirst = wanted(saved.players.first.nameOrSymbol()) >=
                              wanted(saved.players.second.nameOrSymbol());
        for (const Puzzle& puzzle :
             missedWins(coach, saved.game, wasFirst ? Side::First : Side::Second)) {
            if (!winIn_ || puzzle.winIn == winIn_) {
                found_.push_back(puzzle);
            }
        }
    }
    Puzzle puzzle = std::move(found_.front());
    found_.pop_front();
    return puzzle;
}

const NumberedGame* PuzzleSeries::source() const {
    return gamesSearched_ > 0 ? &(*games_)[gamesSearched_ - 1] : nullptr;
}

void PuzzleSeries::lengthen(int moves) {
    assert(winIn_ && isEndless());
    winIn_ = std::clamp(*winIn_ + moves, 1, longestPuzzle);
}

}  // namespace connect4
