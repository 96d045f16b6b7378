#pragma once

#include <gmock/gmock.h>

#include <set>

#include "coach/hint.hpp"
#include "coach/review.hpp"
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
