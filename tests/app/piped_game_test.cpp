#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <random>

#include "support/program.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr const char* sorry = "Sorry, the column you chose is not a valid choice; try again.\n";

/// The output of a game that must end well.
std::string play(std::string_view lines, const Words& arguments = {}) {
    const Finished game = run(arguments, typed(lines));
    EXPECT_EQ(game.status, 0);
    EXPECT_EQ(game.err, "");
    return game.out;
}

std::string oneALine(std::string_view moves) {
    std::string lines;
    for (const char move : moves) {
        lines += {move, '|'};
    }
    return lines;
}

std::string endsWaitingFor(std::string_view player) {
    return "\nPlayer " + std::string(player) +
           ", which column do you want to try? (1-7) \nThe input ended before the game did.\n";
}

TEST(PipedGame, IsTheClassicDialogueByteForByte) {
    const Account account;
    const Finished game = run(account, {}, testData("classic-input.txt"));
    EXPECT_EQ(game.out, testData("classic-output.txt"));
    EXPECT_EQ(game.err, "");
    EXPECT_EQ(game.status, 0);
    EXPECT_TRUE(std::filesystem::is_empty(account.home.path()));
}

TEST(PipedGame, InputFromAnyEditorGivesTheSameDialogue) {
    const std::string input = testData("classic-input.txt");
    for (const std::string& variant :
         {replaceAll(input, "\n", "\r\n"), replaceAll(input, "\n", "\r"),
          "  " + replaceAll(input, "\n", " \t\n"), std::string(byteOrderMark) + input,
          input.substr(0, input.size() - 1)}) {
        EXPECT_EQ(run({}, variant).out, testData("classic-output.txt")) << variant;
    }
}

TEST(PipedGame, EndsWithItsResult) {
    EXPECT_THAT(play(oneALine("371674536743224664352465711623117147355522")),
                EndsWith("\n\nThe winner is Y!\n"));
    EXPECT_THAT(play(oneALine("413343241175423173751556345146577766662222")),
                EndsWith("\n\nThe game is a tie!\n"));
    EXPECT_THAT(play(oneALine("76654554144")), EndsWith("The winner is B!\n"));
    EXPECT_THAT(play(oneALine("112244553") + "undo"), EndsWith("The winner is B!\n"));
}

TEST(PipedGame, LinesDoNotWrapRoundTheEdges) {
    EXPECT_THAT(play("5|5|6|6|7|7|2|1|1"), EndsWith(endsWaitingFor("Y")));
    EXPECT_THAT(play("1|1|2|1|1|5|1|2|1"), EndsWith(endsWaitingFor("Y")));
}

TEST(PipedGame, AFullColumnIsRefusedAndTheSamePlayerTriesAgain) {
    EXPECT_THAT(play("4|4|4|4|4|4|4"), EndsWith(sorry + endsWaitingFor("B")));
}

TEST(PipedGame, EachBadLineGetsOneRefusal) {
    const std::string out = play("abc||4x|4.5|-1|99999999999999999999|4 4|undo 2|quitter|4");
    EXPECT_EQ(countOf(out, sorry), 9);
    EXPECT_THAT(out, EndsWith(". . . B . . .\n" + endsWaitingFor("Y")));
}

TEST(PipedGame, NoControlCodeIsEchoed) {
    std::mt19937 random(3);
    std::string input = std::string("\x1b[A\n4\0\n\xff\xfe\n\xc2\x9b\n", 13);
    for (int i = 0; i < 20'000; ++i) {
        input += static_cast<char>(random());
    }
    const Finished game = run({}, input);
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.out, HasSubstr(std::string("(1-7) ?[A\n") + sorry));
    EXPECT_THAT(game.out, HasSubstr(std::string("(1-7) 4?\n") + sorry));
    EXPECT_TRUE(isValidUtf8(game.out));
    EXPECT_FALSE(hasControlCharacters(replaceAll(game.out, "\n", "")));
}

TEST(PipedGame, AHugeLineGetsOneRefusalAndAShortEcho) {
    constexpr std::size_t hundredMegabytes = 100'000'000;
    std::string input = "4";
    input.resize(hundredMegabytes, ' ');
    const Finished game = run({}, input + "x\n4\n");
    EXPECT_EQ(countOf(game.out, sorry), 1);
    EXPECT_THAT(game.out, EndsWith(endsWaitingFor("Y")));
    EXPECT_LT(game.out.size(), 2000U);
}

