#include "app/explaining_fixture.hpp"
#include "support/step_checks.hpp"
#include "wording/move_words.hpp"

namespace connect4::test {
namespace {

TEST(Wrapping, APathIsBrokenAfterASlash) {
    EXPECT_EQ(app::wrapped("in /home/somebody/games/club.txt.\nNext", 18),
              "in /home/somebody/\ngames/club.txt.\nNext\n");
}

void expectNamedCellsAreMarked(const app::Step& shown) {
    const Game& game = shown.diagram.game;
    for (int index = 0; index < game.size().cells(); ++index) {
        const Cell cell{index / game.size().rows() + 1, index % game.size().rows() + 1};
        if (shown.text.find(app::cellInWords(cell)) != std::string::npos) {
            EXPECT_THAT(shown.diagram.cells(), testing::Contains(cell))
                << game.moveString() << ": " << shown.text;
        }
    }
}

TEST(Step, HintsAndExplanationsSpeakOnlyOfTheirOwnBoards) {
    std::mt19937 random(25);
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    for (int trial = 0; trial < 150; ++trial) {
        const Game game = randomPosition(Size(6, 5), 8 + trial % 10, random);
        expectNamedCellsAreMarked(app::illustrateThreats(game, {}));
        const app::Step hint =
            app::illustrateHint({engine.hint(game), HintStep::Kind::Reason}, game, {});
        expectStepIsTrue(hint);
        EXPECT_EQ(hint.diagram.game, game);
        for (ExplanationWalk walk(engine.explain(game)); !walk.isAtEnd(); walk.next()) {
            expectStepIsTrue(app::illustrateStep(walk, {}));
            expectNamedCellsAreMarked(app::illustrateStep(walk, {}));
            if (const int column = 1 + trial % 6; walk.step() < 3 && walk.canTry(column)) {
                expectStepIsTrue(app::illustrateStep(walk.trying(engine, column), {}));
            }
        }
    }
}

TEST(Step, AThreatOverOneOfTheOtherSidesDoesNotKeepThemOut) {
    EXPECT_EQ(app::illustrateEffect(Game::fromMoves("412336126341213"), {}).text,
              "That makes three in this line.");
}

TEST(Voice, ANameIsNeverReadAsAField) {
    app::Voice voice{{}, Side::Second};
    voice.players.first.name = "{other}";
    EXPECT_EQ(voice.say(Side::First, "{Actor} take{s} {others} cell {0}.", 4),
              "{other} takes your cell 4.");
}

}  // namespace
}  // namespace connect4::test
