// The order and the rules of thumb are from Victor Allis's thesis of 1988 and James D. Allen's
// writing.

#include "training/lessons.hpp"

namespace connect4 {

std::span<const Lesson> allLessons() {
    using enum Puzzle::Goal;
    using enum LessonStep::Extra;
    static const std::vector<Lesson> lessons{
        {Topic::FourInARow,
         "Four in a row",
         {{.moves = "11223",
           .text = "Two players, {0} and {1}, take turns to drop a disc into a column. It falls to "
                   "the lowest free cell."},
          {.moves = "1122334",
           .text = "Whoever first has four in a line wins. {0} drops a disc in column 4, and has "
                   "four across.",
           .winner = Side::First},
          {"525356", "Your turn, as {0}. A four can also go straight up.", WinInTime, 1,
           "Three on top of each other, with room above, are one move from four."},
          {"334466", "The last disc need not go at the end of the line.", WinInTime, 1,
           "Look for gaps as well as ends."},
          {.moves = "1435664553636",
           .text = "A four can also slant, either way. These diagonals are the easiest to miss.",
           .winner = Side::First},
          {"232227533345", "Find the diagonal. It has a gap in it.", WinInTime, 1,
           "That one slopes down to the right."},
          {"6667776611723245", "One more, with no clue.", WinInTime, 1,
           "Before every move, ask first: can I make four now?"}}},

        {Topic::Block,
         "Blocking",
         {{.moves = "152617",
           .text = "A threat is an empty cell that would give a player four. {1} has one at column "
                   "4, row 1. {0} must block it, by filling that cell first."},
          {"434313", "{1} has a threat. Find it and block it.", Defend, 1,
           "Block a column of three at once, unless you can make four yourself."},
          {"2113112443", "This threat is on a diagonal, in a gap.", Defend, 1,
           "Follow each slanting line of {1}'s discs, both ways."},
          {"2222353334", "Where would {1} win, if it were its turn?", Defend, 1,
           "Before every move, ask second: where could the other side make four?"},
          {"62777252", "{1} has a threat again. But is blocking your best move?", WinInTime, 1,
           "Your own four comes first. Block only when you have none."}}},

        {Topic::Under,
         "Never play under a threat",
         {{.moves = "15356653",
           .text = "{1} has a threat at column 4, row 2, but cannot reach it yet. The danger is "
                   "the crossed-out cell under it.",
           .extra = CellUnder},
          {.moves = "1535665344",
           .text = "{0} fills that cell, so {1} drops a disc on top and wins. {0} had to keep out "
                   "of column 4.",
           .winner = Side::Second},
          {"12435644354335",
           "{1} has three in row 3, with an empty cell at each end. Play any column that does not "
           "let {1} reach one.",
           Defend, 1, "Columns 2 and 6 were the ones to avoid."},
          {"1323453423442243555437",
           "Now most columns are traps. For each, picture a {1} right on top of your disc.", Defend,
           1, "Only columns 5 and 7 were safe."},
          {"63355164", "This time {1} has played under a threat of yours.", WinInTime, 1,
           "Before every move, ask third: what can go on top of my disc?"}}},

        {Topic::TwoThreats,
         "Two threats at once",
         {{.moves = "44553",
           .text = "{0} has three in the bottom row, with both ends open. That is two threats, and "
                   "{1} can block only one.",
           .winner = Side::First},
          {"3355",
           "Make three with both ends open, and then finish. \"Win in 2\" means with two more of "
           "your discs.",
           WinInTime, 2, "This trap wins many games in the first few moves."},
          {"445", "Now you are {1}, and {0} is setting that trap in the bottom row. Stop it.",
           Defend, 2, "When two in a row have room at both ends, put a disc right beside them."},
          {"5477766445",
           "The two threats can be on different lines. Find one disc that makes three across and "
           "three on a diagonal.",
           WinInTime, 2, "Look for cells where two of your lines cross."},
          {"464457453225",
           "{1} is about to make two threats with one disc: in a column, and on a diagonal. Take "
           "that cell first.",
           Defend, 2, "The cell that {1} wants most is often your best."},
          {"25373322",
           "A threat forces a block, so you know the reply. Start with one in the bottom row. Then "
           "make two at once.",
           WinInTime, 3,
           "Forcing moves are the easy ones to plan, because there is only one answer to each."}}},

        {Topic::StackedThreats,
         "Stacked threats",
         {{.moves = "15555144442",
           .text = "{0} has two threats in column 3, one right over the other. These are called "
                   "stacked.",
           .winner = Side::First},
          {.moves = "155551444423",
           .text = "{1} has to block the lower one, and that puts the upper one in reach.",
           .winner = Side::First},
          {.moves = "1555514444233", .text = "{0} plays on top, and wins.", .winner = Side::First},
          {"3223433444",
           "One disc in another column gives you two stacked threats in column 5. Find it.",
           WinInTime, 2, "The block itself gave you the cell that you needed."},
          {.moves = "233224344",
           .text = "The usual way to get them is a shape like the number 7: three across, and "
                   "three on a diagonal. {0}'s lines end at column 5, row 3 and column 5, row 4.",
           .winner = Side::First},
          {"2332243447",
           "You have that 7. With stacked threats you need not wait: just fill their column.",
           WinInTime, 3, "Whoever fills the cells below, you get one of the two."},
          {"155551444",
           "Now you are {1}. With one disc in the bottom row, {0} could stack two threats in "
           "column 3. Spoil that.",
           Defend, 2, "Watch for two lines that need the same column."}}},

        {Topic::Centre,
         "The centre and the opening",
         {{.moves = "4",
           .text = "There are 69 ways to make four. 51 of them need the centre column, and only 15 "
                   "need column 1. So a disc in the centre helps you most.",
           .winner = Side::First},
          {"", "Make the first move of the game.", KeepOutcome, 0,
           "With perfect play, only the centre wins. Columns 3 and 5 draw, and the rest lose."},
          {"44", "{1} has answered on top. Where do most fours still pass?", KeepOutcome, 0,
           "Every other move would have let {1} win, with perfect play."},
          {"1", "Now you are {1}, and {0} has started at the edge. Take over the middle.",
           KeepOutcome, 0,
           "After a start at the edge, {1} can force a win, and the centre is the quickest way."},
          {"3", "{0} has started beside the centre. Keep the game level.", KeepOutcome, 0,
           "When you see nothing to make or to block, play near the centre."}}},

        {Topic::NoSafeMove,
         "Running out of safe moves",
         {{.moves = "143633443447555145535316666672111777",
           .text = "Nobody may pass. {0} has a threat at column 2, row 3, so {1} keeps out of the "
                   "crossed-out cell. But only one other cell is left.",
           .winner = Side::First,
           .extra = CellUnder},
          {.moves = "1436334434475551455353166666721117777",
           .text = "{0} takes that last safe cell. Now {1} has to play in the crossed-out cell.",
           .winner = Side::First,
           .extra = CellUnder},
          {.moves = "143633443447555145535316666672111777722",
           .text = "{0} makes four on top. Most games between good players end like this.",
           .winner = Side::First},
          {"114353443345673522445537772221111757",
           "You have a threat in column 6. Playing under it yourself would only let {1} block it. "
           "Make {1} play there.",
           WinInTime, 2,
           "As a rule, leave the cell under your own threat for the other side to fill."},
          {"12144354323345651155441331222577",
           "The same, from further away. Leave column 6 alone, and use up the other cells.",
           WinInTime, 4,
           "There were five other cells, an odd number, and you went first. So you got the last."},
          {"317171133277442443656736476655555432",
           "You have no threat yet. Make one that {1} cannot reach, and then wait.", WinInTime, 3,
           "A threat need not be playable to win."}}},

        {Topic::Undercut,
         "A threat under a threat",
         {{.moves = "1157665534333",
           .text = "{1} has a threat at column 4, row 4. {0} has one right under it, at column 4, "
                   "row 3.",
           .winner = Side::First},
          {.moves = "1157665534333",
           .text = "The lower cell is filled first. If {0} fills it, {0} wins. If {1} fills it, "
                   "{0} blocks on top. So the upper threat is useless.",
           .winner = Side::First},
          {"113252254644",
           "{1} has a threat in column 3, on row 4. Line up three on a diagonal, so that you have "
           "one right under it.",
           KeepOutcome, 0, "That was the only move that did not lose, and it wins."},
          {"113676634244", "Find {1}'s threat, and then get under it with a diagonal.", KeepOutcome,
           0, "In one column, the lower threat counts for most."},
          {"1216575511666572255762261217",
           "In column 4, your threat on row 2 is right under {1}'s on row 3. So you have nothing "
           "to fear there. Win the game.",
           Win, 0, "{1}'s threat never came into it."}}},

        {Topic::OddEven,
         "Odd and even threats",
         {{.moves = "121443543233456511554413312225",
           .text = "Who will run out of safe moves? The row tells you. Once only one column is "
                   "still open, {0} gets its odd rows, and {1} its even rows.",
           .winner = Side::First},
          {.moves = "121443543233456511554413312225",
           .text = "{0}'s threat at column 6, row 3 is on an odd row. So {1} will have to fill the "
                   "crossed-out cell, and {0} wins.",
           .winner = Side::First,
           .extra = CellUnder},
          {.moves = "1477474447743333335755555611111",
           .text = "Here both threats are on row 4, which is even. That is the right kind only for "
                   "the second player, so {1} wins.",
           .winner = Side::Second},
          {"111663444433",
           "You are {0}, the first player. You can make a threat on row 3 or on row 4. Choose the "
           "right kind.",
           KeepOutcome, 0, "An odd threat for {0}. Every other move loses."},
          {"1457554445544",
           "Now you are {1}, the second player. Make a threat on the right kind of row.",
           KeepOutcome, 0, "An even threat for {1}. Every other move only draws."},
          {"243344334432224223666661611555",
           "If both have the right kind, in different columns, the odd threat usually wins. Yours "
           "is in column 5, on row 5. Leave the cell under each threat to {1}, and win.",
           Win, 0,
           "These are rules of thumb: other threats can overturn them, so count as well."}}},

        {Topic::Following,
         "Winning by following",
         {{.moves = "1111323336662632266232444444",
           .text = "Every column has an even number of empty cells, and {0} is to move. So {1} can "
                   "follow: always play on top of {0}'s last disc.",
           .winner = Side::Second},
          {.moves = "1111323336662632266232444444",
           .text = "Following gives {0} the empty cells of the odd rows, and {1} those of the even "
                   "rows. {1} gets this line, and {0} gets no four.",
           .winner = Side::Second,
           .extra = Following},
          {"11113233366626322662324444445",
           "You are {1}, and {0} has just played column 5. Follow to the end.", Win, 0,
           "You never had to look ahead move by move."},
          {.moves = "5155544444545111222222",
           .text = "Check three things first. Each column has an even number of empty cells. The "
                   "odd rows give the other side no four. The even rows give you one. All three "
                   "hold for {1} here.",
           .winner = Side::Second,
           .extra = Following},
          {"51555444445451112222223", "{0} has played column 3. Win the whole endgame.", Win, 0,
           "Strong players steer for positions like this from the first moves on."}}},

        {Topic::Traps,
         "Opening traps",
         {{.moves = "445",
           .text = "Most friends fall for this once. {0} has two in the bottom row, with room on "
                   "both sides."},
          {.moves = "44553",
           .text = "{1} just plays on top, so {0} makes three with both ends open. {1} can block "
                   "only one end.",
           .winner = Side::First},
          {"4466", "The trap is harder to see with a gap between the two. Spring it.", WinInTime, 2,
           "Two with a gap are as dangerous as two side by side."},
          {"446", "Now you are {1}, and {0} has left that gap. Stop the trap.", Defend, 2,
           "Take the gap, or a cell right beside one of the two."},
          {"4436", "{1} has tried to stop it, but one cell too far away. Win anyway.", WinInTime, 2,
           "Three with both ends open need only five cells in a row."},
          {"453261475",
           "You are {1}. Once the cells below are filled, the same trap works higher up. Find it, "
           "and stop it.",
           Defend, 2, "After each of their moves, look for two in a row with room to grow."}}}};
    return lessons;
}

}  // namespace connect4
