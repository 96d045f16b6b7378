// The page's server, on loopback: what it serves, and whom it refuses.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

#include "io/qr_code.hpp"
#include "players/invitation.hpp"
#include "storage/storage.hpp"
#include "support/files.hpp"
#include "support/http_client.hpp"
#include "support/program.hpp"
#include "support/tmux_fixture.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Web : testing::Test, HttpClient {
    Account account;
    std::optional<Running> server;

    Web() { start({"--no-open"}); }

    void start(Words options) {
        options.insert(options.begin(), {"web", "--file", "games.txt"});
        server.emplace(account, options, Running::Link::Pipe);
        server->expect("http://127.0.0.1:");
        port = std::stoi(server->expect("/?key="));
        key = trim(server->expect("\n"));
    }

    void stop() {
        server->signal(SIGINT);
        EXPECT_EQ(server->wait(), -SIGINT);
    }

    int statusOfCall(const std::string& headers) const {
        return ask("POST /api/call", headers, R"({"call":"people"})").status;
    }

    nlohmann::json play(std::string_view moves) const {
        nlohmann::json state =
            call({{"call", "start"}, {"against", "person"}, {"names", {"Ann", "Bo"}}});
        for (const char digit : moves) {
            state = call(dropIn(state, digit - '0'));
        }
        return state;
    }
};

TEST_F(Web, ThePagesFilesNeedNoKeyAndNothingIsCachedOrSet) {
    // This is how a browser follows the redirect from a file.
    const std::string stranger = "Host: localhost\r\nSec-Fetch-Site: cross-site\r\n";
    for (const std::string& route :
         Words{"GET /", "GET /?key=" + key, "GET /page.js", "GET /page.css"}) {
        const HttpReply reply = ask(route, stranger);
        EXPECT_THAT(reply.headers, AllOf(HasSubstr("200 OK"), Not(HasSubstr("Cookie")),
                                         HasSubstr("default-src 'none'; script-src 'self';")));
        EXPECT_EQ(countOf(reply.body, key), 0) << route;
    }
    EXPECT_GT(countOf(ask("GET /page.js", stranger).body, "@license React"), 0);
    for (const char* route : {"GET /api/export?file=games", "GET /api/qr.svg?of=a"}) {
        EXPECT_THAT(ask(route, own()).headers,
                    AllOf(HasSubstr("200 OK"), HasSubstr("Cache-Control: no-store")));
    }
    for (const char* route : {"GET /games.txt", "GET /../games.txt", "PUT /", "GET /api/call"}) {
        EXPECT_EQ(ask(route, own()).status, 404) << route;
    }
}

TEST_F(Web, NobodyGetsInWithoutTheKeyNorThroughAnotherSite) {
    const std::string cookie =
        fmt::format("Host: 127.0.0.1\r\nCookie: connect4-{}={}\r\n", port, key);
    for (const std::string& route :
         Words{"POST /api/call", "POST /api/import", "POST /api/cancel", "POST /api/enter",
               "GET /api/qr.svg?of=a", "GET /api/nothing", "GET /%61pi/export?file=games",
               "GET /api/export?file=games&key=" + key}) {
        EXPECT_EQ(ask(route, cookie).status, 403) << route;
    }
    for (const std::string& wrong : Words{"", key.substr(1), key + '0'}) {
        EXPECT_EQ(statusOfCall(HttpClient{port, wrong}.own()), 403) << wrong;
    }
    for (const char* other :
         {"evil.example", "127.0.0.1.evil.example", "localhost.evil.example:80", "localhost:x"}) {
        const std::string headers = replaceAll(own(), fmt::format("127.0.0.1:{}", port), other);
        EXPECT_EQ(ask("GET /", headers).status, 403) << other;
        EXPECT_EQ(statusOfCall(headers), 403) << other;
    }
    for (const char* header : {"Origin: http://evil.example\r\n", "Origin: null\r\n",
                               "Origin: http://127.0.0.1:1\r\n", "Sec-Fetch-Site: same-site\r\n"}) {
        EXPECT_EQ(statusOfCall(own() + header), 403) << header;
    }
    EXPECT_EQ(statusOfCall(own("", "x-www-form-urlencoded")), 415);
    EXPECT_EQ(statusOfCall(own() + fmt::format("Origin: http://127.0.0.1:{}\r\n", port)), 200);
}

