// Games between real processes, on loopback only.

#include <gmock/gmock.h>

#include "support/bare_socket.hpp"
#include "support/http_client.hpp"
#include "support/tmux_fixture.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Ann, who hosts on a free port with the code 123.
struct Host : Running {
    int port = 0;

    explicit Host(const Account& account, Link link = Link::Terminal,
                  const std::string& address = "127.0.0.1")
        : Running(account,
                  {"host", "--listen", address, "--port", "0", "--code", "123", "--name", "Ann",
                   "--file", "ann.txt"},
                  link) {
        expect(address == "::1" ? "http://[::1]:" : "http://127.0.0.1:");
        port = std::stoi(expect("\n"));
    }
};

Words joining(int port, const std::string& code = "123") {
    return {"join", fmt::format("127.0.0.1:{}", port), code, "--name", "Bo", "--file", "bo.txt"};
}

struct Friends : testing::Test {
    Account ann;
    Account bo;
};

TEST_F(Friends, PlayPipedOverIpv4AndIpv6) {
    for (const auto& [address, place] : {std::pair{"127.0.0.1", "127.0.0.1"}, {"::1", "[::1]"}}) {
        Host host(ann, Running::Link::Pipe, address);
        host.send(typed("4|4|4|4"));
        const Finished guest =
            run(bo, {"join", fmt::format("{}:{}", place, host.port), "123"}, typed("3|9|hint|3|3"));
        EXPECT_EQ(guest.status, 0);
        EXPECT_THAT(guest.out, AllOf(HasSubstr("not a valid choice"), HasSubstr("Help is off"),
                                     HasSubstr("The winner is Ann!")));
        host.expect("The winner is Ann!");
        EXPECT_EQ(host.wait(), 0);
    }
    EXPECT_TRUE(std::filesystem::is_empty(ann.home.path()));
    EXPECT_TRUE(std::filesystem::is_empty(bo.home.path()));
}

TEST_F(Friends, AHostWhoCannotResumeDoesNotLeaveTheGuestWaiting) {
    const Host host(ann, Running::Link::Pipe);
    Running guest(bo, joining(host.port));
    guest.expect("Waiting for Ann... ");
    host.signal(SIGTERM);
    guest.expect("Ann has left.");
}

TEST_F(Friends, ChatUndoResignSaveReviewAndPlayAgain) {
    Host host(ann);
    Running guest(bo, joining(host.port));
    host.answer("4");
    guest.answer("say héllo|3");
    host.expect("Bo says: héllo");
    guest.expect(". . Y B . . .");
    guest.answer("undo", "Waiting for Ann... ");
    host.answer("yes", "(yes or no) ");
    guest.answer("5");
    host.expect("Bo plays column 5.");
    host.answer("resign");
    guest.expect("Ann resigns. The winner is Bo!");
    guest.answer("save|review", offer);
    guest.expect("You won");
    guest.answer("quit", "leave the review: ");
    EXPECT_THAT(readFile(bo.home / "bo.txt"),
                AllOf(HasSubstr("connect4 game v2\n"),
                      HasSubstr("moves: 45\nresult: second by resignation\n")));
    EXPECT_FALSE(std::filesystem::exists(ann.home / "ann.txt"));
    guest.send("again\n");
    host.answer("yes", "(yes or no) ");
    guest.expect("Bo (B), which column");
    guest.send("quit\n");
    host.expect("Bo has left.");
    EXPECT_EQ(guest.wait(), 0);
}

TEST_F(Friends, ChatAndARematchShowDuringTheWinnersReview) {
    Host host(ann);
    Running guest(bo, joining(host.port));
    for (const char* column : {"1", "1", "7", "1"}) {
        host.answer(column);
        guest.answer("2");
    }
    guest.answer("review", offer);
    EXPECT_THAT(guest.expect("leave the review: "),
                AllOf(HasSubstr("You won"), Not(HasSubstr("You lost"))));
    host.answer("say well done|again", offer);
    guest.expect("Ann says: well done");
    guest.expect("Ann asks to play again.");
    guest.answer("say thanks", "leave the review: ");
    host.expect("Bo says: thanks");
    guest.answer("quit", "leave the review: ");
    EXPECT_THAT(guest.expect("(yes or no) "), HasSubstr("Ann asks to play again."));
}

