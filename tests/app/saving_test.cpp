#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>

#include "support/saved_games_fixture.hpp"

namespace connect4::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using Saving = SavedGamesFixture;

TEST(SavingPlace, IsTheOptionThenTheVariableThenTheDataFolder) {
    Account account;
    const auto savesTo = [&](const Words& arguments, std::string_view file) {
        EXPECT_THAT(run(account, arguments, typed("4|save")).out, HasSubstr(file));
        EXPECT_EQ(countOf(readFile(account.home / file), "moves: 4\n"), 1);
    };
    savesTo({}, ".local/share/connect4/games.txt");
    account.environment["XDG_DATA_HOME"] = account.home / "data";
    savesTo({}, "data/connect4/games.txt");
    account.environment["CONNECT4_FILE"] = "variable.txt";
    savesTo({}, "variable.txt");
    savesTo({"--file=~/option.txt"}, "option.txt");
}

TEST_F(Saving, TheConfirmationGivesACommandThatAShellCanRun) {
    for (const std::string name :
         {"Bo", "Bo", "O'Neil $HOME \"x\"", "-x", "A; ls", "Bo 1 May 2019"}) {
        const std::string out =
            connect4({"--first", name, "--moves", "4734536", "--save", "--file", path}).out;
        const std::string arguments = out.substr(out.find("connect4 load") + 8);
        const std::string script =
            "exec >'" + (account.home / "out").string() + "'; '" CONNECT4_PROGRAM "'" + arguments;
        EXPECT_EQ(std::system(script.c_str()), 0) << script;
        EXPECT_THAT(readFile(account.home / "out"), EndsWith("The winner is " + name + "!\n"));
    }
}

TEST_F(Saving, TheDateIsTheLocalOne) {
    // These zones are 26 hours apart, so their dates always differ.
    account.environment["TZ"] = "EAST-14";
    connect4({"--first", "Kiri", "--moves", "4", "--save"});
    EXPECT_EQ(connect4({"load", "Kiri", "today"}).status, 0);
    account.environment["TZ"] = "WEST+12";
    EXPECT_EQ(connect4({"load", "Kiri", "today"}).status, 1);
}

TEST_F(Saving, AnUnfinishedGameIsPlayedOnAndUpdatedInPlace) {
    connect4({"--first", "Bo", "--symbols", "XO", "--size", "5x4", "--save"}, typed("1|2|quit"));
    EXPECT_THAT(connect4({"load", "bo"}).out, EndsWith("unfinished: Bo is to move.\n"));
    const std::string out =
        connect4({"load", "bo", "--play", "--save"}, typed("1|save|2|1|2|1")).out;
    EXPECT_THAT(out, HasSubstr("X O . . .\n\nPlayer O, which column do you want to try? (1-5)"));
    EXPECT_EQ(countOf(readFile(path), "first: Bo\n"), 1);
    EXPECT_THAT(readFile(path), EndsWith("moves: 1212121\nresult: first\nend\n"));
}

TEST_F(Saving, LoadAtThePromptAsksForWhatIsMissingAndKeepsTheGame) {
    for (const char* lines :
         {"4|load|jose|3 April 2019", "4|load \"José\"|3/4/2019", "4|LOAD --game 3"}) {
        const std::string out = connect4({}, typed(lines)).out;
        EXPECT_THAT(out, HasSubstr("The winner is José!\n\nBack to your game:"));
        EXPECT_THAT(
            out, HasSubstr(". . . B . . .\n\nPlayer Y, which column do you want to try? (1-7) \n"));
    }
    const Finished missing = connect4({}, typed("load Zed today|4"));
    EXPECT_THAT(missing.err, HasSubstr("there is no game for Zed"));
    EXPECT_THAT(missing.out, HasSubstr("Player Y"));
}

TEST_F(Saving, NewAndLoadDoNotDiscardAGameWithoutAWord) {
    for (const char* command : {"new", "load --game 4"}) {
        EXPECT_THAT(connect4({"--moves", "445"}, typed(command)).out,
                    HasSubstr("connect4 --moves 445"));
    }
    Running game(account, {"--moves", "445"});
    game.answer("new");
    game.answer("", "playing) ");
    game.expect("Player Y");
    game.answer("new");
    game.answer("yes", "playing) ");
    game.expect("Player B");
    EXPECT_THAT(readFile(path), HasSubstr("moves: 445\n"));
}

