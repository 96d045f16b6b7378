#pragma once

#include <optional>

#include "review/topic.hpp"

namespace connect4 {

/// What is wrong with an answer, in the terms of the topic that is being taught. It does not give
/// the right one away.
struct Flaw {
    enum class Kind {
        /// It is right under the mover's own threat at `cell`.
        WastesThreat,
        /// It makes a lasting threat at `cell`, on a row that is not the mover's; or none.
        WrongRow,
        NoThreat,
        /// It makes no threat under the other side's at `cell`.
        NotUnder,
        /// It leaves `cell`, on top of the other side's last disc, where following wins.
        StopsFollowing,
        /// It follows, but the other side would get `four`.
        FollowingFails,
        /// Its cell is on only `fours` possible fours, and another is on more.
        FewFours,
    };

    Kind kind = Kind::NoThreat;
    Cell cell = {};
    Four four = {};
    int fours = 0;
};

/// `column` is wrong in `game`, and `right` is not. Nothing unless the flaw tells the two apart.
std::optional<Flaw> flawOf(const Game& game, int column, int right, Topic topic);

}  // namespace connect4
