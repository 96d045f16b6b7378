#include "wording/better_move.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coach/ending.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

using Kind = Verdict::Kind;
using Remark = ReviewedMove::Remark;

/// The other columns that are as good as `column`, and those that only keep the same outcome.
std::string alternativesTo(const ReviewedMove& move, int column) {
    const Verdict& chosen = *move.analysis.column(column);
    std::vector<int> equal;
    std::vector<int> alsoWin;
    for (const int other : move.improvements()) {
        const std::optional<Verdict>& verdict = move.analysis.column(other);
        if (other == column) {
            continue;
        }
        if (verdict->isExact() && verdict->range == chosen.range) {
            equal.push_back(other);
        } else if (verdict->kind == Kind::Win) {
            alsoWin.push_back(other);
        }
    }
    return equalsInWords(equal) +
           (alsoWin.empty() ? "" : ' ' + asSentence(columnsInWords(alsoWin, "or") + " also wins"));
}

/// The four that the move is shown to lose to.
std::optional<Four> fourThatBeatsIt(const ReviewedMove& move) {
    if (!move.hasTellingProof()) {
        return move.ending ? std::optional(move.ending->four) : std::nullopt;
    }
    return move.why->pairs.empty() ? endingOf(move.why->playedOut()).four : move.why->sureFour();
}

bool spoilsTheWin(const ReviewedMove& move, int column) {
    const std::optional<Four> four = fourThatBeatsIt(move);
    return four && std::ranges::count(*four, landingCell(move.before.board(), column)) > 0;
}

/// Of the best columns, the one whose point is the easiest to see.
int plainestBest(const ReviewedMove& move) {
    return std::ranges::min(move.analysis.best, {}, [&](int column) {
        return std::pair(!spoilsTheWin(move, column), effectOf(move.before, column).kind);
    });
}

/// Where neither move makes or stops anything yet: the better cell counts for more.
std::optional<std::string> comparePlaces(const ReviewedMove& move, int column) {
    const int better = foursAtStake(move.before, column);
    const int played = foursAtStake(move.before, move.column);
    if (constexpr int clearlyMore = 2; better < played + clearlyMore) {
        return std::nullopt;
    }
    return fmt::format(
        "It takes a more useful cell, {}: {} possible fours, of either side, pass through it, and "
        "{} through "
        "the one in column {}.",
        cellInWords(landingCell(move.before.board(), column)), better,
        played == 0 ? "none" : fmt::format("only {}", played), move.column);
}

/// How `column`, in place of the move, keeps the other side from a four, if it does. It marks that.
std::optional<std::string> whatItDenies(const ReviewedMove& move, int column,
                                        const std::string& other, Diagram& diagram) {
    const Board& board = move.before.board();
    const Cell taken = landingCell(board, column);
    const Cell opened = above(landingCell(board, move.column));
    const auto has = [](const std::optional<Four>& four, Cell cell) {
        return four && std::ranges::count(*four, cell) > 0;
    };
    std::optional<Four> four = fourThatBeatsIt(move);
    if (!has(four, taken) && !has(four, opened)) {
        if (!move.reply || !effectOf(move.before, column).isQuiet()) {
            return std::nullopt;
        }
        const int reply = move.hasTellingProof() ? move.why->firstMove() : move.reply->column;
        const Effect answer = effectOf(move.before.after(move.column), reply);
        const bool threatens =
            answer.kind == Effect::Kind::Threatens || answer.kind == Effect::Kind::Undercuts;
        if (!threatens || (answer.cell != taken && answer.cell != opened)) {
            return std::nullopt;
        }
        four = answer.four;
    }
    diagram.highlight(opponent(move.side()), *four);
    const bool othersDoAsWell = !std::ranges::all_of(
        move.analysis.best, [&](int best) { return has(four, landingCell(board, best)); });
    if (has(four, opened) && (othersDoAsWell || !has(four, taken))) {
        return fmt::format(
            "It leaves column {} alone, so that {} can't yet reach {}, in the marked four.",
            move.column, other, cellInWords(opened));
    }
    return fmt::format("It takes {}, and so spoils the marked four for {}.", cellInWords(taken),
                       other);
}

/// Why the way in which the move loses no longer works after `column`, or nothing. It marks that.
std::string whatItSpares(const ReviewedMove& move, int column, const Players& players,
                         Diagram& diagram) {
    const Side side = opponent(move.side());
    const std::string& mover = players[move.side()].nameOrSymbol();
    const std::string& other = players[side].nameOrSymbol();
    if (move.remark != Remark::Error || move.verdict().kind != Kind::Loss) {
        return "";
    }
    const Game next = move.before.after(column);
    if (move.ending && isThreat(next.board(), below(move.ending->cell), move.side()) &&
        !isThreat(next.board(), below(move.ending->cell), side)) {
        diagram.addThreats(move.side(), std::array{below(move.ending->cell)});
        return fmt::format(
            " {}'s threat at {} lies right under the cell where {} won, and makes a threat there "
            "useless.",
            mover, cellInWords(below(move.ending->cell)), other);
    }
    const bool followed = move.hasTellingProof() && !move.why->pairs.empty();
    if (!followed && (!move.ending || move.hasTellingProof())) {
        return "";
    }
    if (move.ending && move.ending->kind == Ending::Kind::NoSafeMove &&
        isThreat(next.board(), move.ending->cell, side)) {
        diagram.addThreats(side, std::array{move.ending->cell});
        return fmt::format(
            " Then {0} no longer has a safe answer to every disc. So {1} doesn't run out of safe "
            "moves, and is never forced under {0}'s threat at {2}.",
            other, mover, cellInWords(move.ending->cell));
    }
    return followed
               ? fmt::format(
                     " Then {} no longer has a safe answer to every disc, and {} doesn't run out "
                     "of safe moves.",
                     other, mover)
               : fmt::format(
                     " That leaves {} time to stop each of {}'s fours, the one that won included.",
                     mover, other);
}

