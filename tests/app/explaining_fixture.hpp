#pragma once

#include <gmock/gmock.h>

#include "opponent/opponent.hpp"
#include "support/minimax.hpp"
#include "support/saved_games_fixture.hpp"
#include "text/unicode.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::test {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using Explaining = SavedGamesFixture;

/// Y wins by following after B's move 21, and B runs out of safe moves.
constexpr const char* followed = "343344436334466667622277555222577755";

inline std::string asOneLine(const std::string& text) {
    return replaceAll(text, "\n", " ");
}

}  // namespace connect4::test
