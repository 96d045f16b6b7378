#include "app/explaining_fixture.hpp"

namespace connect4::test {
namespace {

TEST(Wrapping, APathIsBrokenAfterASlash) {
    EXPECT_EQ(app::wrapped("in /home/somebody/games/club.txt.\nNext", 18),
              "in /home/somebody/\ngames/club.txt.\nNext\n");
}

/// Each cell and four that the words name is marked.
void expectWordsMatchBoard(const app::Step& shown) {
    const Game& game = shown.diagram.game;
    EXPECT_FALSE(shown.text.empty());
    for (int index = 0; index < game.size().cells(); ++index) {
        const Cell cell{index / game.size().rows() + 1, index % game.size().rows() + 1};
        if (shown.text.find(app::cellInWords(cell)) != std::string::npos) {
            EXPECT_THAT(shown.diagram.cells(), testing::Contains(cell))
                << game.moveString() << ": " << shown.text;
        }
    }
    EXPECT_TRUE(shown.text.find("marked four") == std::string::npos ||
                !shown.diagram.highlighted.empty())
        << shown.text;
}

void expectOneIdea(const app::Step& shown) {
    expectWordsMatchBoard(shown);
    std::set<app::Mark::Kind> kinds;
    for (const app::Mark& mark : shown.diagram.marks) {
        kinds.insert(mark.kind);
    }
    EXPECT_LE(kinds.size() + (shown.diagram.highlighted.empty() ? 0 : 1), 2U)
        << shown.diagram.game.moveString() << ": " << shown.text;
}

TEST(Step, EveryCellThatIsNamedIsMarkedAndThereAreTwoKindsOfMarkAtMost) {
    std::mt19937 random(25);
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    for (int trial = 0; trial < 60; ++trial) {
        const Game game = randomPosition(Size(6, 5), 8 + trial % 10, random);
        expectWordsMatchBoard(app::illustrateThreats(game, {}));
        expectOneIdea(app::illustrateHint({engine.hint(game), HintStep::Kind::Reason}, game, {}));
        for (ExplanationWalk walk(engine.explain(game)); !walk.isAtEnd(); walk.next()) {
            expectOneIdea(app::illustrateStep(walk, {}));
            if (const int column = 1 + trial % 6; walk.canTry(column)) {
                expectOneIdea(app::illustrateStep(walk.trying(engine, column), {}));
            }
        }
    }
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Opponent player(seed);
        Game game(Size(5, 5));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 2));
        }
        SavedGame saved;
        saved.game = game;
        Review review = reviewGame(engine, saved);
        addProofs(review, engine);
        const ReviewPages pages = pagesOf(saved, review);
        for (const Page& page : pages.pages) {
            expectOneIdea(app::wordsOf(pages, page, {}).shown);
        }
    }
}

TEST(Step, AThreatOverOneOfTheOtherSidesDoesNotKeepThemOut) {
    const Game game = Game::fromMoves("41233612634121");
    app::Diagram diagram{game};
    EXPECT_EQ(app::describeMove(game, 3, {}, diagram), "makes a threat at column 4, row 5");
}

}  // namespace
}  // namespace connect4::test
