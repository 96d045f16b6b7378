// What the network does when nothing comes. Each test cuts short only the wait that it is about, so
// that a slow machine makes it late and never wrong.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "controller/controller.hpp"
#include "io/waiting.hpp"
#include "net/tcp_network.hpp"
#include "support/archive_fixture.hpp"
#include "support/bare_socket.hpp"
#include "support/http_client.hpp"

namespace connect4::test {
namespace {

using namespace std::chrono_literals;
using News = play::FriendNews::Kind;

struct NetworkTiming : ArchiveFixture {
    app::Timing timing{.betweenPings = 1h, .silence = 1h, .atTheDoor = 1h, .retrying = 1h};
    std::optional<play::Controller> game;

    void open(const play::Command& opening) {
        game.emplace(
            play::Referee(GameStore(archive, std::nullopt, [] { return LocalTime(); }), {}),
            app::tcpNetwork({"127.0.0.1", 0, "abc"}, timing));
        game->apply(opening);
    }

    int host() {
        Players players;
        players.second.seat = Seat::Remote;
        open(play::Host{LiveGame(Game(), players)});
        return game->remote()->invitations().front().port;
    }

    std::string await(News kind) {
        while (true) {
            if (!game->hasNews()) {
                app::waitForEvent(app::Watch::NoInput);
            }
            for (const play::Event& event : game->catchUp()) {
                if (const auto* const news = std::get_if<play::FriendNews>(&event);
                    news != nullptr && news->kind == kind) {
                    return news->text;
                }
            }
        }
    }
};

TEST_F(NetworkTiming, PingsGoBothWaysAndAreNoNews) {
    timing.betweenPings = 10ms;
    BareSocket guest(host());
    guest.send("connect4/1 abc\nping\nping\nsay hello\n");
    EXPECT_EQ(await(News::Said), "hello");
    guest.expect("game ");
    EXPECT_THAT(guest.expect("ping\nping\n"), testing::Not(testing::HasSubstr("cannot")));
}

TEST_F(NetworkTiming, ASilentVisitorIsTurnedAway) {
    timing.atTheDoor = 10ms;
    BareSocket visitor(host());
    EXPECT_THAT(visitor.expect("in time"), testing::HasSubstr("Refused."));
    EXPECT_FALSE(game->hasNews());
}

TEST_F(NetworkTiming, AHostNoticesASilentGuest) {
    timing.silence = 10ms;
    const BareSocket guest(host());
    guest.send("connect4/1 abc\n");
    EXPECT_EQ(await(News::Lost), "there is no answer");
    EXPECT_TRUE(game->referee().state().inPlay);
}

TEST_F(NetworkTiming, AGameCanBeClaimedAfterALongAbsence) {
    timing.untilClaim = 10ms;
    std::optional<BareSocket> guest(host());
    guest->send("connect4/1 abc\n");
    await(News::Connected);
    EXPECT_FALSE(game->allows(play::Claim{}));
    guest.reset();
    await(News::MayClaim);
    EXPECT_TRUE(game->allows(play::Claim{}));
}

TEST_F(NetworkTiming, AHostNoticesAClosedBrowser) {
    timing.betweenPings = 20ms;
    timing.silence = 2s;
    const int port = host();
    HttpClient browser{port};
    browser.key = browser.ask("POST /api/enter", browser.own(), "abc").body;
    browser.call({{"call", "join"}, {"name", "Bo"}});
    await(News::Connected);
    EXPECT_EQ(game->referee().players().second.name, "Bo");
    await(News::Lost);
    EXPECT_TRUE(game->referee().state().inPlay);

    // What the browser sends as it returns waits until its program has called the host again.
    BareSocket chat = browser.begin(
        commandFor({{"id", "friend"}, {"version", ""}}, "say", {{"text", "I am back"}}));
    EXPECT_EQ(await(News::Said), "I am back");
    EXPECT_EQ(replyOn(chat).status, 200);
}

TEST_F(NetworkTiming, AGuestNoticesASilentHostAndGivesUpInTheEnd) {
    timing.silence = timing.retrying = 10ms;
    std::optional<BareListener> listener(std::in_place);
    open(play::Join{{"127.0.0.1", listener->port(), "abc"}, "Bo"});
    BareSocket caller = listener->accept();
    listener.reset();
    caller.expect("connect4/1 abc Bo\n");
    caller.send("welcome\ngame 7x6 4 second - - BY\tAnn\tBo\n");
    EXPECT_EQ(await(News::Lost), "there is no answer");
    EXPECT_THAT(await(News::Failed), testing::HasSubstr("Check that"));
    EXPECT_EQ(game->referee().game().moveString(), "4");
}

}  // namespace
}  // namespace connect4::test
