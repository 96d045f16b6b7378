#include <connect4/position.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>
#include <random>

#include "line/board_view.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "text/pieces.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string movesOf(std::string_view text, const ReadingOptions& options = {}) {
    std::string moves;
    const std::string error =
        errorOf([&] { moves = readPosition(text, options).game.moveString(); });
    return error == "no error" ? moves : error;
}

std::string example(const std::string& name) {
    return testData("positions/" + name + ".txt");
}

/// The readings among which a person may choose, or none if the text is not ambiguous.
std::vector<std::string> choicesIn(std::string_view text, const ReadingOptions& options = {}) {
    std::vector<std::string> choices;
    try {
        readPosition(text, options);
    } catch (const AmbiguousPosition& ambiguity) {
        for (const auto& [meaning, reading] : ambiguity.choices) {
            choices.push_back(meaning + ": " + reading.game.moveString());
        }
    }
    return choices;
}

TEST(Position, ABoardInColoursSaysWhetherYellowStarted) {
    const std::string emptyRows = ".......\n.......\n.......\n.......\n.......\n";
    EXPECT_TRUE(readPosition(emptyRows + "..YBY..").yellowStarted);
    EXPECT_TRUE(readPosition(emptyRows + "..yry..").yellowStarted);
    EXPECT_FALSE(readPosition(emptyRows + "..BYB..").yellowStarted);
    EXPECT_FALSE(readPosition(emptyRows + "..oxo..").yellowStarted);
    EXPECT_FALSE(readPosition("345").yellowStarted);
}

TEST(Position, EveryWayOfWritingMovesMeansTheSame) {
    for (const char* text : {"4453",
                             "44 53",
                             "(4, 4, 5, 3)",
                             "{4,4,5,3}",
                             "[4. 4. 5. 3.]",
                             "['4', '4', '5', '3']",
                             "4-4-5-3",
                             "4 → 4 → 5 → 3",
                             "４４５３",
                             "“4453”",
                             "array([4, 4, 5, 3])",
                             "Moves: 4453",
                             "4453 # a trap",
                             "4\n4\n5\n3\n",
                             "ddec",
                             "D, D, E, C",
                             "d1d2e1c1",
                             "1. 4 4 2. 5 3",
                             "1. 4 2. 4 3. 5 4. 3",
                             "1.d1 d2 2.e1?! c1!",
                             "1. d1 {the centre} d2 (or c1, which loses) 2. e1 c1 0-1",
                             "1) D1 d2 # a good start\n2) E1 c1",
                             "1. d1 1... d2 2. e1 2... c1",
                             "http://127.0.0.1:8000/#pos=4453",
                             "https://connect4.gamesolver.org/?pos=4453#top"}) {
        const bool isList = std::string_view(text).find_first_of("[({,") < 6 && text[0] != 'D';
        EXPECT_EQ(movesOf(text, {.fromOne = isList}), "4453") << text;
    }
}

TEST(Position, AListIsReadOnlyIfItShowsWhereItsColumnsStart) {
    EXPECT_EQ(movesOf("[4, 7]"), "47");
    EXPECT_EQ(movesOf("[3, 3, 0]"), "441");
    EXPECT_EQ(movesOf("4 4 5 3"), "4453");
    EXPECT_THAT(movesOf("330"), HasSubstr("add --from-zero"));
    EXPECT_THAT(movesOf("[3, 3, 0]", {.fromOne = true}), HasSubstr("no column 0"));
    EXPECT_THAT(movesOf("4,4,5,3"), HasSubstr("give --from-zero or --from-one"));
    EXPECT_THAT(choicesIn("[4, 4, 5, 3]"),
                ElementsAre("the left column is 1: 4453", "the left column is 0: 5564"));
}

