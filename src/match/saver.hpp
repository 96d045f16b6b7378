#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <thread>

#include "archive/archive.hpp"
#include "match/match.hpp"

namespace connect4 {

/// Saves a match's games while it is played, so that a crash loses only the last moments. Every
/// save rewrites the whole file, so games are saved in batches on a thread of their own, which
/// rests for several times as long as it writes. A longer file then means fewer saves.
class MatchSaver {
public:
    struct Totals {
        int games = 0;
        /// The number in the file of the first game that was saved.
        int first = 0;
    };

    /// Each batch opens the archive anew, so that after Ctrl-C has ended one wait for the file's
    /// lock, the next batch can wait again.
    MatchSaver(std::function<Archive()> openArchive, std::function<LocalTime()> clock);

    /// Queues the games, and never waits for the file. Any thread may call it.
    void add(const GamePair& pair, std::span<const Standing> players);

    /// Saves what is left, including the games of batches that failed. Throws std::runtime_error if
    /// that fails too.
    Totals finish();

private:
    void saveUntilStopped(const std::stop_token& stop);
    void saveBatch();

    std::function<Archive()> openArchive_;
    std::function<LocalTime()> clock_;
    Totals totals_;
    std::mutex mutex_;
    /// The games that are not in the file yet, by their numbers in the match.
    std::map<int, SavedGame> unsaved_;
    std::jthread thread_;
};

}  // namespace connect4
