#include "match/saver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <stdexcept>
#include <utility>
#include <vector>

namespace connect4 {
namespace {

SavedGame recordOfMatchGame(const MatchGame& entry, std::span<const Standing> players) {
    SavedGame saved;
    for (const Side side : {Side::First, Side::Second}) {
        if (const std::optional<int> level = players[entry.playerOf(side)].contestant.level) {
            saved.players.seatComputer(side, *level);
        }
    }
    // Seating a level renames every level at the board, so the names come afterwards.
    for (const Side side : {Side::First, Side::Second}) {
        const std::string& name = players[entry.playerOf(side)].contestant.savedName;
        if (!name.empty()) {
            saved.players[side].name = name;
        }
    }
    saved.game = entry.game;
    // A balanced opening helps neither side, so the game is not marked as assisted.
    saved.opening = entry.given;
    if (entry.forfeit) {
        saved.concession = entry.result;
        saved.forfeitReason = entry.forfeit->reason;
    }
    return saved;
}

}  // namespace

MatchSaver::MatchSaver(std::function<Archive()> openArchive, std::function<LocalTime()> clock)
    : openArchive_(std::move(openArchive)),
      clock_(std::move(clock)),
      thread_([this](const std::stop_token& stop) { saveUntilStopped(stop); }) {}

void MatchSaver::add(const GamePair& pair, std::span<const Standing> players) {
    const std::scoped_lock lock(mutex_);
    for (const MatchGame& entry : pair) {
        unsaved_.emplace(entry.number, recordOfMatchGame(entry, players));
    }
}

MatchSaver::Totals MatchSaver::finish() {
    thread_ = {};  // This stops the thread, and waits for it.
    try {
        saveBatch();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{} games were saved, and {} were not: {}",
                                             totals_.games, unsaved_.size(), error.what()));
    }
    return totals_;
}

void MatchSaver::saveUntilStopped(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration shortestRest = std::chrono::milliseconds(200);
    constexpr Clock::duration longestRest = std::chrono::seconds(30);
    constexpr int restPerWork = 4;
    Clock::duration rest = shortestRest;
    std::unique_lock lock(mutex_);
    std::condition_variable_any resting;
    while (!resting.wait_for(lock, stop, rest, [&] { return stop.stop_requested(); })) {
        lock.unlock();
        const Clock::time_point start = Clock::now();
        try {
            saveBatch();
            rest = restPerWork * (Clock::now() - start);
        } catch (const std::exception&) {
            // A full disk may have room later. If it has none by the end, finish() says so.
            rest *= 2;
        }
        rest = std::clamp(rest, shortestRest, longestRest);
        lock.lock();
    }
}

void MatchSaver::saveBatch() {
    std::unique_lock lock(mutex_);
    const std::map<int, SavedGame> batch = unsaved_;
    lock.unlock();
    if (batch.empty()) {
        return;
    }
    const LocalTime now = clock_();
    std::vector<SavedGame> records;
    for (const auto& [number, saved] : batch) {
        records.push_back(saved);
        records.back().date = now.date;
        records.back().time = now.time;
    }
    const int first = openArchive_().append(records);
    totals_ = {totals_.games + static_cast<int>(records.size()),
               totals_.games == 0 ? first : totals_.first};
    lock.lock();
    std::erase_if(unsaved_, [&](const auto& game) { return batch.contains(game.first); });
}

}  // namespace connect4