TEST_F(Saving, TheOfferAsksForNamesIfThereAreNone) {
    Running game(account, {"--moves", "4734536"});
    game.answer("save", offer);
    game.answer("Mia|Bo", ") ");
    game.expect("Saved as game 5");
    game.answer("save|", offer);
    EXPECT_EQ(game.wait(), 0);
    EXPECT_EQ(countOf(readFile(path), "first: Mia\nsecond: Bo\n"), 1);
    EXPECT_EQ(connect4({"resume"}).status, 1);
}

TEST_F(Saving, CtrlDWhileGivingNamesStillSaves) {
    Running game(account, {"--moves", "1212121"});
    game.answer("save", offer);
    game.expect("keeps B) ");
    game.send("\x04");
    EXPECT_EQ(game.wait(), 0);
    EXPECT_THAT(readFile(path), HasSubstr("moves: 1212121\n"));
}

TEST_F(Saving, AFailedSaveIsToldAndTheGameGoesOn) {
    const Finished failed = connect4({"--file", "no/games.txt"}, typed("4|save|5"));
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("not saved: can't write no/games.txt"));
    EXPECT_THAT(failed.out, HasSubstr(". . . B Y . ."));

    Running game(account, {"--file", "no/games.txt", "--save", "--moves", "4734536"});
    game.answer("", offer);
    EXPECT_EQ(game.wait(), 1);
    EXPECT_EQ(connect4({"resume", "--save"}).status, 0);
    EXPECT_EQ(countOf(readFile(path), "moves: 4734536\n"), 2);
}

TEST_F(Saving, SaveOptionCoversCtrlC) {
    Running game(account, {"--save"});
    game.answer("3|3");
    game.expect("(1-7) ");
    game.send("\x03");
    EXPECT_EQ(game.wait(), -SIGINT);
    EXPECT_THAT(readFile(path), HasSubstr("moves: 33\n"));
}

TEST_F(Saving, SaveOptionCoversASignalDuringASearch) {
    for (const std::string search : {"computer 10\n5\n", "hint\n", "hint on\n", "review\n"}) {
        writeFile(path, sample);
        Running game(account, {"--save", "--size", "9x9", "--moves", "1928"}, Running::Link::Pipe);
        game.expect("(1-9) ");
        game.send(search);
        game.expect(search.substr(0, 4));
        game.signal(SIGTERM);
        EXPECT_EQ(game.wait(), -SIGTERM);
        EXPECT_THAT(readFile(path), HasSubstr("moves: 1928")) << search;
    }
}

TEST_F(Saving, QuitAtAQuestionChangesNothing) {
    Running remove(account, {"delete", "--game", "1"});
    remove.answer("quit", "no) ");
    EXPECT_EQ(remove.wait(), 0);
    EXPECT_EQ(readFile(path), sample);
}

TEST_F(Saving, AGameSurvivesEveryKindOfInterruption) {
    for (const int signal : {SIGINT, SIGTERM, SIGKILL, SIGHUP}) {
        Running game(account, {"--first", "Mia", "--symbols", "XO", "--size", "7x4"});
        game.answer("1|2|1");
        game.expect("(1-7) ");
        if (signal == SIGHUP) {
            game.hangUp();
        } else {
            game.signal(signal);
        }
        game.wait();

        Running other(account, {});
        other.answer("7|quit");
        other.wait();

        Running resumed(account, {"resume"});
        resumed.expect("X . . . . . .\nX O . . . . .\n\nPlayer O");
        resumed.answer("2|1|2|1");
        resumed.expect("The winner is Mia!");
        resumed.answer("undo", offer);
        resumed.answer("quit");
        EXPECT_EQ(resumed.wait(), 0);
    }
    EXPECT_EQ(readFile(path), sample);
}

