#include "review/review_walk.hpp"

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

TEST(ReviewWalk, OpensAtTheMomentAndGoesRoundThePages) {
    Engine engine;
    const SavedGame saved = savedGame("Bo", "Ann", "17171767");
    ReviewWalk walk(pagesOf(saved, reviewGame(engine, saved)));
    EXPECT_EQ(walk.page()->kind, Page::Kind::Summary);
    EXPECT_EQ(walk.position(), saved.game.upTo(6));
    EXPECT_FALSE(walk.tryColumn(8));
    EXPECT_TRUE(walk.tryColumn(2));
    EXPECT_EQ(walk.lastTry(), 2);

    walk.turnPage(1);
    EXPECT_EQ(walk.page()->kind, Page::Kind::Ending);
    EXPECT_FALSE(walk.lastTry());
    for (std::size_t page = 1; page < walk.pages().pages.size(); ++page) {
        walk.turnPage(1);
    }
    EXPECT_EQ(walk.page()->kind, Page::Kind::Summary);
    walk.goTo(8);
    EXPECT_EQ(walk.move(), nullptr);
    EXPECT_FALSE(walk.tryColumn(1));
}

}  // namespace
}  // namespace connect4::test
