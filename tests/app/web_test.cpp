// The page's server, on loopback: what it serves, and whom it refuses.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>

#include "io/qr_code.hpp"
#include "support/bare_socket.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/tmux_fixture.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Web : testing::Test {
    Account account;
    std::optional<Running> server;
    int port = 0;
    std::string key;

    Web() { start({"--no-open"}); }

    void start(Words options) {
        options.insert(options.begin(), {"web", "--file", "games.txt"});
        server.emplace(account, options, Running::Link::Pipe);
        server->expect("http://127.0.0.1:");
        port = std::stoi(server->expect("/?key="));
        key = trim(server->expect("\n"));
    }

    std::string cookie() const { return fmt::format("Cookie: connect4-{}={}\r\n", port, key); }
    std::string own() const { return fmt::format("Host: 127.0.0.1:{}\r\n{}", port, cookie()); }

    BareSocket ask(std::string_view route, std::string_view headers,
                   std::string_view body = "") const {
        BareSocket socket(port);
        socket.send(fmt::format(
            "{} HTTP/1.1\r\n{}{}\r\n{}", route, headers,
            body.empty() ? "" : fmt::format("Content-Length: {}\r\n", body.size()), body));
        return socket;
    }

    int statusOf(std::string_view route, std::string_view headers,
                 std::string_view body = "") const {
        return std::stoi(ask(route, headers, body).expect("\r\n").substr(9));
    }

    int post(std::string_view message, const std::string& headers = "") const {
        return statusOf("POST /message", own() + "Content-Type: application/json\r\n" + headers,
                        message);
    }

    /// Follows the views until one has these words.
    nlohmann::json viewWith(std::string_view words) const {
        for (int version = 0;;) {
            BareSocket socket = ask(fmt::format("GET /view?after={}", version), own());
            socket.expect("\r\n\r\n");
            const std::string body = socket.expect("\"}}");
            version = nlohmann::json::parse(body).at("version");
            if (body.find(words) != std::string::npos) {
                return nlohmann::json::parse(body).at("view");
            }
        }
    }

    void drop(int screen, int column) const {
        EXPECT_EQ(post(fmt::format(R"({{"screen":{},"actions":[{{"act":"drop","number":{}}}]}})",
                                   screen, column)),
                  204);
    }
};

TEST_F(Web, TheKeyOpensThePageAndSetsACookie) {
    EXPECT_THAT(ask("GET /?key=" + key, "Host: localhost\r\n").expect("</html>"),
                AllOf(HasSubstr("200 OK"), HasSubstr(key + "; Path=/; HttpOnly; SameSite=Strict"),
                      HasSubstr("default-src 'none'; script-src 'self';")));
    for (const char* route : {"GET /owner.js", "GET /page.css", "GET /view"}) {
        EXPECT_EQ(statusOf(route, own()), 200) << route;
    }
    for (const char* route : {"GET /games.txt", "GET /../games.txt", "PUT /", "GET /message"}) {
        EXPECT_EQ(statusOf(route, own()), 404) << route;
    }
}

TEST_F(Web, NobodyGetsInWithoutTheKeyNorThroughAnotherSite) {
    const std::string host = "Host: 127.0.0.1\r\n";
    for (const std::string& route :
         Words{"GET /", "GET /owner.js", "GET /view", "POST /message", "GET /nothing",
               "GET /?key=", "GET /?key=" + key.substr(1), "GET /?key=" + key + '0'}) {
        EXPECT_EQ(statusOf(route, host), 403) << route;
    }
    for (const char* other :
         {"evil.example", "127.0.0.1.evil.example", "localhost.evil.example:80", "localhost:x"}) {
        EXPECT_EQ(statusOf("GET /?key=" + key, fmt::format("Host: {}\r\n", other)), 403) << other;
    }
    const std::string play = R"({"open":"play"})";
    for (const char* header : {"Origin: http://evil.example\r\n", "Origin: null\r\n",
                               "Origin: http://127.0.0.1:1\r\n", "Sec-Fetch-Site: same-site\r\n"}) {
        EXPECT_EQ(post(play, header), 403) << header;
    }
    EXPECT_EQ(statusOf("POST /message", own() + "Content-Type: text/plain\r\n", play), 415);
    EXPECT_EQ(viewWith("title").at("link"), "menu");
}

