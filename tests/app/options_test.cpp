#include <gmock/gmock.h>

#include "support/program.hpp"

namespace connect4::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Options, NamesAndSymbolsAppearInThePromptAndTheResult) {
    const std::string out =
        run({"--first", "Ann", "--symbols", "XO", "--moves", "1 2 1 2 1"}, typed("3|1")).out;
    EXPECT_THAT(out, HasSubstr("X O . . . . .\n\nPlayer O, which column"));
    EXPECT_THAT(out, HasSubstr("\nAnn (X), which column do you want to try? (1-7) 1\n"));
    EXPECT_THAT(out, EndsWith("\nThe winner is Ann!\n"));
}

TEST(Options, SizeIsColumnsByRows) {
    const std::string out = run({"--size", "9x4"}, typed("9|10")).out;
    EXPECT_THAT(out, StartsWith(". . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n"
                                ". . . . . . . . .\n\nPlayer B"));
    EXPECT_THAT(out, HasSubstr(". . . . . . . . B\n"));
    EXPECT_THAT(out, HasSubstr("(1-9) 10\nSorry"));
}

TEST(Options, AFinishedPositionIsShownWithItsResult) {
    EXPECT_THAT(run({"--labels", "--moves", "4734536"}).out,
                EndsWith("1 | .  .  B  B  B  B  Y |\n  +---------------------+\n\n"
                         "The winner is B!\n"));
}

TEST(Options, ABadPositionCouldNotBeDone) {
    const Finished game = run({"--moves", "4444444"});
    EXPECT_EQ(game.status, 1);
    EXPECT_EQ(game.out, "");
    EXPECT_THAT(game.err, HasSubstr("move 7: column 4 is full"));
}

TEST(Options, WrongUsageGetsTheReasonAndStatus2) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--frist", "Ann"}, "unknown option: --frist"},
        {{"\x1b[2J"}, "?[2J"},
        {{"--first"}, "--first"},
        {{"--first", "--labels"}, "--first needs a NAME"},
        {{"--first", ""}, "empty"},
        {{"--first=", "--labels"}, "empty"},
        {{"--first", std::string(41, 'a')}, "40 characters"},
        {{"--second", "\xff"}, "UTF-8"},
        {{"--second", "a\x1b[31m"}, "control"},
        {{"--first", "Ann", "--second", "ann"}, "must differ"},
        {{"--first", "Y"}, "must differ"},
        {{"--symbols", "XX"}, "must differ"},
        {{"--size", "3x3"}, "from 4 to 9"},
        {{"--color", "blue"}, "auto, always or never"},
    };
    for (const auto& [arguments, reason] : cases) {
        const Finished game = run(arguments);
        EXPECT_EQ(game.status, 2) << reason;
        EXPECT_EQ(game.out, "");
        EXPECT_THAT(game.err, HasSubstr(reason));
        EXPECT_THAT(game.err, Not(HasSubstr("\x1b")));
    }
}

TEST(Options, WrongUsagePointsToTheHelpThatHasTheOption) {
    EXPECT_THAT(run({"--size", "3x3"}).err, testing::EndsWith("Try 'connect4 --help'.\n"));
    EXPECT_THAT(run({"puzzle", "--win-in", "99"}).err,
                testing::EndsWith("Try 'connect4 puzzle --help'.\n"));
}

TEST(Options, ASlipIsAnsweredWithWhatWasProbablyMeant) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--levle", "3"}, "Did you mean --level?"},
        {{"--colour=never"}, "Did you mean --color?"},
        {{"web", "--prot", "80"}, "Did you mean --port?"},
        {{"slove", "44"}, "Did you mean 'connect4 solve'?"},
        {{"--first", "Ann", "Lee"}, "Put quotes around"},
        {{"delete", "1"}, "put --game before it"},
        {{"load", "2"}, "use load --game N"},
        {{"--zebra"}, "unknown option: --zebra\n"},
    };
    for (const auto& [arguments, advice] : cases) {
        EXPECT_THAT(run(arguments).err, HasSubstr(advice));
    }
}

TEST(Options, AnyWordCanBeAName) {
    for (const std::string name : {"-Ann-", "[a,b]", "help", "{}", "\"Ann\"", "%%"}) {
        EXPECT_THAT(run({"--first", name}).out, HasSubstr('\n' + name + " (B), which"));
    }
}

TEST(Options, ColorAlwaysColoursAPipe) {
    const std::string out = run({"--color", "always"}, testData("classic-input.txt")).out;
    EXPECT_THAT(out, HasSubstr("\x1b["));
    EXPECT_EQ(plainText(out), testData("classic-output.txt"));
}

TEST(Options, HelpAndVersion) {
    const Finished help = run({"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--symbols"));
    EXPECT_THAT(help.out, HasSubstr("Examples:"));
    EXPECT_THAT(run({"--version"}).out, testing::MatchesRegex("connect4 [0-9.]+\n"));
}

TEST(Options, AnOptionIsNeverAbbreviatedAndMayComeBeforeItsCommand) {
    EXPECT_THAT(run({"--lab"}).err, HasSubstr("unknown option: --lab"));
    EXPECT_THAT(run({"solve", "--version"}).err, HasSubstr("unknown option: --version"));
    EXPECT_THAT(run({"delete", "stats"}).err, HasSubstr("unknown word: stats"));
    EXPECT_THAT(run({"puzzles"}).err, HasSubstr("Did you mean 'connect4 puzzle'?"));
    EXPECT_EQ(run({"--size=6x4", "solve", "-wa", "--", "112233"}).out,
              run({"solve", "112233", "-a", "--size", "6x4", "-w"}).out);
    EXPECT_THAT(run({"help", "load"}).out, HasSubstr("Usage: connect4 load [OPTIONS] [WORDS...]"));
}

TEST(Options, ValuesMayBeAttachedAndEveryCommandAcceptsFileAndColor) {
    EXPECT_EQ(run({"solve", "-wbbook", "--size=7x6", "4455"}).out, "4455 1\n");
    EXPECT_EQ(run({"--file", "none.txt", "solve", "--color", "never", "4455"}).out, "4455 18\n");
    EXPECT_THAT(run({"solve", "-wx"}).err, HasSubstr("unknown option: -wx"));
    EXPECT_THAT(run({"games", "--", "--json"}).out, Not(HasSubstr("[")));
    EXPECT_THAT(run({"--labels", "games"}).err, HasSubstr("--labels does not go with games"));
}

TEST(Options, AWordInBracketsStaysOneWord) {
    EXPECT_EQ(run({"solve", "[4, 4, 5, 7]"}).out, run({"solve", "4457"}).out);
    const Account account;
    for (const std::string name : {"[Ann]", "[a,b]"}) {
        run(account, {"--first", name, "--moves", "4734536", "--save"});
        EXPECT_THAT(run(account, {"load", name}).out, EndsWith("The winner is " + name + "!\n"));
        EXPECT_THAT(run(account, {"stats", name}).out, HasSubstr(name + "       1     1"));
    }
}

TEST(Options, HelpWinsOverAMistakeAndAFlagTakesNoValue) {
    EXPECT_EQ(run({"--bad", "--help"}).out, run({"--help"}).out);
    EXPECT_THAT(run({"--labels=true"}).err, HasSubstr("--labels takes no value"));
}

}  // namespace
}  // namespace connect4::test
