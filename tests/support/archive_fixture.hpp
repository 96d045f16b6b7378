#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "archive/archive.hpp"
#include "support/files.hpp"

namespace connect4::test {

constexpr Date march27 = std::chrono::year(2019) / 3 / 27;

inline SavedGame savedGame(std::string first, std::string second,
                           std::string_view moves = "4734536", Date date = march27) {
    SavedGame saved;
    saved.date = date;
    saved.players.first.name = std::move(first);
    saved.players.second.name = std::move(second);
    saved.game = Game::fromMoves(moves);
    return saved;
}

inline SavedGame recordOf(const Game& game, int opening = 0) {
    SavedGame saved;
    saved.game = game;
    saved.opening = opening;
    return saved;
}

/// An archive in a folder of its own, and the sample of format version 1.
struct ArchiveFixture : testing::Test {
    TempFolder folder;
    std::filesystem::path path = folder / "games.txt";
    std::vector<std::string> reports;
    Archive archive{path, [this](const std::string& report) { reports.push_back(report); }};
    std::string sample = testData("saved-games-v1.txt");

    std::vector<SavedGame> games() {
        reports.clear();
        std::vector<SavedGame> all;
        archive.forEach([&](const NumberedGame& entry) { all.push_back(entry.saved); });
        return all;
    }

    std::vector<SavedGame> gamesIn(std::string_view content) {
        writeFile(path, content);
        return games();
    }
};

}  // namespace connect4::test
