// The user's own programs, on the board and in a match.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <set>

#include "bots/contestants.hpp"
#include "players/name.hpp"
#include "support/tmux_fixture.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string exampleBot =
    "python3 " + app::shellQuoted(CONNECT4_TEST_DATA "/../../examples/bot.py");
const std::string leftmostBot = "while read -r moves; do echo 1; done";
/// This bot plays until games.txt holds a game. Then it writes "stalled" to "asked", and stalls.
const std::string stallingBot =
    "while read -r moves; do if grep -q ^end games.txt; then echo stalled >>asked; sleep 60; fi; "
    "echo 1; done";

struct Bots : testing::Test {
    Account account;

    Bots() { account.environment["PATH"] = std::getenv("PATH"); }

    nlohmann::json match(Words arguments) const {
        arguments.insert(arguments.begin(), {"match", "--json", "--seed", "1"});
        const Finished finished = run(account, arguments);
        EXPECT_EQ(finished.status, 0) << finished.err;
        return nlohmann::json::parse(finished.out);
    }

    /// Of the processes whose numbers a bot has written to "pids".
    void expectAllEnded() const {
        const std::string pids = readFile(account.home / "pids");
        for (const std::string_view pid : splitWords(pids)) {
            // An orphan stays a zombie until somebody reaps it.
            TmuxFixture::waitUntil(
                [&] {
                    std::string state = "Z ended";
                    std::getline(std::ifstream(fmt::format("/proc/{}/stat", pid)).ignore(100, ')'),
                                 state);
                    return state;
                },
                "Z ");
        }
    }
};

TEST_F(Bots, AMatchHasPairedOpeningsAndRepeatsWithItsSeed) {
    const nlohmann::json report = match({exampleBot, "3", "--games", "10"});
    EXPECT_EQ(report, match({exampleBot, "3", "--games", "10"}));
    const nlohmann::json& games = report["games"];
    ASSERT_EQ(games.size(), 10U);
    EXPECT_EQ(games[0]["opening"], games[1]["opening"]);
    EXPECT_EQ(games[0]["first"], games[1]["second"]);
    EXPECT_NE(games[0]["opening"], games[2]["opening"]);
    const nlohmann::json& bot = report["players"][0];
    EXPECT_EQ(bot["wins"], report["players"][1]["losses"]);
    EXPECT_LT(bot["perfect"], bot["good"]);
    EXPECT_THAT(run(account, {"analyze", bot["blunders"][0]["position"]}).out, HasSubstr("Best"));
}

TEST_F(Bots, OurOwnMoveCommandIsABotOnAnySize) {
    const nlohmann::json report =
        match({app::shellQuoted(CONNECT4_PROGRAM) + " move --level 10 --size $CONNECT4_SIZE",
               "--size", "5x4", "--games", "20"});
    EXPECT_EQ(report["players"][0]["losses"], 0);
    EXPECT_EQ(report["players"][0]["good"], 1);
    EXPECT_GE(report["level"], 6);
}

TEST_F(Bots, ABotThatNeverMovesIsDisqualifiedWithTheReasonAndLeavesNoProcess) {
    for (const auto& [command, reason] :
         {std::pair{"exit 3", "with status 3"},
          {"kill -SEGV $$", "signal 11"},
          {"./no-such-bot", "give a whole command"},
          {"while read -r moves; do echo thinking 316376; done", "to standard error"},
          {"sleep 60 & echo $! >>pids; echo 0; wait", "count from 1 to 7"},
          {"exec cat /dev/zero", "flooded"},
          {"while read -r moves; do echo left; done", "is no column"}}) {
        const Finished finished =
            run(account,
                {"match",
                 fmt::format("ulimit -c 0; echo $$ >>pids; printf 'oops\\033\\n' >&2; {}", command),
                 "10", "--games", "10000", "--move-time", "60", "--no-grading"});
        EXPECT_EQ(finished.status, 1) << command;
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.err,
                    AllOf(HasSubstr("never made a move"), HasSubstr(reason), HasSubstr("oops?")));
    }
    expectAllEnded();
}