TEST(PipedGame, AClosedPipeEndsItQuietlyWithStatus1) {
    Account account;
    account.beforeStart = [] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) == 0) {
            close(ends[0]);
            dup2(ends[1], STDOUT_FILENO);
        }
    };
    const Finished game = run(account, {}, "4\n");
    EXPECT_EQ(game.status, 1);
    EXPECT_EQ(game.err, "");
}

TEST(PipedGame, OutputThatCannotBeWrittenIsAnError) {
    Account account;
    account.beforeStart = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
    for (const Words& arguments : {Words{}, Words{"--help"}, Words{"--version"}}) {
        const Finished game = run(account, arguments, "4\n");
        EXPECT_EQ(game.status, 1);
        EXPECT_THAT(game.err, HasSubstr("could not write the output"));
    }
}

TEST(PipedGame, AnotherProgramCanConverseWithItAndInterruptIt) {
    const Account account;
    Running game(account, {}, Running::Link::Pipe);
    game.answer("4");
    game.expect(". . . B . . .\n\nPlayer Y");
    game.signal(SIGINT);
    EXPECT_EQ(game.wait(), -SIGINT);
}

TEST(PipedGame, ASignalEndsItEvenWhileItsOutputIsBlocked) {
    const Account account;
    Running game(account, {}, Running::Link::Pipe);
    game.expect("(1-7) ");
    std::string requests;
    for (int i = 0; i < 5000; ++i) {
        requests += "help\n";
    }
    game.send(requests);
    game.expect("help");
    game.signal(SIGTERM);
    EXPECT_EQ(game.waitWithoutReading(), -SIGTERM);
}

TEST(PipedGame, UndoAndRedoMoveTheTurnToo) {
    EXPECT_THAT(play("4|4|5|undo|UNDO"),
                EndsWith(". . . . . . .\n. . . B . . .\n" + endsWaitingFor("Y")));
    EXPECT_THAT(play("4|4|undo| Redo "),
                EndsWith(". . . Y . . .\n. . . B . . .\n" + endsWaitingFor("B")));
    EXPECT_THAT(play("undo|redo"), HasSubstr("no move to undo"));
    EXPECT_THAT(play("undo|redo"), HasSubstr("no move to redo"));
}

TEST(PipedGame, NewEmptiesTheBoardAndQuitStops) {
    EXPECT_THAT(play("4|new"), EndsWith(". . . . . . .\n" + endsWaitingFor("B")));
    EXPECT_THAT(play("quit|4"), EndsWith("(1-7) quit\n"));
}

TEST(PipedGame, HelpListsEveryCommandAndCostsNoTurn) {
    const std::string out = play("help");
    for (const char* command :
         {"undo", "redo", "new", "names", "labels", "save", "load", "computer", "hint", "threats",
          "explain", "review", "help", "quit"}) {
        EXPECT_THAT(out, HasSubstr(std::string("\n  ") + command));
    }
    EXPECT_THAT(out, EndsWith(endsWaitingFor("B")));
}

TEST(PipedGame, LabelsTogglesTheFrame) {
    EXPECT_EQ(countOf(play("labels|4|labels|4"), "1  2  3  4  5  6  7\n"), 2);
}

TEST(PipedGame, NamesAreAskedForUntilUsable) {
    const std::string out = play("names|\x1b[A|quit|QUIT|李明|1|2|1|2|1|2|1");
    EXPECT_THAT(out, HasSubstr("A name can't hold control characters."));
    EXPECT_THAT(out, HasSubstr("The two names must differ"));
    EXPECT_THAT(out, HasSubstr("\n李明 (Y), which column do you want to try? (1-7) 2\n"));
    EXPECT_THAT(out, EndsWith("The winner is quit!\n"));
}

TEST(PipedGame, NamesCanBeKeptOrExchanged) {
    const Words named{"--first", "Ann", "--second", "Bo"};
    EXPECT_THAT(play("names|||4", named), HasSubstr("\nBo (Y), which"));
    const std::string out = play("names|Bo|Ann|4", named);
    EXPECT_THAT(out, HasSubstr("\nAnn (Y), which"));
    EXPECT_THAT(out, Not(HasSubstr("must differ")));
}

}  // namespace
}  // namespace connect4::test
