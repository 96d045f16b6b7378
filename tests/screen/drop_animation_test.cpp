#include "screen/drop_animation.hpp"

#include <thread>

#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST(DropAnimation, ADiscLandsOnlyWhenTheGameIsFollowed) {
    const Game game = Game::fromMoves("444444");
    DropAnimation animation;
    animation.follow(game.upTo(5), true);
    animation.follow(game, true);
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    EXPECT_EQ(animation.motion(), Motion::Falling);
    animation.follow(game, true);
    EXPECT_EQ(animation.motion(), Motion::None);
}

TEST(DropAnimation, AWinIsCelebratedOnlyWithAnimation) {
    const Game game = Game::fromMoves("1717171");
    for (const bool animate : {true, false}) {
        DropAnimation animation;
        animation.follow(game.upTo(6), animate);
        bool confetti = false;
        do {
            animation.follow(game, animate);
            Canvas canvas(80, 24, ascii);
            animation.drawConfetti(canvas);
            confetti = textOf(canvas).find('*') != std::string::npos;
        } while (animation.motion() != Motion::None && !confetti);
        EXPECT_EQ(confetti, animate);
    }
}

}  // namespace
}  // namespace connect4::test
