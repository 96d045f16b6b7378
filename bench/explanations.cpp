// What short reviews are like, and how well the winning chance fits real results.
//
//     explanations          400 seeded games between levels 3 to 7
//     explanations FILE     the games whose moves start each line of FILE

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "engine/dice.hpp"
#include "opponent/opponent.hpp"
#include "review/pages.hpp"
#include "timings.hpp"
#include "wording/review_words.hpp"

namespace {

using namespace connect4;

std::vector<Game> seededGames() {
    std::vector<Game> games(400);
    for (std::uint64_t seed = 0; Game & game : games) {
        Dice dice(seed);
        Opponent player(seed++);
        const int first = 3 + dice.below(5);
        const int second = 3 + dice.below(5);
        while (!game.isOver()) {
            game.play(player.chooseMove(game, game.turn() == Side::First ? first : second));
        }
    }
    return games;
}

std::vector<Game> gamesIn(const std::string& path) {
    std::ifstream file(path);
    std::vector<Game> games;
    for (std::string line; std::getline(file, line);) {
        games.push_back(Game::fromMoves(line.substr(0, line.find(' '))));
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

/// All that is printed but the boards and their legends.
std::ptrdiff_t wordsIn(const app::PageInWords& page) {
    std::istringstream text(page.title + ' ' + page.withEnding() + ' ' + page.afterBoard());
    return std::distance(std::istream_iterator<std::string>(text), {});
}

void measure(const std::vector<Game>& games) {
    constexpr int near = 4;
    Timings timings;
    Fit fit;
    Share withMoment;
    Share nearMoments;
    Share withReason;
    Share withRule;
    Share twoBoards;
    std::vector<std::ptrdiff_t> words;
    for (const Game& game : games) {
        Engine engine;
        ReviewPages review;
        review.saved.game = game;
        timings.time([&] { review = pagesOf(review.saved, reviewGame(engine, review.saved)); });
        if (game.isOver()) {
            fit.add(review.review, game);
        }
        const app::PageInWords summary = app::wordsOf(review, review.pages.front(), {});
        words.push_back(wordsIn(summary));
        twoBoards.add(summary.ending.has_value());
        withRule.add(!summary.rule.empty());
        withMoment.add(review.moment() != nullptr);
        if (const ReviewedMove* const moment = review.moment()) {
            nearMoments.add(moment->verdict().isLossWithin(near) ||
                            moment->analysis.position.isWinWithin(near));
            withReason.add(!std::holds_alternative<reason::TooDeep>(moment->advice->reason));
        }
    }
    std::ranges::sort(words);
    fmt::print("words: median {}, most {}\n", words.at(words.size() / 2), words.back());
    twoBoards.print("reviews with two boards; the rest have one");
    withRule.print("reviews with a rule for next time");
    withMoment.print("reviews with a moment");
    nearMoments.print("  that allows a loss or misses a win within four moves");
    withReason.print("  that has a reason on the board");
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
