// How the page's server shares its time among requests. Each test cuts short only the wait that it
// is about, so that a slow machine makes it late and never wrong.

#include "web/server.hpp"

#include <gmock/gmock.h>
#include <poll.h>

#include "support/http_client.hpp"
#include "support/memory_storage.hpp"

namespace connect4::test {
namespace {

using namespace std::chrono_literals;

struct PageServer : testing::Test, HttpClient {
    app::web::Limits limits{.headers = 1h, .request = 1h, .reply = 1h};
    const nlohmann::json endlessSearch{{"call", "analysis"},
                                       {"link", {{"moves", ""}, {"size", "9x8"}}}};
    const nlohmann::json shortSearch{{"call", "analysis"},
                                     {"link", {{"moves", "121212"}, {"size", "4x4"}}}};

    app::api::Service service{{.archive = Archive("/games.txt", {}, memoryStorage())},
                              play::Thinker(1, 3600, {}, {.threads = 1, .memoryMegabytes = 16}),
                              1};
    std::optional<app::web::Server> server;

    void start() {
        const app::web::Listener listener = app::web::listenAt({"127.0.0.1", 0, ""});
        port = listener.invitations.front().port;
        key = server.emplace(listener, service, nullptr, limits).key();
    }

    /// Returns once the server has taken the request in, as it has answered a later one.
    BareSocket lodge(const nlohmann::json& request, std::string_view ticket = "") const {
        BareSocket socket = begin(request, ticket);
        EXPECT_TRUE(call({{"call", "people"}}).contains("names"));
        return socket;
    }

    void cancel(std::string_view ticket) const {
        EXPECT_EQ(ask("POST /api/cancel", own(ticket)).status, 204);
    }

    static bool hasSpoken(const BareSocket& socket, std::chrono::milliseconds wait = 0ms) {
        pollfd watched{socket.number(), POLLIN, 0};
        return poll(&watched, 1, static_cast<int>(wait.count())) > 0;
    }
};

TEST_F(PageServer, SearchesTakeTurnsAndHoldUpNoQuickCall) {
    start();
    BareSocket running = lodge(endlessSearch, "running");
    BareSocket queued = lodge(endlessSearch, "queued");
    BareSocket last = lodge(shortSearch);
    EXPECT_FALSE(hasSpoken(last, 50ms));
    cancel("queued");
    EXPECT_EQ(replyOn(queued).status, 410);
    EXPECT_FALSE(hasSpoken(running));
    cancel("running");
    EXPECT_TRUE(replyOn(last).json().contains("verdicts"));

    // A cancellation may overtake its request.
    cancel("late");
    EXPECT_EQ(ask("POST /api/call", own("late"), endlessSearch.dump()).status, 410);
    // The server must be able to end with a search under way, and its request waiting.
    running = lodge(endlessSearch);
}

TEST_F(PageServer, ASearchThatNobodyAsksAboutIsStopped) {
    limits.reply = 100ms;
    start();
    EXPECT_EQ(ask("POST /api/call", own("abandoned"), endlessSearch.dump()).status, 202);
    EXPECT_TRUE(call(shortSearch, "wanted").contains("verdicts"));
}

TEST_F(PageServer, ARequestThatIsSentAgainIsCarriedOutOnce) {
    start();
    const nlohmann::json opening{{"call", "start"}, {"against", "person"}};
    const nlohmann::json game = call(opening, "a");
    EXPECT_EQ(call(opening, "a"), game);
    EXPECT_NE(call(opening, "b").at("id"), game.at("id"));
    const nlohmann::json moved = call(dropIn(game, 4), "c");
    EXPECT_EQ(call(dropIn(game, 4), "c"), moved);
    EXPECT_TRUE(call(dropIn(game, 4), "d").contains("remark"));
}

TEST_F(PageServer, ARequestThatNeverFallsSilentStillHasADeadline) {
    limits.headers = limits.request = 100ms;
    start();
    for (const std::string& opening :
         {std::string("GET /"),
          httpRequest("POST /api/call", own() + "Content-Length: 9999\r\n")}) {
        const BareSocket slow(port);
        slow.send(opening);
        for (int bytes = 0; !hasSpoken(slow, 10ms); ++bytes) {
            ASSERT_LT(bytes, 3000) << opening;
            slow.send("a");
        }
    }
}

TEST(Tickets, OnlySoManyRepliesAndBytesAreKept) {
    app::web::Tickets tickets;
    const auto isNew = [&](const std::string& ticket, std::size_t bytes = 1) {
        std::function<void(app::web::Reply)> deliver;
        tickets.replyTo(ticket, [] {}, [&](const auto& work) { deliver = work.deliver; });
        if (deliver) {
            deliver({200, std::string(bytes, 'x')});
        }
        return static_cast<bool>(deliver);
    };
    EXPECT_TRUE(isNew("small") && isNew("large", std::size_t{9} << 20) && isNew("next"));
    EXPECT_FALSE(isNew("small"));
    EXPECT_TRUE(isNew("large"));
    for (int count = 0; count <= 1000; ++count) {
        tickets.cancel(std::to_string(count));
    }
    EXPECT_TRUE(isNew("small"));
}

}  // namespace
}  // namespace connect4::test
