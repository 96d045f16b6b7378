#include "review/explanation_walk.hpp"

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

TEST(ExplanationWalk, KeepsToItsPlanAgainstAnyDefenceAndGoesBack) {
    Engine engine;
    const ExplanationWalk start(engine.explain(Game::fromMoves("3433444363344666676222")));
    ASSERT_FALSE(start.explanation().proof->pairs.empty());
    ExplanationWalk walk = start.trying(engine, 7).trying(engine, 5);
    EXPECT_EQ(walk.explanation().proof->line, std::vector{5});
    EXPECT_EQ(walk.position().moveString(), start.position().moveString() + "725");
    while (!walk.isAtEnd()) {
        walk.next();
    }
    EXPECT_EQ(walk.position().winner(), Side::Second);
    for (int steps = walk.step() + 2; steps > 0; --steps) {
        walk.back();
    }
    EXPECT_EQ(walk.position(), start.position());
    EXPECT_FALSE(walk.canTry(3));
}

TEST(ExplanationWalk, ATryReplacesTheDefenceThatIsShownAndKeepsTheNumbering) {
    Engine engine;
    ExplanationWalk walk(engine.explain(Game::fromMoves("4455")));
    walk.next();
    walk.next();
    const ExplanationWalk tried = walk.trying(engine, 7);
    EXPECT_EQ(tried.position().moveString(), "445537");
}

}  // namespace
}  // namespace connect4::test
