// A room's server and a terminal's link to it, on loopback.

#include "web/room_server.hpp"

#include <gmock/gmock.h>

#include <array>

#include "io/bell.hpp"
#include "net/http_link.hpp"
#include "support/http_client.hpp"

namespace connect4::test {
namespace {

struct RoomsServer : testing::Test {
    Invitation place{"127.0.0.1", 0, ""};
    std::optional<app::web::RoomServer> server;
    RoomVisitor ann{0, "", std::string(32, 'a')};
    RoomVisitor bo{0, "", std::string(32, 'b')};

    void start(std::optional<std::string> trustedProxy = std::nullopt) {
        const auto nothing = [](const room::Room& /*room*/) {};
        const app::web::Listener listener = app::web::listenAt(place);
        place = listener.invitations.front();
        server.emplace(
            listener,
            app::web::RoomServer::Options{
                app::web::Files("club"), {true, nothing, nothing}, std::move(trustedProxy)},
            std::vector<room::Room>());
        ann.port = bo.port = place.port;
        place.code = bo.code = ann.code = ann.ask({{"do", "open"}}).json().at("code");
    }

    /// How many more rooms Ann may make, if each request claims to be from that chain of addresses.
    int roomsFor(const std::function<std::string(int)>& chain) const {
        int count = 0;
        while (count < 150 &&
               RoomVisitor{ann.port, "", fmt::format("{:032}", count)}
                       .ask({{"do", "open"}}, "X-Forwarded-For: " + chain(count) + "\r\n")
                       .status == 200) {
            ++count;
        }
        return count;
    }
};

TEST_F(RoomsServer, AWaitEndsWithAChangeAndAClosedConnectionEmptiesItsSeat) {
    start();
    bo.ask({{"do", "sit"}, {"text", "Bo"}});
    std::optional<BareSocket> bosWait = bo.send({{"do", "look"}, {"seen", bo.look().at("seen")}});
    ann.tell("move", 4);
    const nlohmann::json state = replyOn(*bosWait).json();
    EXPECT_EQ(state.at("board").at("moves"), "4");
    bosWait = bo.send({{"do", "look"}, {"seen", state.at("seen")}});
    // The server has taken the wait in, as it has answered a later request.
    ann.look();
    bosWait.reset();
    ann.await(R"("second":"away")");
}

TEST_F(RoomsServer, ReviewsOnlyFinishedGamesAndForEachPlayer) {
    start();
    bo.ask({{"do", "sit"}, {"text", "Bo"}});
    for (const char column : std::string("121212")) {
        (column == '1' ? ann : bo).tell("move", column - '0');
    }
    EXPECT_EQ(ann.tell("review", 0).status, 409);
    ann.tell("move", 1);
    EXPECT_EQ(ann.tell("review", 0).json().at("learner"), "first");
    EXPECT_EQ(bo.tell("review", 0).json().at("learner"), "second");
}

TEST_F(RoomsServer, BelievesNobodyAboutTheirAddress) {
    start();
    EXPECT_EQ(roomsFor([](int count) { return fmt::format("192.0.2.{}", count); }), 99);
}

TEST_F(RoomsServer, BelievesOnlyTheLastAddressThatATrustedProxyGives) {
    start(app::web::numericAddress("127.0.0.1"));
    EXPECT_EQ(roomsFor([](int count) { return fmt::format("192.0.2.{}", count); }), 150);
    EXPECT_EQ(roomsFor([](int count) { return fmt::format("192.0.2.{}, 198.51.100.7", count); }),
              100);
    EXPECT_EQ(roomsFor([](int count) { return fmt::format("2001:db8::{}", count); }), 100);
}

TEST_F(RoomsServer, RefusesWhatIsNoRequest) {
    start();
    EXPECT_EQ(ann.ask({{"do", "say"}, {"text", std::string(5000, 'x')}}).status, 413);
    EXPECT_EQ(ann.ask({{"do", "dance"}}).status, 400);
    EXPECT_EQ(bo.ask({{"do", "sit"}, {"text", "B\x1b[2Jo"}}).status, 400);
    const HttpClient stranger{place.port};
    EXPECT_EQ(
        stranger.ask("POST /api/room", "Host: localhost\r\nContent-Type: text/plain\r\n", "{}")
            .status,
        415);
    for (const char* route :
         {"POST /api/call", "GET /api/export?file=games", "GET /../games.txt"}) {
        EXPECT_EQ(stranger.ask(route, stranger.own()).status, 404) << route;
    }
}

TEST_F(RoomsServer, ALinkTellsOfALostRoomAndInTheEndGivesUp) {
    using enum room::Arrival::Kind;
    start();
    app::Bell bell;
    const std::unique_ptr<room::Link> link =
        app::httpLink(place, bo.token, [&] { bell.ring(); },
                      {std::chrono::milliseconds(1), std::chrono::seconds(2)});
    const auto awaitArrival = [&](room::Arrival::Kind kind) {
        for (int tries = 0; tries < 100; ++tries) {
            std::array watched{bell.watch()};
            link->hasArrival()
                ? void()
                : app::pollUntil(watched, app::web::Clock::now() + std::chrono::seconds(1));
            bell.silence();
            if (link->hasArrival() && link->receive().kind == kind) {
                return true;
            }
        }
        return false;
    };
    link->send({room::Action::Sit, "Bo"});
    ASSERT_TRUE(awaitArrival(News));
    ann.await("Bo");
    server.reset();
    EXPECT_TRUE(awaitArrival(Lost) && awaitArrival(LongLost) && awaitArrival(Failed));
}

}  // namespace
}  // namespace connect4::test
