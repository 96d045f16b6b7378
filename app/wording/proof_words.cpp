#include "wording/proof_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "coach/ending.hpp"
#include "coach/tactics.hpp"
#include "wording/board_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

void markClaim(const Proof& proof, const CellPair& pair, Diagram& diagram) {
    diagram.marks.push_back({Mark::Kind::Claim, pair.first, opponent(proof.winner)});
    diagram.marks.push_back({Mark::Kind::Claim, pair.second, proof.winner});
}

/// Marks the pairs that are still empty in `board`. Returns the labels of those across columns.
std::vector<std::string> markPairs(const Proof& proof, const Board& board, const Players& players,
                                   Diagram& diagram) {
    std::vector<std::string> across;
    for (const auto& [first, second] : proof.pairs) {
        if (first.column == second.column) {
            if (board.at(second) == '.') {
                markClaim(proof, {first, second}, diagram);
            }
            continue;
        }
        const Mark mark{Mark::Kind::Pair, first, proof.winner, static_cast<int>(across.size())};
        across.push_back(diagram.labelOf(mark, players));
        if (board.at(first) == '.' || board.at(second) == '.') {
            diagram.marks.push_back(mark);
            diagram.marks.push_back({mark.kind, second, mark.side, mark.number});
        }
    }
    return across;
}

class ProofTeller {
public:
    ProofTeller(const Proof& proof, const Game& start, const Players& players, Plan plan)
        : proof_(proof),
          plan_(plan),
          players_(players),
          winner_(players[proof.winner].nameOrSymbol()),
          loser_(players[opponent(proof.winner)].nameOrSymbol()),
          example_(proof.playedOut()),
          diagram_{start} {}

    Illustration tell() {
        diagram_.addMoves(proof_.afterLine());
        if (!proof_.lead.empty()) {
            tellLead();
        }
        if (proof_.pairs.empty()) {
            const Ending ending = endingOf(example_);
            tellForcedMoves(ending.faced.moveCount());
            tellFinish(ending);
        } else {
            tellForcedMoves(proof_.afterLine().moveCount());
            tellFollowing();
        }
        return {fmt::to_string(fmt::join(sentences_, " ")), diagram_};
    }

private:
    /// The number on the disc of this move of the game.
    int disc(int move) const { return move - diagram_.game.moveCount(); }

    std::string markedEffect(const Game& game, int column) {
        const Effect effect = effectOf(game, column);
        const std::vector<Cell>& threats = effect.threats;
        if (effect.kind == Effect::Kind::Undercuts) {
            diagram_.addThreats(opponent(game.turn()), std::array{above(threats.front())});
        }
        diagram_.addThreats(game.turn(),
                            std::span(threats).first(threats.size() > 2 ? 1 : threats.size()));
        return forcefulEffect(game, column, players_);
    }

    void tellLead() {
        const Game& now = proof_.position;
        // Only a threat that the example goes on to use is called important.
        const Four four = proof_.winningFour();
        const auto* const waiting = std::ranges::find_if(
            four, [&](Cell cell) { return isThreat(now.board(), cell, proof_.winner); });
        if (waiting != four.end()) {
            diagram_.addThreats(proof_.winner, std::span(waiting, 1));
            sentences_.push_back(fmt::format("What matters now is {}'s threat at {}.", winner_,
                                             cellInWords(*waiting)));
        } else if (now.turn() == proof_.winner) {
            const bool builds =
                std::ranges::count(four, landingCell(now.board(), proof_.firstMove())) > 0;
            const std::string does =
                builds ? "takes a cell of the marked four" : markedEffect(now, proof_.firstMove());
            const int fours = foursAtStake(now, proof_.firstMove());
            sentences_.push_back(fmt::format(
                "What matters now is {}'s move in column {}, which {}.", winner_,
                proof_.firstMove(),
                does.empty()
                    ? fmt::format("takes a cell that lies on {} of the possible fours", fours)
                    : does));
        }
        sentences_.push_back(
            fmt::format("The win takes time, so here is an example: up to disc {1}, {0} tries one "
                        "of the best defences.",
                        loser_, disc(proof_.afterLead().moveCount())));
    }

