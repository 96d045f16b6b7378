#pragma once

#include <gmock/gmock.h>

#include <set>

#include "engine/hint.hpp"
#include "review/review.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {

using Reason = Hint::Reason;
using Remark = ReviewedMove::Remark;
using testing::ElementsAre;

inline int signOf(int score) {
    return std::clamp(score, -1, 1);
}

}  // namespace connect4::test