TEST_F(Web, AnotherProgramsCookiesBreakNoRequest) {
    for (const std::string& cookie : Words{R"(a={"b": [1, 2]}; c="open)", "; =;; x", "é=ü \\",
                                           "a=" + std::string(30'000, 'x')}) {
        EXPECT_EQ(statusOfCall(own() + "Cookie: " + cookie + "\r\n"), 200) << cookie.substr(0, 30);
    }
}

TEST_F(Web, PastALimitItRefusesAtOnce) {
    EXPECT_EQ(ask("POST /api/call", own() + "Content-Length: 131073\r\n").status, 413);
    EXPECT_EQ(
        ask("POST /api/import", own("", "octet-stream") + "Content-Length: 16777217\r\n").status,
        413);
    EXPECT_EQ(statusOfCall(own(std::string(65, 't'))), 400);
    for (const char* request :
         {"x", "[]", R"({"call":1})", R"({"call":"run"})", "[[[[[[[1]]]]]]]"}) {
        EXPECT_TRUE(ask("POST /api/call", own(), request).json().contains("error")) << request;
    }
    BareSocket flood(port);
    flood.send(replaceAll(std::string(250, '*'), "*", httpRequest("POST /api/call", own(), "x")));
    EXPECT_THAT(flood.expect("a second"), HasSubstr("429"));
}

TEST_F(Web, StrangersWhoHoldEveryConnectionDoNotKeepTheOwnerOut) {
    const std::string request = httpRequest("POST /api/call", own(), R"({"call":"people"})");
    BareSocket owner(port);
    owner.send(request);
    ASSERT_EQ(replyOn(owner).status, 200);
    std::vector<BareSocket> strangers;
    for (int count = 0; count < 600; ++count) {
        strangers.emplace_back(port).send("GET / HT");
        // This keeps the listener's queue short, which would otherwise cost a second to retry.
        ASSERT_TRUE(count % 16 != 0 || statusOfCall(own()) == 200);
    }
    EXPECT_EQ(statusOfCall(own()), 200);
    // Had the strangers been closed for their silence, this older connection would have been too.
    owner.send(request);
    EXPECT_EQ(replyOn(owner).status, 200);
}

TEST_F(Web, AnExportHasTheFilesBytesAndCanBeImported) {
    EXPECT_EQ(play("1212121").at("isSaved"), true);
    const std::string file = ask("GET /api/export?file=games", own()).body;
    EXPECT_EQ(file, readFile(account.home / "games.txt"));
    std::filesystem::remove(account.home / "games.txt");
    EXPECT_EQ(ask("POST /api/import", own("", "octet-stream"), file).json().at("added"), 1);
    EXPECT_EQ(ask("GET /api/export?file=../games.txt", own()).status, 409);
}

TEST_F(Web, ALockThatAnotherProgramHoldsIsReportedAndTheSaveIsMadeLater) {
    const nlohmann::json before = play("121212");
    auto lock = fileStorage()->lock(account.home / "games.txt");
    const nlohmann::json after = call(dropIn(before, 1), "last move");
    EXPECT_EQ(after.at("isSaved"), false);
    EXPECT_THAT(after.value("problem", ""), HasSubstr("another program is still using it"));
    lock.reset();
    EXPECT_EQ(call({{"call", "game"}, {"id", after.at("id")}}).at("isSaved"), true);
}

TEST_F(Web, AStoppedServerKeepsTheGameAndResumeListsNoMereBookmark) {
    play("4");
    play("1212121");
    play("");
    stop();
    EXPECT_THAT(run(account, {"resume"}, typed("quit")).out,
                AllOf(HasSubstr(". . . B . . ."), Not(HasSubstr("Which game"))));
}

TEST_F(Web, TheOwnerHasOneRoomAtATimeAndAWaitMayOutlastIt) {
    start({"--no-open", "--listen", "127.0.0.1"});
    RoomVisitor owner{port, "", std::string(32, 'a'), key};
    const nlohmann::json opened = owner.ask({{"do", "open"}, {"text", "Ann"}}).json();
    EXPECT_EQ(owner.ask({{"do", "open"}}).json(), opened);
    const RoomVisitor inviter = owner;
    owner.code = opened.at("code");
    const Invitation link = Invitation::parse(opened.at("links")[0]["address"].get<std::string>());
    RoomVisitor{link.port, link.code, std::string(32, 'b')}.ask({{"do", "sit"}, {"text", "Bo"}});
    EXPECT_EQ(owner.await("Bo").at("allows"), nlohmann::json({"drop", "resign"}));
    EXPECT_EQ(inviter.ask({{"do", "open"}}).status, 409);

    owner.tell("leave");
    const nlohmann::json left = owner.ask({{"do", "look"}, {"seen", 0}}).json();
    BareSocket waiting = owner.send({{"do", "look"}, {"seen", left.at("seen")}});
    // The server has taken the wait in, as it has answered a later request.
    EXPECT_EQ(statusOfCall(own()), 200);
    EXPECT_NE(inviter.ask({{"do", "open"}}).json().at("code"), owner.code);
    EXPECT_EQ(replyOn(waiting).status, 202);
}

TEST_F(Web, TheBrowserIsGivenAPrivateFileInPlaceOfTheKey) {
    namespace fs = std::filesystem;
    writeFile(account.home / "xdg-open", "#!/bin/sh\necho \"$@\" >>opened\n");
    fs::permissions(account.home / "xdg-open", fs::perms::owner_all);
    account.environment["PATH"] = (account.home / ".").native();
    account.environment["XDG_RUNTIME_DIR"] = (account.home / ".run").native();
    fs::create_directory(account.home / ".run");
    for (const bool hasSnaps : {fs::exists("/snap/bin"), true}) {
        writeFile(account.home / "opened", "");
        start({"--no-open"});
        start({});
        TmuxFixture::waitUntil([&] { return readFile(account.home / "opened"); }, ".html\n");
        const fs::path file(std::string(trim(readFile(account.home / "opened"))));
        EXPECT_EQ(countOf(file.native(), key), 0);
        EXPECT_EQ(file.parent_path().parent_path(),
                  hasSnaps ? account.home.path() : account.home / ".run");
        EXPECT_THAT(readFile(file),
                    HasSubstr(fmt::format("url=http://127.0.0.1:{}/?key={}", port, key)));
        EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
        EXPECT_EQ(fs::status(file.parent_path()).permissions(), fs::perms::owner_all);
        stop();
        EXPECT_FALSE(fs::exists(file.parent_path()));
        fs::create_directory(account.home / "snap");
    }
}

TEST(QrCode, HasItsCornerMarksWithinAMargin) {
    const std::string code = app::qrCodeForTerminal("http://192.0.2.1:8000/?key=0123456789abcdef");
    EXPECT_EQ(countOf(std::string(splitLines(code).at(1)), "█▀▀▀▀▀█"), 2);
    EXPECT_THAT(std::string(splitLines(code).at(1)), HasSubstr("m  █"));
}

}  // namespace
}  // namespace connect4::test
