#include <gmock/gmock.h>

#include <csignal>

#include "support/program.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(TerminalGame, IsTheClassicDialogueBetweenATipAndAnOffer) {
    const Account account;
    Running game(account, {});
    game.answer("4|7|3|8|4|5|3|0|6");
    game.answer("", offer);
    EXPECT_EQ(game.wait(), 0);
    const std::string text = plainText(game.output());
    const std::string tip = text.substr(0, text.find('\n') + 1);
    EXPECT_THAT(tip, testing::ContainsRegex("help.*computer.*connect4 tui"));
    EXPECT_THAT(text, HasSubstr(tip + '\n' + testData("classic-output.txt")));
    EXPECT_THAT(game.output(), HasSubstr("\x1b[1;7;38;5;33mB"));
    EXPECT_THAT(game.output(), HasSubstr("\x1b[1;38;5;136mY"));
}

TEST(TerminalGame, PlayingAgainSwapsTheSeats) {
    const Account account;
    Running game(account, {"--first", "Ann", "--second", "Bo", "--moves", "4734536"});
    game.answer("what|Play  Again", offer);
    game.expect(". . . . . . .\n\nBo (B), which");
    game.answer("4");
    game.expect("Ann (Y), which");
}

TEST(TerminalGame, CommandsWorkAfterTheGame) {
    const Account account;
    Running game(account, {"--moves", "4734536"});
    game.answer("labels|undo", offer);
    game.expect("│ .  .  B  B  B  .  Y │");
    game.answer("redo");
    game.expect("The winner is B!");
    game.answer("quit", offer);
    EXPECT_EQ(game.wait(), 0);
}

TEST(TerminalGame, QuitMakesNoOffer) {
    const Account account;
    Running game(account, {});
    game.answer("4|quit");
    EXPECT_EQ(game.wait(), 0);
    EXPECT_THAT(game.output(), Not(HasSubstr(offer)));
}

TEST(TerminalGame, ArrowKeysAreRefused) {
    const Account account;
    Running game(account, {});
    game.answer("\x1b[A\x1b[D");
    game.expect("Sorry");
    game.expect("Player B");
    EXPECT_THAT(game.output(), Not(HasSubstr("\x1b[A")));
}

TEST(TerminalGame, CtrlCEndsItByItsSignalAndCtrlDCleanly) {
    for (const auto& [key, status] : {std::pair{"\x03", -SIGINT}, {"\x04", 0}}) {
        const Account account;
        Running game(account, {});
        game.expect("(1-7) ");
        game.send(key);
        EXPECT_EQ(game.wait(), status);
    }
}

std::string outputAfterOneMove(const Account& account, const Words& arguments) {
    Running game(account, arguments);
    game.answer("4|quit");
    game.wait();
    return game.output();
}

TEST(TerminalGame, NoColorKeepsTheMarks) {
    Account account;
    account.environment["NO_COLOR"] = "1";
    const std::string output = outputAfterOneMove(account, {});
    EXPECT_THAT(output, HasSubstr("\x1b[1;7mB"));
    EXPECT_THAT(output, Not(HasSubstr(";3")));
}

TEST(TerminalGame, ColorNeverAndADumbTerminalGetNoEscapes) {
    Account account;
    EXPECT_THAT(outputAfterOneMove(account, {"--color", "never"}), Not(HasSubstr("\x1b")));
    account.environment["TERM"] = "dumb";
    account.environment["LANG"] = "C";
    const std::string output = outputAfterOneMove(account, {"--labels"});
    EXPECT_THAT(output, Not(HasSubstr("\x1b")));
    EXPECT_THAT(output, HasSubstr("1 | .  .  . [B] .  .  . |"));
}

TEST(TerminalGame, ArrowKeysEditTheLineAndRecallEarlierOnes) {
    for (const char* locale : {"C.UTF-8", "C"}) {
        Account account;
        account.environment["LANG"] = locale;
        Running game(account, {});
        game.answer("nmes\x1b[D\x1b[D\x1b[Da");
        game.answer("Zë李\x7f\x1b[Do|", ") ");
        game.expect("Zoë (B), which");
        game.answer("4|\x1b[A");
        game.expect(". . . Y . . .\n. . . B . . .\n");
    }
}

TEST(TerminalGame, ANameThatIsNotUtf8IsRefusedAndAnUnknownTerminalIsNoCauseForComplaint) {
    Account account;
    account.environment["TERM"] = "newer-than-terminfo";
    Running game(account, {});
    game.answer("names");
    game.answer("Jos\xe9", ") ");
    game.expect("UTF-8");
    EXPECT_THAT(game.output(), Not(HasSubstr("terminal")));
}

TEST(TerminalGame, NoKeyTypesItsCodeWhateverTheTerminal) {
    Account account;
    account.environment["TERM"] = "newer-than-terminfo";
    Running game(account, {});
    game.answer("names");
    // Ctrl-Left, F5, Home, Delete, Page Up, End, and Esc before a letter.
    game.answer(
        "xAn\x1b[1;5Dn\x1b[15~\x1b[1~\x1b[3~\x1b[5~\x1bOF\x1b"
        "a|",
        ") ");
    game.expect("\nAnna (B), which");
}

TEST(TerminalGame, ThePromptKeepsAccentsAndJoiners) {
    const Account account;
    for (const std::string name : {"น้ำผึ้ง", "علی\u200cرضا"}) {
        Running game(account, {"--first", name});
        EXPECT_THAT(game.expect("(1-7) "), HasSubstr(name + " (B), which"));
    }
}

}  // namespace
}  // namespace connect4::test