    /// The part of the line that ends with this move of the game.
    void tellForcedMoves(int end) {
        const int begin = proof_.afterLead().moveCount();
        std::vector<int> forced;
        std::size_t blocks = 0;
        for (int count = begin; count < end; ++count) {
            if (const Game then = example_.upTo(count); then.turn() != proof_.winner) {
                forced.push_back(disc(count + 1));
                blocks += winningColumns(then, proof_.winner).empty() ? 0U : 1U;
            }
        }
        if (!forced.empty()) {
            const bool one = forced.size() == 1;
            const std::string blocking = fmt::format("{} threatens four{}, and {} must block",
                                                     winner_, one ? "" : " each time", loser_);
            sentences_.push_back(
                fmt::format("{}'s {} {} {} forced: {}.", loser_, one ? "disc" : "discs",
                            fmt::join(forced, ", "), one ? "is" : "are",
                            blocks < forced.size() ? "any other move loses at once" : blocking));
        } else if (end > begin && !proof_.pairs.empty()) {
            const std::string does = markedEffect(proof_.afterLead(), proof_.line.front());
            if (!does.empty()) {
                sentences_.push_back(fmt::format("{}'s disc {} {}.", winner_, disc(end), does));
            }
        }
    }

    /// "After disc 5, ", or `otherwise` if that move is not one of the numbered ones.
    std::string after(int move, const std::string& otherwise = "") const {
        return disc(move) >= 1 ? fmt::format("After disc {}, ", disc(move)) : otherwise;
    }

    void tellFinish(const Ending& ending) {
        const int faced = ending.faced.moveCount();
        const std::string makesFour = fmt::format("{} makes four {} (disc {})", winner_,
                                                  placeOf(ending.four), disc(faced + 2));
        const std::string cell = cellInWords(ending.cell);
        diagram_.highlight(proof_.winner, ending.four);
        if (disc(faced + 1) < 1) {
            sentences_.push_back(fmt::format("At {}, {}.", cell, makesFour));
            return;
        }
        diagram_.addThreats(proof_.winner, ending.threats);
        sentences_.push_back([&] {
            switch (ending.kind) {
            case Ending::Kind::Overlooked:
                return fmt::format("That leaves the threat at {} open, and {}.", cell, makesFour);
            case Ending::Kind::PlayedUnder:
                return fmt::format("That is right under the threat at {}, and {}.", cell,
                                   makesFour);
            case Ending::Kind::TwoThreats:
                return fmt::format("{}{} has threats ready at {}. {} can block only one, and {}.",
                                   after(faced), winner_, cellsInWords(ending.threats), loser_,
                                   makesFour);
            case Ending::Kind::StackedThreats:
                return fmt::format(
                    "{}{} has two threats in column {}, one right over the other. If {} blocks row "
                    "{}, {} plays on top and makes four{}.",
                    after(faced), winner_, ending.threats[0].column, loser_, ending.threats[0].row,
                    winner_,
                    ending.cell == ending.threats[0]
                        ? fmt::format("; if not, as here, the four comes in row {}",
                                      ending.cell.row)
                        : "");
            case Ending::Kind::NoSafeMove:
                break;
            }
            return fmt::format(
                "{}{} has no safe move left, and must play right under {} threat at {}. Then {}.",
                after(faced), loser_, ending.threats.size() == 1 ? "the" : "a threat, such as the",
                cell, makesFour);
        }());
    }

    bool loserHasALateFour(const Board& board) const {
        const Side loser = opponent(proof_.winner);
        const auto isLosers = [&](Cell cell) {
            return board.at(cell) == discOf(loser) ||
                   std::ranges::count(proof_.pairs, CellPair(cell, above(cell))) > 0;
        };
        return std::ranges::any_of(proof_.pairs, [&](const CellPair& pair) {
            return std::ranges::any_of(
                foursThrough(board.size(), pair.first),
                [&](const Four& four) { return std::ranges::all_of(four, isLosers); });
        });
    }