TEST_F(Bots, TheOthersPlayOnWithoutADisqualifiedBot) {
    Words arguments{
        "match",   "1", "exit 3",       "3",      "kaggle:none.py", "--names",  "Ann,Bo,Cy,Di",
        "--games", "6", "--no-grading", "--save", "--file",         "games.txt"};
    EXPECT_THAT(run(account, arguments).out, HasSubstr("Bo ended without a move, with status 3."));
    EXPECT_THAT(readFile(account.home / "games.txt"),
                AllOf(HasSubstr("Ann"), HasSubstr("Cy"), Not(HasSubstr("Bo"))));
    arguments.emplace_back("--json");
    const Finished finished = run(account, arguments);
    EXPECT_EQ(finished.status, 1);
    const nlohmann::json report = nlohmann::json::parse(finished.out);
    const nlohmann::json& players = report["players"];
    EXPECT_EQ(report["games"].size(), 6U);
    EXPECT_FALSE(players[0].contains("disqualified") || players[1].contains("rank"));
    EXPECT_EQ(players[1]["disqualified"], "ended without a move, with status 3");
    EXPECT_EQ(players[3]["error_output"], "there is no file 'none.py' with a Kaggle agent");
}

TEST_F(Bots, MoreBotsThanThereAreDescriptorsForFinishTheirMatch) {
    account.beforeStart = [] {
        const rlimit few{64, 64};
        setrlimit(RLIMIT_NOFILE, &few);
    };
    Words arguments(14, leftmostBot);
    arguments.insert(arguments.end(), {"--games", "2", "--no-grading"});
    EXPECT_EQ(match(arguments)["games"].size(), 14U * 13);
}

TEST_F(Bots, AKilledMatchHasSavedItsGamesSoFar) {
    writeFile(account.home / "asked", "");
    Running program(account, {"match", stallingBot, "1", "--games", "100000", "--no-grading",
                              "--save", "--file", "games.txt"});
    TmuxFixture::waitUntil([&] { return readFile(account.home / "asked"); }, "stalled");
    program.signal(SIGKILL);
    EXPECT_EQ(program.wait(), -SIGKILL);
    EXPECT_EQ(countOf(readFile(account.home / "games.txt"), "\nend\n") % 2, 0);
    EXPECT_EQ(run(account, {"games", "--file", "games.txt"}).err, "");
}

TEST_F(Bots, NamesMustBeOneForEachPlayerAndDifferent) {
    for (const char* const names : {"Ann", "Ann,Bo,Cy", "Ann,", "Ann, ann", "Ann,B\033o"}) {
        const Finished finished = run(account, {"match", "1", "2", "--names", names});
        EXPECT_EQ(finished.status, 2) << names;
        EXPECT_THAT(finished.err, AllOf(HasSubstr("--names"), Not(HasSubstr("\033"))));
    }
}

TEST(BotNames, AreDifferentPeopleAndTheSameInAnyOrder) {
    const std::string tail = "/a/folder/with/a/long/name/bot.py";
    const Words commands{
        "python3 ann/bot.py", "./bot 1 23", "./bot 12 3", "./Bot 1 23", "python3 ann" + tail,
        "python3 bo" + tail,  "x\033",      "x\xFF",      "\u200B"};
    const auto all = app::contestantsFor(commands, {}, 0);
    const auto reversed = app::contestantsFor(Words(commands.rbegin(), commands.rend()), {}, 0);
    for (const auto name : {&Contestant::name, &Contestant::savedName}) {
        std::set<std::string> people;
        for (std::size_t index = 0; index < all.size(); ++index) {
            EXPECT_EQ(all[index].*name, reversed[all.size() - 1 - index].*name);
            people.insert(personKey(parseName(all[index].*name + " #40")));
        }
        EXPECT_EQ(people.size(), commands.size());
    }
    EXPECT_EQ(all[0].name, commands[0]);
    // Saved games hold the checksum, so it must never change.
    EXPECT_EQ(all[4].name, ".../with/a/long/name/bot.py (904c27)");
}

TEST_F(Bots, NoSecretInACommandIsSaved) {
    writeFile(account.home / "bot.sh", leftmostBot);
    match({"KEY=hunter2 sh bot.sh", "sh bot.sh --key hunter2", "sh bot.sh --key=hunter2",
           "sh bot.sh --depth 3", "--games", "2", "--no-grading", "--save", "--file", "games.txt"});
    EXPECT_THAT(readFile(account.home / "games.txt"),
                AllOf(Not(HasSubstr("hunter2")), HasSubstr("sh bot.sh --key *** ("),
                      HasSubstr("sh bot.sh --depth 3\n")));
}