TEST(Position, PaddedMovesAreNeverReadAsABoard) {
    const auto padded = [](std::vector<int> moves, int filler) {
        moves.resize(42, filler);
        return fmt::format("{}", moves);
    };
    for (const std::string& text :
         {padded({4, 4, 5, 3}, 0), std::string("[4, 4, 5, 3, 0, 0]"), std::string("[0, 0, 1, 2]"),
          padded({1, 2, 1}, 0), padded({2}, 0), padded({1, 2, 2, 1, 1}, -1),
          "4453" + std::string(38, '0'), std::string(38, '0') + "4453"}) {
        EXPECT_THAT(movesOf(text), HasSubstr("padd")) << text;
    }
    EXPECT_EQ(movesOf("[3, 3, 0, 0]", {.fromZero = true}), "4411");
    EXPECT_EQ(movesOf(padded({1, 2, 1}, 0), {.layout = CellOrder::BottomUp}), "123");
}

TEST(Position, ADoubtfulListOfMovesIsRefusedWithTheCause) {
    for (const auto& [text, cause] :
         {std::pair{"44 12", "followed by a score"},
          {"4455 18", "followed by a score"},
          {"4455\n4453", "separate all the moves"},
          {"d1 d2 then e1", "a position is"},
          {"d1 d1", "move 2: a disc in column d lands in row 2, not 1"},
          {"1. d1 d2 4. e1 c1", "the move number 4 comes after 2 moves"},
          {"1. d1 2. d2 e1 3. c1", "move number"},
          {"1.455", "not a column number"},
          {"[", "both its brackets"},
          {"[4, 4", "both its brackets"},
          {"hello", "a position is moves, such as 4453"},
          {"Moves:", "there is no move"},
          {"1 4 4\n2 5 3", "moves or their numbers"},
          {"[1] 6 5 1", "one list"},
          {"[[], [2], [1, 2], [1]]", "one list"},
          {"d1 4", "a position is"},
          {"d1 d2 j1", "a position is"}}) {
        EXPECT_THAT(movesOf(text), HasSubstr(cause)) << text;
    }
    EXPECT_THAT(movesOf("7", {.fromZero = true}), HasSubstr("columns are 0 to 6"));
}

TEST(Position, ARowThatHasOnlyItsLabelIsRefused) {
    EXPECT_THAT(movesOf("[[1], [2], [3], [4]]"), HasSubstr("one list"));
    EXPECT_THAT(movesOf("[[1], [2,0,0,0,0], [3,0,0,0,0], [4,0,0,1,0]]"),
                HasSubstr("row 1 from the top has 0 cells"));
}

