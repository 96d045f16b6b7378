#pragma once

#include <gtest/gtest.h>

#include "support/program.hpp"

namespace connect4::test {

/// An account whose saved-games file is the sample.
struct SavedGamesFixture : testing::Test {
    Account account;
    std::filesystem::path path = account.home / "games.txt";
    std::string sample = testData("saved-games-v1.txt");

    SavedGamesFixture() {
        writeFile(path, sample);
        account.environment["CONNECT4_FILE"] = path;
    }

    Finished connect4(const Words& arguments, std::string_view input = "") const {
        return run(account, arguments, input);
    }
};

}  // namespace connect4::test