TEST_F(Bots, AWinOverALevelFromAnOpeningIsNotAssisted) {
    match({app::shellQuoted(CONNECT4_PROGRAM) + " move --level 10", "1", "--games", "2",
           "--no-grading", "--save", "--file", "games.txt"});
    EXPECT_THAT(run(account, {"stats", "--json", "--file", "games.txt"}).out,
                AllOf(HasSubstr(R"("wins":2)"), HasSubstr(R"("assisted_wins":0)")));
}

TEST_F(Bots, OneThatFallsSilentLaterForfeitsTheGame) {
    const nlohmann::json report =
        match({"echo oops >&2; read -r moves; echo 1; sleep 60", "10", "--games", "2",
               "--move-time", "0.2", "--openings", "none", "--no-grading"});
    EXPECT_EQ(report["players"][0]["losses"], 2);
    EXPECT_EQ(report["games"][0]["opening"], "");
    EXPECT_THAT(report["games"][0]["reason"], HasSubstr("no whole line in 0.2 s"));
    EXPECT_EQ(report["games"][0]["error_output"], "oops");
}

TEST_F(Bots, OneThatEndedDuringTheOtherTurnForfeitsWithoutAWait) {
    // The first bot closes its pipes, and the second answers only after that.
    const nlohmann::json report =
        match({"read -r moves; echo 1; exec >&- 2>&-; touch closed",
               "read -r moves; until [ -e closed ]; do sleep 0.01; done; echo 2", "--games", "1",
               "--move-time", "600", "--openings", "none", "--no-grading"});
    EXPECT_EQ(report["games"][0]["moves"], "12");
}

TEST_F(Bots, NoSignalLeavesAProcess) {
    for (const int signal : {SIGINT, SIGKILL}) {
        writeFile(account.home / "pids", "");
        Running program(
            account,
            {"match", "trap '' INT TERM; sleep 60 & echo $$ $! started >>pids; wait", "1"});
        TmuxFixture::waitUntil([&] { return readFile(account.home / "pids"); }, "started");
        program.signal(signal);
        EXPECT_EQ(program.wait(), -signal);
        expectAllEnded();
    }
}

TEST_F(Bots, AnInterruptedMatchReportsAndSavesWhatWasPlayed) {
    writeFile(account.home / "asked", "");
    Running program(account,
                    {"match", stallingBot, "3", "--games", "100000", "--json", "--no-grading",
                     "--save", "--file", "games.txt"},
                    Running::Link::Pipe);
    TmuxFixture::waitUntil([&] { return readFile(account.home / "asked"); }, "stalled");
    program.signal(SIGTERM);
    const std::string report = program.expect(R"("interrupted":true})");
    EXPECT_EQ(program.wait(), -SIGTERM);
    EXPECT_GT(countOf(report, R"("ending")"), 0);
    EXPECT_EQ(countOf(report, R"("first":"level 3")"), countOf(report, R"("second":"level 3")"));
    EXPECT_EQ(countOf(readFile(account.home / "games.txt"), "\nend\n"),
              countOf(report, R"("ending")"));

    writeFile(account.home / "notes.txt", "milk\n");
    EXPECT_EQ(run(account, {"match", "touch ran", "3", "--save", "--file", "notes.txt"}).status, 1);
    EXPECT_FALSE(std::filesystem::exists(account.home / "ran"));
}

TEST_F(Bots, ThreeOrMoreEachPlayEachAndAreRanked) {
    const nlohmann::json report = match({"1", "8", exampleBot, "--games", "6", "--no-grading"});
    EXPECT_EQ(report["games"].size(), 18U);
    EXPECT_EQ(report["players"][1]["rank"], 1);
    EXPECT_THAT(
        run(account, {"match", "1", "8", exampleBot, "--games", "6", "--seed", "1", "--no-grading"})
            .out,
        testing::ContainsRegex("1\\. level 8.*3\\. .*bot.py.*: median .* ms, slowest"));
}