/// For a `column` that makes and blocks no threat, what sets it apart from the move played.
std::optional<std::string> whatSetsItApart(const ReviewedMove& move, int column,
                                           const std::string& other, Diagram& diagram) {
    const Game& before = move.before;
    const Effect effect = effectOf(before, column);
    const std::string cell = cellInWords(effect.cell);
    if (const std::optional<Cell> over = threatGivenUpBy(before, move.column)) {
        diagram.addThreats(move.side(), std::array{*over});
        return fmt::format(
            "It keeps the threat at {}. While that is there, {} can't safely play in column {}.",
            cellInWords(*over), other, move.column);
    }
    if (move.hasTellingProof() && move.why->afterLine().board().at(effect.cell) != '.') {
        return fmt::format(
            "It takes {} first. {}'s way to win needs a disc to land there later, so that way is "
            "gone.",
            cell, other);
    }
    if (const std::optional<std::string> comparison = comparePlaces(move, column);
        comparison && !move.hasTellingProof()) {
        return comparison;
    }
    return std::nullopt;
}

/// A four that the move played is in as well doesn't tell the two apart.
bool looksLikeTheMovePlayed(const ReviewedMove& move, int column) {
    const Effect effect = effectOf(move.before, column);
    return effect.isQuiet() && effect.four &&
           std::ranges::count(*effect.four, landingCell(move.before.board(), move.column)) > 0;
}

/// How the board would differ with `column` played in place of the move. It marks that.
std::string whatItChanges(const ReviewedMove& move, int column, const Players& players,
                          Diagram& diagram) {
    const std::string& other = players[opponent(move.side())].nameOrSymbol();
    const Effect effect = effectOf(move.before, column);
    std::optional<std::string> change;
    if (effect.kind != Effect::Kind::Blocks) {
        change = whatItDenies(move, column, other, diagram);
    }
    if (change) {
        return *change;
    }
    if (effect.isQuiet()) {
        change = whatSetsItApart(move, column, other, diagram);
    }
    if (!change && looksLikeTheMovePlayed(move, column)) {
        return fmt::format("It takes {}. What that gains lies too far ahead to show.",
                           cellInWords(landingCell(move.before.board(), column)));
    }
    if (!change) {
        change = fmt::format("It {}.", describeMove(move.before, column, players, diagram));
    }
    return *change + whatItSpares(move, column, players, diagram);
}

}  // namespace

bool showsMissedWin(const ReviewedMove& move) {
    return move.missed && move.missed->lead.size() <= 2 &&
           (!move.ending || move.missed->pairs.empty());
}

int betterColumn(const ReviewedMove& move) {
    return showsMissedWin(move) ? move.missed->firstMove() : plainestBest(move);
}

Illustration illustrateBetter(const ReviewedMove& move, const Players& players) {
    const Game& before = move.before;
    const int column = betterColumn(move);
    if (showsMissedWin(move)) {
        Illustration shown = illustrateProof(*move.missed, before, players, Plan::Outline);
        const Effect effect = effectOf(before, column);
        const std::string blocks =
            effect.kind == Effect::Kind::Blocks
                ? fmt::format(" blocks the threat at {}, and", cellInWords(effect.cell))
                : "";
        shown.text = fmt::format("Column {} (disc 1){} would have won. {}{}", column, blocks,
                                 shown.text, alternativesTo(move, column));
        return shown;
    }
    Diagram diagram{before};
    diagram.addMoves(before.after(column));
    const std::string change = whatItChanges(move, column, players, diagram);
    // Unmarked, the threat that won would look cured.
    if (const Side other = opponent(move.side());
        move.ending && isThreat(before.after(column).board(), move.ending->cell, other)) {
        diagram.addThreats(other, std::array{move.ending->cell});
    }
    const Kind kind = move.analysis.column(column)->kind;
    std::string_view outcome =
        move.remark == Remark::Error ? "avoided that" : "held out much longer";
    if (kind == Kind::Win || kind == Kind::Draw) {
        outcome = kind == Kind::Win ? "kept the win" : "held the draw";
    }
    return {fmt::format("Column {} (disc 1) would have {}. {}{}", column, outcome, change,
                        alternativesTo(move, column)),
            diagram};
}

}  // namespace connect4::app