    /// First what the plan achieves, and then how.
    void tellFollowing() {
        const Four four = proof_.winningFour();
        diagram_.highlight(proof_.winner, four);
        if (const std::optional<Countdown> countdown = countdownOf(proof_);
            countdown && std::ranges::find_first_of(four, countdown->threats) != four.end()) {
            tellCountdown(*countdown);
        } else {
            tellClaims(four);
        }
        if (plan_ == Plan::Whole) {
            tellRule();
        }
    }

    /// Where the winner's answers go.
    std::string_view answersLie() const {
        const bool allOnTop = std::ranges::all_of(
            proof_.pairs, [](const CellPair& pair) { return pair.second == above(pair.first); });
        return allOnTop ? "right on top of it" : "on top of it, or else in another safe cell";
    }

    void tellCountdown(const Countdown& countdown) {
        const bool one = countdown.threats.size() == 1;
        diagram_.addThreats(proof_.winner, countdown.threats);
        sentences_.push_back(fmt::format(
            "{0}it is {1}'s turn, and {1} must not play right under {2}'s {3} at {4}. That leaves "
            "{5} cells to fill{8}: an even number. {2} answers each disc of {1}'s, {6}, and so "
            "lets "
            "{1} make no four. So {2} gets the last of the {5}, and then {1} has to play under {7} "
            "threat.",
            after(proof_.afterLine().moveCount(), "Now "), loser_, winner_,
            one ? "threat" : "threats", cellsInWords(countdown.threats), countdown.freeCells,
            answersLie(), one ? "the" : "a",
            countdown.columns.size() > 4 ? "" : ", in " + columnsInWords(countdown.columns)));
    }

    void tellClaims(const Four& four) {
        const std::string opening =
            fmt::format("{}{} can answer each disc of {}'s, {}",
                        after(proof_.afterLine().moveCount()), winner_, loser_, answersLie());
        if (!proof_.sureFour()) {
            sentences_.push_back(fmt::format(
                "{}, and gets a four first, such as the marked one {}.", opening, placeOf(four)));
            return;
        }
        for (const auto& [lower, upper] : proof_.pairs) {
            if (upper == above(lower) && std::ranges::count(four, upper) > 0) {
                markClaim(proof_, {lower, upper}, diagram_);
            }
        }
        sentences_.push_back(
            fmt::format("{0}. So {3} never runs out of moves, and sooner or later {1} has to play "
                        "right under the "
                        "empty cells of the marked four {2}. {3} plays on top of each, and has the "
                        "four before {1} can make one.",
                        opening, loser_, placeOf(four), winner_));
    }

    void tellRule() {
        const Game start = proof_.afterLine();
        const std::vector<std::string> across =
            markPairs(proof_, start.board(), players_, diagram_);
        sentences_.push_back(
            across.empty()
                ? "That is called following."
                : fmt::format("That is called following. Only a cell marked {} is answered "
                              "elsewhere: in the other one with that letter.",
                              fmt::join(across, " or ")));
        if (loserHasALateFour(start.board())) {
            sentences_.push_back(
                fmt::format("{}'s cells hold a four too, but it would come too late.", loser_));
        }
    }

    const Proof& proof_;
    Plan plan_;
    const Players& players_;
    const std::string& winner_;
    const std::string& loser_;
    Game example_;
    Diagram diagram_;
    std::vector<std::string> sentences_;
};

std::string describeObstacle(const Explanation& draw, Side side, const Players& players,
                             Diagram& diagram) {
    const std::string& name = players[side].nameOrSymbol();
    const std::string& other = players[opponent(side)].nameOrSymbol();
    const std::optional<Obstacle> obstacle = obstacleOf(draw, side);
    if (!obstacle) {
        return fmt::format("{} has no room left for a four.", name);
    }
    const Board& board = draw.position.board();
    const std::string cell = cellInWords(obstacle->blockedAt);
    diagram.highlight(side, obstacle->four);
    if (!isThreat(board, obstacle->blockedAt, side)) {
        return fmt::format(
            "{}'s best hope is the marked four {}, but {} can get a cell of it first, such as {}.",
            name, placeOf(obstacle->four), other, cell);
    }
    return isThreat(board, below(obstacle->blockedAt), opponent(side))
               ? fmt::format("{}'s threat at {} is useless, as it lies right over one of {}'s.",
                             name, cell, other)
               : fmt::format(
                     "{} has a threat at {}, but {} can block it without ever being forced to play "
                     "under it.",
                     name, cell, other);
}