TEST_F(Bots, AKaggleAgentMeetsWhatItWouldOnKaggle) {
    writeFile(account.home / "random.py", "raise SystemExit(9)\n");
    writeFile(account.home / "agent.py", R"(
import copy, decimal
def agent(obs, config):
    assert copy.deepcopy(obs).board == obs.board and config.__raw_path__ == "agent.py"
    assert obs.remainingOverageTime <= 60
    return decimal.Decimal(7 if obs.step > 1 else 0)
)");
    const Finished finished =
        run(account, {"match", "kaggle:agent.py", "1", "--games", "4", "--openings", "none"});
    EXPECT_THAT(finished.out, HasSubstr("played column 7, but they count from 0 to 6"));
    EXPECT_EQ(countOf(finished.err, "Kaggle would refuse the decimal.Decimal"), 1) << finished.err;
}

TEST_F(Bots, AKaggleAgentPlaysUnchanged) {
    writeFile(account.home / "agent.py", R"(
def free(obs, config):
    return [c for c in range(config.columns) if obs["board"][c] == 0]

def agent(obs, config):
    print("thinking aloud")
    assert len(obs.board) == config.rows * config["columns"] == 30 and config.inarow == 4
    assert obs.board.count(1) - obs.board.count(2) == obs.mark - 1
    assert any(obs.board[-config.columns:])
    return free(obs, config)[0]
)");
    const nlohmann::json report =
        match({"kaggle:agent.py", "1", "--games", "4", "--size", "6x5", "--no-grading"});
    for (const nlohmann::json& game : report["games"]) {
        EXPECT_EQ(game["ending"], "four") << game;
    }
    EXPECT_THAT(run(account, {"--bot", "kaggle:none.py"}).err,
                HasSubstr("there is no file 'none.py'"));
}

TEST_F(Bots, AKaggleAgentFindsItsFolderOnlyWhileItLoadsAndNoneIsColumnZero) {
    writeFile(account.home / "early.py", "");
    writeFile(account.home / "late.py", "");
    writeFile(account.home / "agent.py", R"(
import early
def agent(obs):
    if obs.step > 1:
        import late
)");
    const nlohmann::json game = match(
        {"kaggle:agent.py", "1", "--games", "2", "--openings", "none", "--no-grading"})["games"][0];
    EXPECT_THAT(game["moves"], testing::MatchesRegex("1."));
    EXPECT_THAT(game["error_output"], HasSubstr("No module named 'late'"));
}

TEST_F(Bots, SavedGamesOfAMatchLoad) {
    writeFile(account.home / "once.sh", "read m; echo 1");
    match({"sh once.sh", "2", "--games", "2", "--save", "--file", "games.txt"});
    const Finished loaded = run(account, {"load", "--game", "1", "--file", "games.txt"});
    EXPECT_THAT(loaded.out, HasSubstr("sh once.sh forfeits."));
    EXPECT_EQ(loaded.err, "");
}

TEST_F(Bots, ABotPlaysOnTheBoardButNoFileEverRunsOne) {
    const std::string bot = "touch ran; " + leftmostBot;
    EXPECT_THAT(
        run(account, {"--bot", bot, "--save", "--file", "games.txt"}, typed("4|4|quit")).out,
        HasSubstr("Bot plays column 1."));
    EXPECT_THAT(readFile(account.home / "games.txt"),
                AllOf(HasSubstr("moves: 4141\n"), Not(HasSubstr("touch"))));
    ASSERT_TRUE(std::filesystem::remove(account.home / "ran"));
    const Words load{"load", "--game", "1", "--play", "--file", "games.txt"};
    EXPECT_THAT(run(account, load, typed("4")).out, HasSubstr("Bot (Y), which column"));
    EXPECT_FALSE(std::filesystem::exists(account.home / "ran"));
}

TEST_F(Bots, AnIllegalMoveOnTheBoardForfeits) {
    EXPECT_THAT(
        run(account, {"--bot", leftmostBot, "--save", "--file", "games.txt"}, typed("1|1|1|2")).out,
        AllOf(HasSubstr("Bot played column 1, which is full."),
              HasSubstr("Bot forfeits. The winner is B!")));
    EXPECT_THAT(readFile(account.home / "games.txt"),
                HasSubstr("forfeit-reason: played column 1, which is full\n"));
}

}  // namespace
}  // namespace connect4::test