TEST_F(Saving, EnterAtTheOfferLeavesTheGameToBeResumedAndSaved) {
    Running game(account, {"--first", "Mia", "--moves", "1212121"});
    game.answer("", offer);
    game.wait();
    EXPECT_EQ(connect4({}, testData("classic-input.txt")).out, testData("classic-output.txt"));
    EXPECT_THAT(connect4({"resume"}).out, EndsWith("The winner is Mia!\n"));
    EXPECT_THAT(connect4({"resume", "--save"}).out, HasSubstr("Saved as game 5"));
}

TEST_F(Saving, ResumeFindsOneOfManyGamesByNameAndDate) {
    for (const char* name : {"Mia", "Bo", "Cy"}) {
        Running game(account, {"--first", name, "--moves", "4"});
        game.expect("(1-7) ");
    }
    EXPECT_THAT(connect4({"resume"}).out, testing::ContainsRegex("3  .*Mia.*2  .*Bo.*1  .*Cy"));
    EXPECT_THAT(connect4({"resume", "mia", "today"}).out, HasSubstr("Resuming Mia (B)"));
    EXPECT_THAT(connect4({"resume", "Zed"}).err,
                HasSubstr("no interrupted game to resume for Zed"));
}

TEST_F(Saving, ThePromptLoadsByADateAloneAndListsAndCountsGames) {
    const auto outputOf = [&](const char* line) { return connect4({}, typed(line)).out; };
    EXPECT_THAT(outputOf("load 3 April 2019"), HasSubstr("The winner is José!"));
    EXPECT_THAT(outputOf("games"), HasSubstr(connect4({"games"}).out));
    EXPECT_THAT(outputOf("games \"Ann Lee\" 27/3/19"),
                HasSubstr(connect4({"games", "--player", "ann lee"}).out));
    EXPECT_THAT(outputOf("STATS jose"), HasSubstr(connect4({"stats", "jose"}).out));
    const Finished bad = connect4({}, typed("games 30 Feb|4"));
    EXPECT_THAT(bad.err, HasSubstr("no such date"));
    EXPECT_THAT(bad.out, HasSubstr("Player Y"));
}

TEST_F(Saving, ResumeRemembersSaveAndWarn) {
    Running first(account, {"--save", "--warn", "--moves", "17171"});
    first.expect("(1-7) ");
    first.signal(SIGKILL);
    first.wait();
    EXPECT_THAT(connect4({"resume"}, typed("2|2|1")).out,
                AllOf(HasSubstr("Careful!"), HasSubstr("Saved as game 5")));
}

TEST_F(Saving, TwoOpenGamesAreBothKept) {
    {
        Running one(account, {"--first", "One", "--moves", "1"});
        one.expect("(1-7) ");
        Running two(account, {"--first", "Two", "--moves", "2"});
        two.expect("(1-7) ");
        EXPECT_EQ(connect4({"resume"}).status, 1);
    }
    Running resumed(account, {"resume"});
    resumed.answer("2", "none) ");
    resumed.expect("Resuming One (B)");
    resumed.expect("(1-7) ");
    EXPECT_THAT(connect4({"resume"}).out, HasSubstr("Resuming Two (B)"));
}

TEST_F(Saving, AJournalThatCannotBeWrittenIsMentionedOnce) {
    account.environment["XDG_STATE_HOME"] = path;
    Running game(account, {});
    game.answer("1|2|3|quit");
    EXPECT_EQ(game.wait(), 0);
    EXPECT_EQ(countOf(game.output(), "can't be resumed"), 1);
    EXPECT_THAT(game.output(), Not(HasSubstr("connect4 resume")));
}

TEST(SavingPlace, NewFoldersAreForTheirOwnerAlone) {
    const Account account;
    Running game(account, {});
    game.answer("4|save|quit");
    game.wait();
    for (const char* folder :
         {".local", ".local/share", ".local/share/connect4", ".local/state/connect4"}) {
        EXPECT_EQ(std::filesystem::status(account.home / folder).permissions(),
                  std::filesystem::perms::owner_all)
            << folder;
    }
}

}  // namespace
}  // namespace connect4::test