/// Why the latest disc of a walk was played, as a sentence to add.
std::string roleOfMove(const Proof& proof, const Game& before, const Game& after) {
    const bool inLead = after.moveCount() <= proof.afterLead().moveCount();
    const bool inLine = after.moveCount() <= proof.afterLine().moveCount();
    if (before.turn() == proof.winner) {
        return inLine || after.isOver() ? "" : " That is the answer by the plan.";
    }
    if (inLead) {
        return " That is one of the best defences.";
    }
    if (!winningColumns(after, proof.winner).empty()) {
        return " Every move loses at once.";
    }
    return inLine ? " Any other move loses at once."
                  : " No other move would do better against the plan.";
}

}  // namespace

Illustration illustrateProof(const Proof& proof, const Game& start, const Players& players,
                             Plan plan) {
    return ProofTeller(proof, start, players, plan).tell();
}

Illustration illustrateExplanation(const Explanation& explanation, const Game& start,
                                   const Players& players) {
    const Game& position = explanation.position;
    if (const std::optional<Proof>& proof = explanation.proof) {
        Illustration shown = illustrateProof(*proof, start, players);
        shown.text = fmt::format("{} can force a win. {}", players[proof->winner].nameOrSymbol(),
                                 shown.text);
        return shown;
    }
    Illustration shown{outlook(explanation.verdict, players, position.turn()), {start}};
    shown.diagram.addMoves(position);
    shown.diagram.addAllThreats(position.board());
    if (explanation.drawingLine.empty()) {
        shown.text += " The reason is too far off to find on a board of this size.";
        return shown;
    }
    for (const Side side : {Side::First, Side::Second}) {
        shown.text += ' ' + describeObstacle(explanation, side, players, shown.diagram);
    }
    return shown;
}

Illustration illustrateStep(const ExplanationWalk& walk, const Players& players) {
    const Explanation& explanation = walk.explanation();
    const Game& start = walk.start();
    if (walk.step() == 0) {
        Illustration shown = illustrateExplanation(explanation, start, players);
        if (walk.isOfATry()) {
            const Game& tried = explanation.position;
            const Game answered = explanation.example().upTo(tried.moveCount() + 1);
            shown.text = fmt::format(
                "{} tries column {} (disc {}){}. {}",
                players[opponent(tried.turn())].nameOrSymbol(), tried.moves().back(),
                tried.moveCount() - start.moveCount(),
                answered == tried
                    ? ""
                    : fmt::format(", and the answer is column {}", answered.moves().back()),
                shown.text);
        }
        return shown;
    }
    const Game after = walk.position();
    const Game before = after.upTo(after.moveCount() - 1);
    const int column = after.moves().back();
    Diagram diagram{start};
    diagram.addMoves(after);
    diagram.addAllThreats(after.board());
    const bool telling = !effectOf(before, column).isQuiet();
    std::string text =
        fmt::format("Disc {}: {} plays column {}{}.", after.moveCount() - start.moveCount(),
                    players[before.turn()].nameOrSymbol(), column,
                    telling ? ", which " + describeMove(before, column, players, diagram) : "");
    if (const std::optional<Proof>& proof = explanation.proof) {
        text += roleOfMove(*proof, before, after);
        if (after.moveCount() >= proof->afterLine().moveCount()) {
            markPairs(*proof, after.board(), players, diagram);
        }
    } else if (after.isOver()) {
        text += " The board is full: a draw.";
    }
    return {text, diagram};
}

}  // namespace connect4::app