TEST_F(Web, PastALimitItRefusesAtOnceAndSilentConnectionsDisturbNobody) {
    std::vector<BareSocket> silent;
    for (int count = 0; count < 100; ++count) {
        silent.emplace_back(port).send(count % 2 == 0 ? "" : "GET / HT");
    }
    EXPECT_EQ(statusOf("POST /message",
                       own() + "Content-Type: application/json\r\nContent-Length: 999999\r\n"),
              413);
    for (const char* message : {"x", "[]", R"({"open":1})",
                                R"({"screen":1,"actions":[{"act":"run"}]})", "[[[[[[1]]]]]]"}) {
        EXPECT_EQ(post(message), 400) << message;
    }
    // The oldest of too many watchers is answered.
    std::vector<BareSocket> watchers;
    for (int count = 0; count < 40; ++count) {
        watchers.push_back(ask("GET /view?after=1", own()));
        ASSERT_EQ(statusOf("GET /icon.svg", own()), 200);
    }
    EXPECT_THAT(watchers.front().expect("\r\n"), HasSubstr("200"));
    BareSocket flood(port);
    const std::string request = "POST /message HTTP/1.1\r\n" + own() +
                                "Content-Type: application/json\r\nContent-Length: 1\r\n\r\nx";
    flood.send(replaceAll(std::string(250, '*'), "*", request));
    EXPECT_THAT(flood.expect("a second"), HasSubstr("429"));
}

TEST_F(Web, AStaleActionIsDroppedAndAStoppedServerKeepsTheGame) {
    EXPECT_EQ(post(R"({"open":"play"})"), 204);
    const int screen = viewWith("B to move").at("screen");
    drop(screen - 1, 1);
    drop(screen, 4);
    EXPECT_EQ(viewWith("Y to move").at("board").at("link"), "pos=4");
    server->signal(SIGINT);
    EXPECT_EQ(server->wait(), -SIGINT);
    EXPECT_THAT(run(account, {"resume"}, typed("quit")).out, HasSubstr(". . . B . . ."));
}

TEST_F(Web, AMessageThatIsSentAgainIsTakenOnce) {
    EXPECT_EQ(post(R"({"open":"play"})"), 204);
    const int screen = viewWith("B to move").at("screen");
    for (const auto& [id, column] : {std::pair{'a', 4}, {'a', 4}, {'b', 5}}) {
        EXPECT_EQ(
            statusOf(fmt::format("POST /message?id={}", id),
                     own() + "Content-Type: application/json\r\n",
                     fmt::format(R"({{"screen":{},"actions":[{{"act":"drop","number":{}}}]}})",
                                 screen, column)),
            204);
    }
    EXPECT_EQ(viewWith("Column 5, from").at("board").at("link"), "pos=45");
}

TEST_F(Web, NoLinkHostsAGameOrChangesASetting) {
    for (const char* link : {"play-a-friend", "start-here", "settings/animation"}) {
        EXPECT_EQ(post(R"({"open":"menu"})"), 204);
        viewWith("Two players");
        EXPECT_EQ(post(fmt::format(R"({{"open":"{}"}})", link)), 204);
        EXPECT_EQ(viewWith("leads to nothing").at("title"), "That link can't be opened");
    }
}

TEST_F(Web, ItOpensTheBrowserUnlessToldNotTo) {
    writeFile(account.home / "opened", "");
    writeFile(account.home / "xdg-open", "#!/bin/sh\necho \"$1\" >>opened\n");
    std::filesystem::permissions(account.home / "xdg-open", std::filesystem::perms::owner_all);
    account.environment["PATH"] = (account.home / ".").native();
    start({"--no-open"});
    start({});
    TmuxFixture::waitUntil([&] { return readFile(account.home / "opened"); }, key);
    EXPECT_EQ(countOf(readFile(account.home / "opened"), "http"), 1);
}

TEST(QrCode, HasItsCornerMarksWithinAMargin) {
    const std::string code = app::qrCodeForTerminal("http://192.0.2.1:8000/?key=0123456789abcdef");
    EXPECT_EQ(countOf(std::string(splitLines(code).at(1)), "█▀▀▀▀▀█"), 2);
    EXPECT_THAT(std::string(splitLines(code).at(1)), HasSubstr("m  █"));
}

}  // namespace
}  // namespace connect4::test