TEST_F(Friends, AGuestWhoIsOfflineWhileTheHostResignsAndQuitsLearnsTheResult) {
    Host host(ann);
    const BareListener middle;
    std::jthread wire = relay(middle, host.port);
    Running guest(bo, joining(middle.port()));
    host.answer("4");
    guest.expect("(1-7) ");
    wire = {};
    host.expect("The connection to Bo is lost");
    guest.expect("The connection to Ann is lost");
    host.send("resign\n");
    host.answer("quit", offer);
    host.expect("Waiting up to 20 s for Bo");
    wire = relay(middle, host.port);
    guest.expect("The winner is Bo!");
    EXPECT_EQ(host.wait(), 0);
}

TEST_F(Friends, EitherCanBeKilledAndComeBack) {
    Host host(ann);
    std::optional<Running> guest(std::in_place, bo, joining(host.port));
    host.answer("4");
    guest->answer("3");
    host.expect("Bo plays column 3.");
    host.signal(SIGKILL);
    host.wait();
    guest->expect("is lost");
    Running resumed(ann, {"resume"});
    resumed.expect(fmt::format("connect4 join 127.0.0.1:{} 123", host.port));
    resumed.answer("5");
    guest->expect("Ann plays column 5.");
    guest.emplace(bo, joining(host.port));
    resumed.expect("Someone has taken Bo's seat");
    guest->expect(". . Y B B . .");
    guest->answer("6");
    resumed.expect("Bo plays column 6.");
}

TEST_F(Friends, AGuestWhoComesBackHasOneRecord) {
    Host host(ann);
    Words saving = joining(host.port);
    saving.emplace_back("--save");
    std::optional<Running> guest(std::in_place, bo, saving);
    host.answer("4");
    guest->expect("(1-7) ");
    guest->signal(SIGINT);
    guest->expect(fmt::format("connect4 join 127.0.0.1:{} 123 --save --file bo.txt", host.port));
    guest->wait();
    guest.emplace(bo, saving);
    guest->answer("resign");
    guest->expect(" game 1 ");
    EXPECT_EQ(countOf(readFile(bo.home / "bo.txt"), "moves: 4\n"), 1);
}

TEST_F(Friends, LinesTypedBeforeTheFriendComesAreNotPlayed) {
    Host host(ann);
    host.answer("resign|4", "> ");
    host.expect("has not started");
    Running guest(bo, joining(host.port));
    host.answer("1");
    EXPECT_THAT(guest.expect("(1-7) "),
                AllOf(HasSubstr("Ann plays column 1."), Not(HasSubstr("resigns"))));
}

TEST_F(Friends, AThirdPersonWatchesAndAWrongCodeIsRefused) {
    Host host(ann);
    Running guest(bo, joining(host.port));
    host.expect("(1-7) ");
    Running third(bo, {"join", fmt::format("http://127.0.0.1:{}/#123.", host.port)});
    third.answer("resign", "Watching... ");
    third.expect("You are watching");
    host.send("say a secret\n4\n");
    guest.expect("a secret");
    EXPECT_THAT(third.expect("Ann plays column 4."), Not(HasSubstr("secret")));
    const Finished wrong = run(bo, joining(host.port, "321"));
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.err, HasSubstr("Check the invitation"));
}

TEST_F(Friends, AHostWhoHasWonWaitsUntilABrowserHasTheReview) {
    Host host(ann, Running::Link::Pipe);
    const RoomVisitor browser{host.port, "1 2-3", std::string(32, 'b')};
    EXPECT_THAT(
        HttpClient{host.port}.ask("GET /", "Host: localhost\r\n").headers,
        AllOf(HasSubstr("200 OK"), HasSubstr("default-src 'none'"), Not(HasSubstr("Cookie"))));
    EXPECT_EQ(browser.ask({{"do", "open"}}).status, 403);
    browser.ask({{"do", "sit"}, {"text", "Bo"}});
    host.send(typed("4|4|4|4"));
    for (const char* moves : {"4", "434", "43434"}) {
        browser.await(fmt::format(R"("moves":"{}")", moves));
        browser.tell("move", 3);
    }
    const nlohmann::json last = browser.await(R"("first":"left")");
    EXPECT_EQ(browser.tell("review", 0).json().at("learner"), "second");
    const BareSocket word = browser.send({{"do", "look"}, {"kept", 1}, {"seen", last.at("seen")}});
    EXPECT_EQ(host.wait(), 0);
    EXPECT_THAT(host.output(), Not(HasSubstr("may not have seen")));
}

