#pragma once

#include <gmock/gmock.h>

#include "review/puzzle.hpp"
#include "support/saved_games_fixture.hpp"

namespace connect4::test {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using Coaching = SavedGamesFixture;

}  // namespace connect4::test
