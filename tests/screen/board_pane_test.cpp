#include "screen/board_pane.hpp"

#include <thread>

#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST(BoardPane, ADiscLandsOnlyWhenTheFieldAdvances) {
    BoardPane field;
    field.drop(Game::fromMoves("444444"), true);
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    EXPECT_TRUE(field.isFalling());
    field.advance();
    EXPECT_FALSE(field.isFalling());
}

TEST(BoardPane, AWinIsCelebratedOnlyWithAnimation) {
    for (const bool animate : {true, false}) {
        BoardPane pane;
        pane.drop(Game::fromMoves("1717171"), animate);
        pane.celebrate();
        bool confetti = false;
        while (pane.isMoving() && !confetti) {
            pane.advance();
            Canvas canvas(80, 24, ascii);
            pane.drawConfetti(canvas);
            confetti = canvas.toString().find('*') != std::string::npos;
        }
        EXPECT_EQ(confetti, animate);
    }
}

}  // namespace
}  // namespace connect4::test
