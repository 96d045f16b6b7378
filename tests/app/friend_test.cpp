// Games between real processes, on loopback only.

#include <gmock/gmock.h>

#include <list>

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
        expect("nc " + address + ' ');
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
    guest.expect("Accuracy: you");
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

TEST_F(Friends, AGuestWithABareSocketGetsTheClassicDialogueAndNoFiles) {
    Host host(ann, Running::Link::Pipe);
    host.send(typed("4|4|4|4"));
    BareSocket guest(host.port);
    guest.expect("code? ");
    guest.send("1 2 3\r\n");
    guest.expect("name? ");
    guest.send("B\x1b[2Jo\n");
    guest.expect("control");
    guest.send("Bo\n");
    for (const char* line : {"save", "load", "3", "3", "3"}) {
        guest.expect("Bo (Y), which column do you want to try? (1-7) ");
        guest.send(typed(line));
    }
    EXPECT_THAT(guest.expect("The winner is Ann!"), HasSubstr(". . Y B . . .\n"));
    EXPECT_EQ(host.wait(), 0);
    EXPECT_TRUE(std::filesystem::is_empty(ann.home.path()));
}

TEST_F(Friends, ACutConnectionLosesNothing) {
    Host host(ann);
    const BareListener middle;
    std::jthread wire = relay(middle, host.port);
    Running guest(bo, joining(middle.port()));
    host.answer("4");
    guest.expect("(1-7) ");
    wire = {};
    host.expect("The connection to Bo is lost");
    guest.expect("The connection to Ann is lost");
    guest.answer("3");
    wire = relay(middle, host.port);
    host.expect("Bo plays column 3.");
    host.answer("resign");
    guest.expect("The winner is Bo!");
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

TEST_F(Friends, AGuestWithABareSocketIsToldGoodbye) {
    Host host(ann);
    BareSocket guest(host.port);
    guest.send("123\nBo\n");
    guest.expect("Waiting for Ann.");
    guest.send("quit\n");
    guest.expect("Goodbye!");
    host.expect("Bo has left.");
}

TEST_F(Friends, StrangersAreRefusedAndTheGameGoesOn) {
    Host host(ann);
    Running guest(bo, joining(host.port));
    host.answer("4");
    guest.expect("(1-7) ");
    std::list<BareSocket> silent;
    for (int count = 0; count < 20; ++count) {
        silent.emplace_back(host.port);
    }
    silent.front().expect("Too many are waiting");
    for (const auto& [said, refusal] : std::vector<std::pair<std::string, std::string>>{
             {"GET /view HTTP/1.1\r\nHost: localhost\r\n\r\n", "403"},
             {"connect4/2 123 Eve\n", "refused the host speaks version 1"},
             {"connect4/1 123 E\x1b[2Jve\n", "control"},
             {"connect4/1 124 Eve\n", "refused that is not the code"},
             {std::string(100'000, 'x'), "limit of 4 KB"},
             {std::string(1000, '\n'), "over 200 lines"}}) {
        BareSocket stranger(host.port);
        stranger.send(said);
        stranger.expect(refusal);
    }
    const Finished wrong = run(bo, joining(host.port, "321"));
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.err, HasSubstr("check the invitation"));
    guest.send("3\n");
    EXPECT_THAT(host.expect("Bo plays column 3."),
                AllOf(Not(HasSubstr("lost")), Not(HasSubstr("Eve"))));
}

std::string answerTo(int port, std::string_view route, std::string_view body = "") {
    BareSocket browser(port);
    browser.send(
        fmt::format("{} HTTP/1.1\r\nHost: any.example\r\nContent-Type: "
                    "application/json\r\nContent-Length: {}\r\n\r\n{}",
                    route, body.size(), body));
    return browser.expect("\r\n\r\n");
}

TEST_F(Friends, ABrowserGetsThePageAndNothingElseWithoutTheCode) {
    Host host(ann);
    host.expect(fmt::format("http://127.0.0.1:{}/#123", host.port));
    EXPECT_THAT(
        answerTo(host.port, "GET /"),
        AllOf(HasSubstr("200 OK"), HasSubstr("default-src 'none'"), Not(HasSubstr("Cookie"))));
    for (const char* route : {"POST /api/call", "POST /api/cancel", "GET /ann.txt"}) {
        EXPECT_THAT(answerTo(host.port, route), HasSubstr("403")) << route;
    }
    EXPECT_THAT(answerTo(host.port, "POST /api/enter", "1 2-3"), HasSubstr("200 OK"));
    // Two guesses that come together: the second is not even looked at, though it is right.
    BareSocket guesser(host.port);
    for (int penalty = 0; penalty < 2; ++penalty) {
        guesser.send(replaceAll(
            "POST /api/enter HTTP/1.1|Content-Type: application/json|Content-Length: 3||124", "|",
            "\r\n"));
    }
    EXPECT_THAT(guesser.expect("in a moment"), AllOf(HasSubstr("403"), HasSubstr("429")));
}

TEST_F(Friends, ABrowserPlaysAndSeesTheEndButGetsNothingOfTheHosts) {
    Host host(ann, Running::Link::Pipe);
    HttpClient browser{host.port};
    browser.key = browser.ask("POST /api/enter", browser.own(), "123").body;
    for (const char* route :
         {"POST /api/import", "GET /api/export?file=games", "GET /api/qr.svg?of=a"}) {
        EXPECT_EQ(browser.ask(route, browser.own()).status, 403) << route;
    }
    for (const char* call : {"games", "start", "progress", "remove"}) {
        EXPECT_EQ(browser.call({{"call", call}}).at("error"), "There is no such call.");
    }
    EXPECT_EQ(browser.call({{"call", "game"}, {"id", "friend"}}).at("isMissing"), true);

    browser.call({{"call", "join"}, {"name", "Bo"}});
    host.send(typed("4|4|4|4"));
    for (const char* moves : {"4", "434"}) {
        browser.call(dropIn(browser.awaitNews(fmt::format(R"("moves":"{}")", moves)), 3));
    }
    // The host's program ends as soon as it has won, and then takes no new connection. A browser
    // keeps the one that it has, and may be between two requests.
    nlohmann::json last = browser.awaitNews(R"("moves":"43434")");
    BareSocket line = browser.begin(dropIn(last, 3));
    last = replyOn(line).json();
    host.expect("The winner is Ann!");
    while (last.at("ending") != "four") {
        line.send(httpRequest("POST /api/call", browser.own(), HttpClient::newsAfter(last).dump()));
        last = replyOn(line).json();
    }
    EXPECT_THAT(last.at("friend").at("file").get<std::string>(), HasSubstr("Bo"));
    EXPECT_EQ(host.wait(), 0);
}

TEST_F(Friends, ABrowserThatConnectsEarlyIsSentRoundAgain) {
    const Host host(ann);
    BareSocket browser(host.port);
    EXPECT_THAT(browser.expect("code? "), testing::StartsWith("HTTP/1.1 307 \r"));
    browser.send("GET //evil.example/export?file=games HTTP/1.1\r\n\r\n");
    EXPECT_THAT(browser.expect("\r\n\r\n"), HasSubstr("\r\nLocation: ./export?file=games\r\n"));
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

TEST_F(Friends, AGuestWhoMisbehavesCannotDisturbTheGame) {
    Host host(ann);
    BareSocket guest(host.port);
    guest.send("connect4/1 123 Bo\nmove 4\nsay \x1b]0;title\a\n");
    guest.expect("cannot not-your-turn\ncannot bad-chat\n");
    guest.send(replaceAll(std::string(300, '.'), ".", "ping\n"));
    guest.expect("refused there were over 200 lines");
    host.expect("is lost");
    host.answer("4|share", "");
    host.expect("connect4 --moves 4 --first Ann --second Bo");
    EXPECT_THAT(host.output(), Not(HasSubstr("title")));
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
