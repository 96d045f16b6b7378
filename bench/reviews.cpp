// What short reviews are like, and how well the winning chance fits real results.
//
//     reviews          400 seeded games between levels 3 to 7
//     reviews FILE     the games whose moves start each line of FILE

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <stdexcept>

#include "engine/dice.hpp"
#include "opponent/opponent.hpp"
#include "review/story.hpp"
#include "text/unicode.hpp"
#include "timings.hpp"
#include "wording/review_words.hpp"

namespace {

using namespace connect4;

std::vector<SavedGame> seededGames() {
    std::vector<SavedGame> games(400);
    for (std::uint64_t seed = 0; SavedGame & saved : games) {
        Dice dice(seed);
        Opponent player(seed++);
        const int first = 3 + dice.below(5);
        const int second = 3 + dice.below(5);
        saved.players.seatComputer(Side::First, first);
        saved.players.seatComputer(Side::Second, second);
        for (Game& game = saved.game; !game.isOver();) {
            game.play(player.chooseMove(game, game.turn() == Side::First ? first : second));
        }
    }
    return games;
}

std::vector<SavedGame> gamesIn(const std::string& path) {
    std::ifstream file(path);
    std::vector<SavedGame> games;
    for (std::string line; std::getline(file, line);) {
        games.emplace_back().game = Game::fromMoves(line.substr(0, line.find(' ')));
    }
    if (games.empty()) {
        throw std::runtime_error("there is no game in " + path);
    }
    return games;
}

struct Share {
    int yes = 0;
    int all = 0;

    void add(bool isSo) {
        yes += isSo ? 1 : 0;
        ++all;
    }

    void print(std::string_view what) const {
        fmt::print("{}: {} of {}, {:.1f}%\n", what, yes, all, 100.0 * yes / std::max(all, 1));
    }
};

/// Mean squared errors in predicting the first player's score, after each move.
struct Fit {
    double ofChance = 0;
    double ofOutcome = 0;
    int count = 0;

    void add(const Review& review, const Game& game) {
        const auto scoreIf = [](std::optional<Side> winner) {
            return winner ? static_cast<double>(*winner == Side::First) : 0.5;
        };
        const double score = scoreIf(game.winner());
        for (const ReviewedMove& move : review.moves) {
            ofChance += std::pow(move.firstPlayersChance() - score, 2);
            ofOutcome += std::pow(scoreIf(move.verdict().winner(move.side())) - score, 2);
            ++count;
        }
    }
};

bool shows(const std::vector<app::Step>& steps, app::Mark::Kind kind) {
    return std::ranges::any_of(steps, [&](const app::Step& step) {
        return std::ranges::count(step.diagram.marks, kind, &app::Mark::kind) > 0;
    });
}

void printSpread(std::string_view what, std::vector<std::size_t> counts) {
    std::ranges::sort(counts);
    fmt::print("{}: median {}, most {}\n", what, counts.at(counts.size() / 2), counts.back());
}

void measure(const std::vector<SavedGame>& games) {
    using Kind = app::Mark::Kind;
    Timings timings;
    Fit fit;
    Share withBothMoves;
    Share withTheRealLoss;
    Share withPraise;
    std::vector<std::size_t> stepCounts;
    std::vector<std::size_t> wordCounts;
    for (const SavedGame& saved : games) {
        Engine engine;
        Story story;
        std::vector<app::Step> steps;
        timings.time([&] {
            story = storyOf(saved, reviewGame(engine, saved));
            steps = app::reviewSteps(story, {});
        });
        stepCounts.push_back(steps.size());
        for (const app::Step& step : steps) {
            wordCounts.push_back(splitWords(step.textWithRule()).size());
        }
        if (saved.game.isOver()) {
            fit.add(story.review, saved.game);
        }
        if (const std::optional<Side> winner = saved.game.winner()) {
            withBothMoves.add(shows(steps, Kind::Played) && shows(steps, Kind::Better));
            withTheRealLoss.add(story.moment() != nullptr && story.moment()->advice->showsTheLoss);
            withPraise.add(
                shows({app::reviewSteps(storyOf(saved, story.review, winner), {}).front()},
                      Kind::Better));
        }
    }
    printSpread("steps", stepCounts);
    printSpread("words in a step, with its rule", wordCounts);
    withBothMoves.print("lost games that show the move played and a better one");
    withTheRealLoss.print("lost games in which that move led to the real loss");
    withPraise.print("winners who are first shown a good move");
    fmt::print("Brier score of the chance: {:.3f}; of the exact outcome: {:.3f}\n",
               fit.ofChance / fit.count, fit.ofOutcome / fit.count);
    fmt::print("a short review: {}\n", timings.summary());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        measure(argc > 1 ? gamesIn(argv[1]) : seededGames());
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
