#include <gmock/gmock.h>

#include <csignal>

#include "support/program.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Solve, AnswersEachArgumentOrLineInOrder) {
    EXPECT_EQ(run({"solve", "4455", "4 4 5 5 3", ""}).out, "4455 18\n44553 -18\n 1\n");
    EXPECT_EQ(run({"solve"}, "4455\r\n\r\nhttps://connect4.gamesolver.org/?pos=1").out,
              "4455 18\n 1\n1 2\n");
    EXPECT_EQ(run({"solve", "--size", "6x4", "--memory", "1", "--no-book", ""}).out, " -1\n");
}

TEST(Solve, ScoresEveryColumnOrOnlyTheOutcome) {
    EXPECT_EQ(run({"solve", "-a", ""}).out, " -2 -1 0 1 0 -1 -2\n");
    EXPECT_EQ(run({"solve", "-w", "-a", ""}).out, " -1 -1 0 1 0 -1 -1\n");
    EXPECT_EQ(run({"solve", "-w", "4455", "44553"}).out, "4455 1\n44553 -1\n");
    const std::string tie = "413343241175423173751556345146577766662222";
    EXPECT_EQ(run({"solve", "-a", tie.substr(0, 41), tie}).out,
              tie.substr(0, 41) + " -1000 0 -1000 -1000 -1000 -1000 -1000\n" + tie +
                  " -1000 -1000 -1000 -1000 -1000 -1000 -1000\n");
}

TEST(Solve, ABadLineGetsAnErrorAndAnEmptyLineAndTheRestGoOn) {
    const Finished solve =
        run({"solve"}, typed("4444444|4455|4734536|13712 3|\x1b[A|4455|" + std::string(5000, '1')));
    EXPECT_EQ(solve.status, 1);
    EXPECT_EQ(solve.out, "\n4455 18\n\n\n\n4455 18\n\n");
    EXPECT_THAT(solve.err, HasSubstr("Line 1: move 7: column 4 is full\nLine 3: the game is over"));
    EXPECT_THAT(solve.err, HasSubstr("Line 7: the line is over the limit"));
    EXPECT_THAT(solve.err, Not(HasSubstr("\x1b")));
}

TEST(Solve, AnotherProgramCanConverseWithIt) {
    const Account account;
    Running solve(account, {"solve"}, Running::Link::Pipe);
    solve.send("4455\r\n");
    solve.expect("4455 18\n");
    solve.send("9\n");
    solve.expect("Line 2");
    solve.send("445511773\n44");
    solve.expect("445511773 -16\n");
}

TEST(Solve, OnATerminalItSaysWhatItWaitsForAndShowsProgress) {
    const Account account;
    Running solve(account, {"solve", "--size", "9x9", "--threads", "1"});
    solve.expect("Waiting for positions");
    solve.send("\n");
    solve.expect("million nodes");
    solve.send("\x03");
    EXPECT_EQ(solve.wait(), -SIGINT);
}

TEST(Solve, BadSettingsAreRefused) {
    EXPECT_EQ(run({"solve", "--threads", "0"}).status, 2);
    EXPECT_EQ(run({"solve", "--memory", "-1"}).status, 2);
    EXPECT_EQ(run({"analyze", "--time", "nan"}).status, 2);
    EXPECT_EQ(run({"analyze", "4734536"}).status, 1);
    const Finished greedy = run({"solve", "--memory", "999999999", "32751571231557"});
    EXPECT_EQ(greedy.status, 1);
    EXPECT_THAT(greedy.err, HasSubstr("not enough memory"));
}

TEST(Analyze, PutsEachVerdictUnderItsColumn) {
    EXPECT_THAT(run({"analyze", "4", "4", "5", "5"}).out,
                HasSubstr("B to move. B can force a win in 2.\nBest: columns 3 and 6 (win in "
                          "2).\nBest line: 3 2 6\n"));
    EXPECT_THAT(run({"analyze", "44553"}).out,
                HasSubstr("1 |   .      .      B      B      B      .      .   |\n"
                          "  +-------------------------------------------------+\n"
                          "    loss   loss   loss   loss   loss   loss   loss\n"
                          "    in 1   in 1   in 1   in 1   in 1   in 1   in 1\n"));
}

TEST(Analyze, SaysWhatIsUnknownOnABigBoard) {
    const std::string out = run({"analyze", "--size", "9x9", "--time", "0.2"}).out;
    EXPECT_THAT(out, HasSubstr("Who wins is unknown."));
    EXPECT_THAT(out, HasSubstr("Not solved in time: columns 1, 2"));
    EXPECT_THAT(out, Not(HasSubstr("best\n")));
}

TEST(Analyze, AsJson) {
    const std::string out = run({"analyze", "4455", "--json"}).out;
    EXPECT_THAT(out, HasSubstr(R"({"column":3,"verdict":"win","in":2,"score":18})"));
    EXPECT_THAT(out, HasSubstr(R"("best":[3,6],"line":"326"})"));
}

TEST(Analyze, RanksTheColumnsByAnEstimateOnlyWhereTheBestIsNotProven) {
    const std::string out = run({"analyze", "--size", "9x9", "--time", "0.2"}).out;
    EXPECT_THAT(out, testing::ContainsRegex("By an estimate, it is column [456];"));
    EXPECT_THAT(out, HasSubstr("?9"));
    EXPECT_THAT(run({"analyze", "--size", "9x9", "--time", "0.2", "--json"}).out,
                testing::ContainsRegex(R"("best":\[\].*"estimate":\[[456](,[1-9]){7},[19]\])"));
    EXPECT_THAT(run({"analyze", "--json", "44"}).out, Not(HasSubstr("estimate")));
}

TEST(Solve, AScoreThatIsNotProvenInTheTimeIsAQuestionMark) {
    const Finished solve = run({"solve", "--size", "9x9", "--time", "0,3", "5", "5544"});
    EXPECT_EQ(solve.out, "5 ?\n5544 38\n");
    EXPECT_EQ(solve.status, 0);
    EXPECT_THAT(run({"solve", "-a", "--size", "9x9", "--time", "0.3", "5544"}).out,
                testing::MatchesRegex("5544 [-0-9?]+ [-0-9?]+ 38 .* \\?\n"));
    for (const char* option : {"-a", "-w"}) {
        EXPECT_EQ(run({"solve", option, "--time", "60", "444444", "4455"}).out,
                  run({"solve", option, "444444", "4455"}).out);
    }
}

}  // namespace
}  // namespace connect4::test
