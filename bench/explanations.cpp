// How much of a game the coach explains, and how long that takes.
//
//     explanations          400 seeded games between levels 3 to 7
//     explanations FILE     the games whose moves start each line of FILE

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

#include "coach/dice.hpp"
#include "coach/effect.hpp"
#include "coach/opponent.hpp"
#include "coach/review.hpp"
#include "timings.hpp"
#include "wording/better_move.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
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

/// Whether the words name a marked cell, or a four that is marked, in a sentence about what it
/// does. A move that only starts a four, or passes the turn, doesn't count, nor does
/// a reason that is called too far ahead.
bool isConcrete(const app::Illustration& shown) {
    const auto says = [&](const std::string& words) {
        return shown.text.find(words) != std::string::npos;
    };
    const std::vector<Cell> cells = shown.diagram.cells();
    const bool namesCell =
        std::ranges::any_of(cells, [&](Cell cell) { return says(app::cellInWords(cell)); });
    const bool namesFour = !shown.diagram.highlighted.empty() &&
                           (says("makes four") || says("marked four") || says("marked one"));
    return (namesCell || namesFour) && !says("can start a four") && !says("just passes the turn") &&
           !says("too far ahead") && !says("more possible fours") && !says("is shown next");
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

void measure(const std::vector<Game>& games) {
    Timings timings;
    Share endings;
    Share proven;
    Share noLead;
    Share concreteErrors;
    Share concreteHints;
    std::vector<std::size_t> leads;
    Dice dice(1);
    for (const Game& game : games) {
        Engine engine;
        Review review;
        timings.time([&] { review = reviewGame(engine, game); });
        if (game.winner()) {
            endings.add(isConcrete(app::illustrateEnding(game, {})));
        }
        if (const ReviewedMove* const move = review.turningPoint();
            move != nullptr && move->remark == ReviewedMove::Remark::Error) {
            concreteErrors.add(isConcrete(app::illustrateConsequence(*move, {})) ||
                               isConcrete(app::illustrateBetter(*move, {})));
            if (move->verdict().kind == Verdict::Kind::Loss) {
                proven.add(move->why.has_value());
                noLead.add(move->why && move->why->lead.empty());
                leads.push_back(move->why ? move->why->lead.size() : anyLead);
            }
        }
        const Game position = game.upTo(dice.below(game.moveCount()));
        concreteHints.add(isConcrete(
            app::illustrateHint({engine.hint(position), HintStep::Kind::Reason}, position, {})));
    }
    std::ranges::sort(leads);
    endings.print("won games with their ending");
    proven.print("deciding errors that lose, with a proof");
    noLead.print("  with no lead");
    fmt::print("  median lead {} discs, longest {}\n", leads.at(leads.size() / 2), leads.back());
    concreteErrors.print("deciding errors that name what the board marks");
    concreteHints.print("final hints that do, at one random move of each game");
    fmt::print("a whole review: {}\n", timings.summary());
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
