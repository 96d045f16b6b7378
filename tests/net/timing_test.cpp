// What the network does when nothing comes, with its waits cut short.

#include <gmock/gmock.h>

#include "io/waiting.hpp"
#include "net/meeting.hpp"
#include "support/archive_fixture.hpp"
#include "support/bare_socket.hpp"

namespace connect4::test {
namespace {

using namespace std::chrono_literals;
using News = play::FriendNews::Kind;

struct NetworkTiming : ArchiveFixture {
    app::Timing timing{
        .betweenPings = 20ms, .silence = 300ms, .atTheDoor = 300ms, .retrying = 100ms};
    play::Referee referee{GameStore(archive, std::nullopt, [] { return LocalTime(); }), {}};
    std::unique_ptr<remote::RemoteGame> game;

    int host() {
        Players players;
        players.second.seat = Seat::Remote;
        game = app::hostGame(referee, LiveGame(Game(), players), {"127.0.0.1", 0, "abc"}, timing);
        return game->invitations().front().port;
    }

    std::string await(News kind) const {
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

TEST_F(NetworkTiming, BothSidesAreToldWithinFifteenSeconds) {
    EXPECT_LT(app::Timing().silence, 15s);
    EXPECT_LT(app::Timing().betweenPings * 2, app::Timing().silence);
}

TEST_F(NetworkTiming, ASilentVisitorIsTurnedAway) {
    BareSocket visitor(host());
    EXPECT_THAT(visitor.expect("in time"), testing::HasSubstr("Refused."));
    EXPECT_FALSE(game->hasNews());
}

TEST_F(NetworkTiming, AHostNoticesASilentGuest) {
    BareSocket guest(host());
    guest.send("connect4/1 abc\n");
    guest.expect("ping\n");
    EXPECT_EQ(await(News::Lost), "there is no answer");
    EXPECT_TRUE(referee.state().inPlay);
}

TEST_F(NetworkTiming, AGuestNoticesASilentHostAndGivesUpInTheEnd) {
    std::optional<BareListener> listener(std::in_place);
    game = app::joinGame(referee, {"127.0.0.1", listener->port(), "abc"}, "Bo", timing);
    BareSocket caller = listener->accept();
    listener.reset();
    caller.expect("connect4/1 abc Bo\n");
    caller.send("welcome\ngame 7x6 4 second - - BY\tAnn\tBo\n");
    EXPECT_EQ(await(News::Lost), "there is no answer");
    EXPECT_THAT(await(News::Failed), testing::HasSubstr("Check that"));
    EXPECT_EQ(referee.game().moveString(), "4");
}

}  // namespace
}  // namespace connect4::test