TEST_F(Friends, AClubsRoomsOutliveAKillAndItsOwnersGamesAreLeftAlone) {
    std::optional<Running> club(std::in_place, ann, Words{"serve", "--port", "0"});
    club->expect("Connect Four is at http://127.0.0.1:");
    RoomVisitor browser{std::stoi(club->expect("/\n")), "", std::string(32, 'a')};
    browser.code = browser.ask({{"do", "open"}, {"text", "Cy"}}).json().at("code");
    Running guest(bo, joining(browser.port, browser.code));
    browser.await("Bo");
    browser.tell("move", 4);
    guest.expect("(1-7) ");
    EXPECT_THAT(run(ann, {"serve", "--port", "0"}).err, HasSubstr("another connect4 serve"));
    club->signal(SIGKILL);
    club->wait();
    guest.expect("The connection to the server is lost");
    guest.answer("3");
    club.emplace(ann, Words{"serve", "--port", std::to_string(browser.port)});
    club->expect("Ctrl-C");
    browser.await(R"("moves":"43")");
    EXPECT_FALSE(std::filesystem::exists(ann.home / ".local/share"));
    EXPECT_THAT(run(ann, {"serve", "--site", "."}).err, HasSubstr("is not the site"));
}

TEST_F(Friends, WhoeverIsLeftMayClaimTheGame) {
    for (const bool hostLeaves : {false, true}) {
        Host host(ann);
        Running guest(bo, joining(host.port));
        host.answer("4");
        guest.answer("claim");
        guest.expect("once your friend has left");
        Running& stayer = hostLeaves ? guest : host;
        (hostLeaves ? host : guest).send("quit\n");
        stayer.answer("claim", "claim, save or quit? ");
        stayer.expect(hostLeaves ? "Ann forfeits. The winner is Bo!"
                                 : "Bo forfeits. The winner is Ann!");
        stayer.answer("save", "or quit? ");
        stayer.expect("Saved as game 1");
    }
    EXPECT_THAT(readFile(ann.home / "ann.txt"), HasSubstr("result: first by forfeit"));
    EXPECT_THAT(readFile(bo.home / "bo.txt"), HasSubstr("result: second by forfeit"));
}

TEST_F(Friends, AFailureSaysWhatToCheck) {
    std::optional<BareListener> taken(std::in_place);
    const int port = taken->port();
    const Finished host =
        run(ann, {"host", "--listen", "127.0.0.1", "--port", std::to_string(port)});
    EXPECT_EQ(host.status, 1);
    EXPECT_THAT(host.err, HasSubstr("--port"));
    taken.reset();
    const Finished guest = run(bo, joining(port));
    EXPECT_EQ(guest.status, 1);
    EXPECT_THAT(guest.err, HasSubstr("Check that your friend's connect4 host is running"));
    EXPECT_EQ(run(bo, {"join", "127.0.0.1"}).status, 2);
}

struct FriendOnTheFullScreen : TmuxFixture {
    Account other;
};

TEST_F(FriendOnTheFullScreen, Hosts) {
    launch("tui --no-animation --listen 127.0.0.1 --port 0 --code 123");
    clickOn("Play a friend");
    const std::string lobby = waitFor("Waiting for your friend");
    Running guest(other, joining(std::stoi(lobby.substr(lobby.find("127.0.0.1:") + 10))));
    EXPECT_THAT(waitFor("B to move"), HasSubstr("Player B (you)"));
    keys("h c h i Enter");
    guest.expect("B says: hi");
    for (int turn = 0; turn < 3; ++turn) {
        keys("4");
        guest.answer("3");
        waitFor(fmt::format("Moves: {}", 2 * turn + 2));
    }
    keys("4 s");
    guest.expect("The winner is B!");
    waitFor("Saved as game 5");
    EXPECT_THAT(readFile(path), HasSubstr("second: Bo\nsize: 7x6\nmoves: 4343434\n"));
}

TEST_F(FriendOnTheFullScreen, Joins) {
    Host host(other);
    launch("tui --no-animation");
    waitFor("Play a friend");
    keys(fmt::format("Down Down Down Right Enter 'connect4 join 127.0.0.1:{} 123' Enter",
                     host.port));
    host.answer("4");
    waitFor("Y to move");
    keys("3");
    host.expect("Y plays column 3.");
    host.answer("undo");
    waitFor("asks to take back");
    keys("y");
    waitFor("Moves: 0");
    keys("g y");
    host.expect("Y resigns. The winner is Ann!");
    waitFor("The winner is Ann!");
    keys("p");
    host.answer("yes", "(yes or no) ");
    EXPECT_THAT(waitFor("Y to move"), HasSubstr("Moves: 0"));
    keys("C-c");
    waitFor(fmt::format("To come back to this game: connect4 join 127.0.0.1:{} 123", host.port));
}

}  // namespace
}  // namespace connect4::test
