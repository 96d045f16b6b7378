// The user's own programs, on the board and in a match.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <fstream>

#include "support/tmux_fixture.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string exampleBot =
    "python3 " + app::shellQuoted(CONNECT4_TEST_DATA "/../../examples/bot.py");
const std::string leftmostBot = "while read -r moves; do echo 1; done";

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

TEST_F(Bots, EachFailureForfeitsWithItsReasonAndLeavesNoProcess) {
    for (const auto& [command, reason] :
         {std::pair{"exit 3", "with status 3"},
          {"kill -SEGV $$", "signal 11"},
          {"sleep 60 & echo $! >>pids; echo 0; wait", "count from 1 to 7"},
          {"read -r moves; echo 1; sleep 60", "no whole line in 0.2 s"},
          {"exec cat /dev/zero", "flooded"},
          {"while read -r moves; do echo left; done", "is no column"}}) {
        // Only the bot that falls silent is on a short clock.
        const bool isSilent = std::string_view(reason).starts_with("no whole line");
        const nlohmann::json report = match(
            {fmt::format("ulimit -c 0; echo $$ >>pids; printf 'oops\\033\\n' >&2; {}", command),
             "10", "--games", "2", "--move-time", isSilent ? "0.2" : "60", "--no-grading"});
        EXPECT_EQ(report["players"][0]["losses"], 2) << command;
        EXPECT_EQ(report["games"][0]["ending"], "forfeit") << command;
        EXPECT_THAT(report["games"][0]["reason"], HasSubstr(reason));
        EXPECT_EQ(report["games"][0]["error_output"], "oops?");
    }
    expectAllEnded();
}

TEST_F(Bots, CtrlCLeavesNoProcess) {
    writeFile(account.home / "pids", "");
    Running program(account,
                    {"match", "trap '' INT TERM; sleep 60 & echo $$ $! started >>pids; wait", "1"});
    TmuxFixture::waitUntil([&] { return readFile(account.home / "pids"); }, "started");
    program.send("\x03");
    EXPECT_EQ(program.wait(), -SIGINT);
    expectAllEnded();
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
    EXPECT_THAT(run(account, {"match", "kaggle:none.py"}).err,
                HasSubstr("there is no file 'none.py'"));
}

TEST_F(Bots, SavedGamesOfAMatchLoad) {
    match({"exit 1", "2", "--games", "2", "--save", "--file", "games.txt"});
    const Finished loaded = run(account, {"load", "--game", "1", "--file", "games.txt"});
    EXPECT_THAT(loaded.out, HasSubstr("A: exit 1 forfeits."));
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
    EXPECT_THAT(run(account, {"--bot", leftmostBot}, typed("1|1|1|2")).out,
                AllOf(HasSubstr("Bot played column 1, which is full."),
                      HasSubstr("Bot forfeits. The winner is B!")));
}

}  // namespace
}  // namespace connect4::test