TEST(Position, ADoubtfulBoardIsRefusedWithTheCause) {
    const std::string top = ".......\n.......\n.......\n.......\n";
    for (const auto& [text, cause] :
         {std::pair{"......\n" + top + "...xo..", "row 1 from the top has 6 cells"},
          {top + "...x...\n..zxoo.", "may be text or a row"},
          {top + "..oxx..\n..zxoo.", "4 kinds of cell"},
          {"..z..q.\n" + top + "...xo..", "5 kinds of cell"},
          {top + ".......\n...@%..", "either may be to move; give --starter"},
          {fmt::format("{0}...xo..\nand then\n{0}..xxo..", top), "more than one board"},
          {fmt::format("{0}{0}{0}...x...", top), "more than one board"},
          {"...x...\n" + top + ".......", "column 4, row 6 has nothing under it"},
          {std::string(63, '.') + 'x', "this has 64 cells"},
          {std::string(70'000, '4'), "at most 64 KB"}}) {
        EXPECT_THAT(movesOf(text), HasSubstr(cause)) << text;
    }
    EXPECT_THAT(movesOf(example("ascii"), {Size(8, 7)}), HasSubstr("7x6, but --size says 8x7"));
    EXPECT_EQ(movesOf("----\n----\n----\n-XO-\n----", {.starter = "x"}), "23");
    EXPECT_THAT(movesOf("[[[" + std::string(84, '0') + "]]]"), HasSubstr("this has 84 cells"));
    EXPECT_THAT(movesOf("[[None,None,None,None],[None,None,None,None],[None,None,None,None],['ann',"
                        "'bo',None,None]]"),
                HasSubstr("row 1"));
}

TEST(Position, WithEqualCountsTheBoardItselfMaySayWhoMoves) {
    EXPECT_THAT(choicesIn("....\n....\n....\n.xo."),
                ElementsAre("x is to move: 23", "o is to move: 32"));
    EXPECT_EQ(movesOf("....\n....\n.1..\n.0.."), "22") << "Only 0 can have started.";
    EXPECT_EQ(movesOf("....\n....\n....\n.YB."), "32") << "B starts our own games.";
    const Reading won = readPosition("x....\nx....\nxo...\nxooo.", {.starter = "x"});
    EXPECT_EQ(won.game.winner(), Side::Second) << "The owner of the four moved last.";
}

TEST(Position, AnArrayThatFitsEitherWayUpNeedsItsLayout) {
    const char* const array = "[[2,1,0,0],[2,1,0,0],[1,2,0,0],[1,2,0,0]]";
    EXPECT_THAT(movesOf(array, {.starter = "1"}),
                AllOf(HasSubstr("--layout top-down"), HasSubstr("--layout bottom-up")));
    EXPECT_EQ(readPosition(array, {.starter = "1", .layout = CellOrder::BottomUp}).game.board(),
              Game::fromMoves("21211212", Size(4, 4)).board());
}

TEST(Position, ARowIsNotLostForSharingItsLineWithText) {
    const std::string rows =
        "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🟡⚪⚪⚪\n⚪⚪⚪🔴🔴"
        "⚪⚪";
    for (const std::string& text : {"Sam: " + rows, "[12/03/2026, 18:04] Sam Lee: " + rows,
                                    "look " + rows, rows + " your turn"}) {
        EXPECT_EQ(readPosition(text).game, Game::fromMoves("445")) << text;
    }
}

/// One way to print a board.
struct Form {
    std::array<const char*, 3> emptyFirstSecond;
    const char* betweenCells = "";
    const char* betweenRows = "\n";
    const char* before = "";
    const char* after = "";
    enum { TopFirst, BottomFirst, ByColumns } order = TopFirst;
    bool isFlat = false;

    /// With `isSwapped`, the side that started has the second symbol.
    std::string print(const Board& board, bool isSwapped) const {
        const Size size = board.size();
        std::vector<std::string> lines;
        for (int line = 1; line <= (order == ByColumns ? size.columns() : size.rows()); ++line) {
            std::vector<std::string> cells;
            for (int place = 1; place <= (order == ByColumns ? size.rows() : size.columns());
                 ++place) {
                const int row = order == TopFirst ? size.rows() + 1 - line : line;
                const char disc =
                    board.at(order == ByColumns ? Cell{line, place} : Cell{place, row});
                cells.emplace_back(
                    emptyFirstSecond.at(std::string_view(isSwapped ? ".YB" : ".BY").find(disc)));
            }
            lines.push_back(fmt::to_string(fmt::join(cells, betweenCells)));
        }
        return fmt::format("{}{}{}", before, fmt::join(lines, betweenRows), after);
    }
};

constexpr std::array boardForms{
    Form{{".", "x", "o"}},
    Form{{"-", "R", "Y"}, " ", "\r\n"},
    Form{{"_", "X", "O"}, "|", "|\n|", "My game, X to move:\n```\n|", "|\n```\nWhat now?"},
    Form{{"   ", " X ", " O "}, "|", "|\n+---+---+---+---+\n|", "|", "|\n================="},
    Form{{" ", "X", "O"}, " | "},
    Form{{"___", "_X_", "_O_"}, "|", "|\n|", "|", "|"},
    Form{{"+", "X", "O"}, " ", "\n", "v v v v\n"},
    Form{{"None", "True", "False"}, ", ", "], [", "[[", "]]"},
    Form{{"np.int64(0)", "np.int64(1)", "np.int64(2)"}, ", ", "], [", "[[", "]]"},
    Form{{"0", "1", "2"},
         ", ",
         ", ",
         "{'step': 3, 'board': [",
         "], 'steps': 2}",
         Form::TopFirst,
         true},
    Form{{"[ ]", "[X]", "[O]"}},
    Form{{"⚪", "🔴", "🟡"}, "", "\n", "1️⃣2️⃣3️⃣4️⃣\n"},
    Form{{"⚫️", "🔴", "🔵"}, " "},
    Form{{":white_circle:", ":red_circle:", ":yellow_circle:"}},
    Form{{"", "1", "2"}, ","},
    Form{{".", "1", "2"}},
    Form{{".", "B", "Y"}, " ", " ", "", "", Form::TopFirst, true},
    Form{{".", "x", "o"}, "", "/"},
    Form{{".", "x", "o"}, "", "', '", "['", "']"},
    Form{{"0", "1", "2"}},
    Form{{"0", "1", "2"}, "\t"},
    Form{{"-1", "0", "1"}, ", ", "], [", "[[", "]]"},
    Form{{"-1", "0", "1"}, ", ", ", ", "[", "]", Form::TopFirst, true},
    Form{{"0", "1", "2"}, " ", ";", "[", "]"},
    Form{{"0", "1", "2"}, ", ", "], [", "[[", "]]"},
    Form{{" 0", " 1", "-1"}, ", ", "],\n       [", "array([[", "]], dtype=int8)"},
    Form{{"0.", "1.", "2."}, " ", "]\n [", "[[", "]]", Form::BottomFirst},
    Form{{"None", "'red'", "'yellow'"}, ", ", "], [", "[[", "]]"},
    Form{{"' '", "'X'", "'O'"}, " ", "]\n [", "[[", "]]"},
    Form{{"0", "1", "2"}, ", ", "], [", "[[", "]]", Form::ByColumns, true},
    Form{{"0", "1", "2"}, ", ", ", ", "[", "]", Form::TopFirst, true},
    Form{{"0", "1", "2"}, "", "", "", "", Form::TopFirst, true},
    Form{{"b", "x", "o"}, ",", ",", "", ",loss", Form::ByColumns, true},
};

Game randomGame(Size size, std::mt19937& random) {
    Game game(size);
    const auto length = random() % static_cast<unsigned>(size.cells() + 1);
    // Most games avoid a four for as long as they can, so that the boards fill.
    for (int tries = 0; !game.isOver() && game.moves().size() < length; ++tries) {
        const int column = static_cast<int>(random() % static_cast<unsigned>(size.columns())) + 1;
        if (game.canPlay(column) && (tries > 300 || !game.after(column).winner())) {
            game.play(column);
        }
    }
    return game;
}

void forRandomGamesOfEverySize(const std::function<void(const Game&)>& check) {
    std::mt19937 random(33);
    const int failures =
        testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count();
    for (int columns = Size::minSide; columns <= Size::maxSide; ++columns) {
        for (int rows = Size::minSide; rows <= Size::maxSide; ++rows) {
            for (int trial = 0; trial < 20 && testing::UnitTest::GetInstance()
                                                      ->current_test_info()
                                                      ->result()
                                                      ->total_part_count() == failures;
                 ++trial) {
                check(randomGame(Size(columns, rows), random));
            }
        }
    }
}

/// With no option a board is read right or refused, and with every option it is read right.
void checkReadBack(const Form& form, const Game& game, bool isSwapped) {
    const std::string text = form.print(game.board(), isSwapped);
    if (text.find(",,") == std::string::npos && text.find(",\n") != std::string::npos) {
        return;  // Nothing shows that a comma at the end of each line is a blank cell.
    }
    if (text.starts_with('v') &&
        !testing::Value(text, testing::ContainsRegex("\\+ [XO]|[XO] \\+"))) {
        return;  // Nothing shows that rows of plus signs alone are no frame.
    }
    const bool starterIsFixed = form.emptyFirstSecond[1] == std::string("B") ||
                                form.emptyFirstSecond[0] == std::string("b");
    Reading reading{game};
    const ReadingOptions none{form.isFlat ? std::optional(game.size()) : std::nullopt};
    const std::string error = errorOf([&] { reading = readPosition(text, none); });
    ASSERT_TRUE(reading.game.board() == game.board() || (isSwapped && starterIsFixed)) << text;
    ASSERT_THAT(error, testing::AnyOf("no error", HasSubstr("give --"))) << text;

    constexpr std::array layouts{CellOrder::TopDown, CellOrder::BottomUp, CellOrder::Columns};
    const ReadingOptions all{
        game.size(), false, std::string(stripped(form.emptyFirstSecond.at(isSwapped ? 2 : 1), "_")),
        layouts.at(form.order)};
    ASSERT_EQ(errorOf([&] { reading = readPosition(text, all); }), "no error") << text;
    ASSERT_EQ(reading.game.board(), game.board()) << text;
}

TEST(Position, ABoardInEachFormWithEitherStarterIsReadRightOrRefused) {
    for (const Form& form : boardForms) {
        forRandomGamesOfEverySize([&](const Game& game) {
            checkReadBack(form, game, false);
            checkReadBack(form, game, true);
        });
    }
}

TEST(Position, OurOwnBoardsAreReadBack) {
    using app::Style;
    forRandomGamesOfEverySize([](const Game& game) {
        for (const app::Layout layout : {app::Layout::Classic, app::Layout::Labelled}) {
            for (const Style& style : {Style{}, Style{.watched = true},
                                       Style{Style::Palette::Extended, true, true, true}}) {
                const std::string text = app::drawBoard(game, {}, layout, style);
                for (const char* const after :
                     {"", "\nPlayer B, which column do you want to try? (1-7) "}) {
                    ASSERT_EQ(movesOf(text + after), Game::fromBoard(game.board()).moveString())
                        << text;
                }
            }
        }
    });
}

TEST(Position, MovesOfAnySizeAreReadBackFromEachForm) {
    forRandomGamesOfEverySize([](const Game& game) {
        std::string pairs;
        std::string letters;
        std::string cells;
        std::vector<int> fromZero;
        for (int count = 1; count <= game.moveCount(); ++count) {
            const Cell cell = *game.upTo(count).lastMove();
            const char letter = static_cast<char>('a' + cell.column - 1);
            pairs += fmt::format("{}{}", cell.column, count % 2 == 0 ? " " : "");
            letters += letter;
            cells +=
                fmt::format("{}{}{} ", count % 2 == 1 ? fmt::format("\n{}. ", count / 2 + 1) : "",
                            letter, cell.row);
            fromZero.push_back(cell.column - 1);
        }
        const ReadingOptions options{game.size()};
        for (const std::string& text : {game.moveString(), letters, cells}) {
            ASSERT_EQ(movesOf(text, options), game.moveString()) << text;
        }
        for (const std::vector<int>& list : {game.moves(), fromZero}) {
            ASSERT_THAT(movesOf(fmt::format("{}", list), options),
                        testing::AnyOf(game.moveString(), HasSubstr("give --from-zero")));
        }
        ASSERT_EQ(movesOf(fmt::format("{}", game.moves()), {.size = game.size(), .fromOne = true}),
                  game.moveString());
        ASSERT_EQ(movesOf(fmt::format("{}", fromZero), {game.size(), true}), game.moveString());
        ASSERT_THAT(movesOf(pairs, options),
                    testing::AnyOf(game.moveString(), HasSubstr("followed by a score")));
    });
}

}  // namespace
}  // namespace connect4::test
