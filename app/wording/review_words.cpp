#include "wording/review_words.hpp"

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

std::string whatItDid(const ReviewedMove& move) {
    const Verdict& best = move.analysis.position;
    if (best.isWinWithin(2)) {
        const std::string outcome =
            move.verdict().kind == Kind::Unknown
                ? ", letting the win go"
                : fmt::format(", leaving a {}", kindWord(move.verdict().kind));
        return fmt::format("missed a win in {}{}", best.moves,
                           move.remark == Remark::Error ? outcome : "");
    }
    if (move.remark == Remark::WalkedIntoLoss) {
        return fmt::format("walked into a loss in {}", move.verdict().moves);
    }
    const std::string_view had = best.kind == Kind::Win ? "win" : "draw";
    return move.verdict().kind == Kind::Unknown
               ? fmt::format("gave away a {}", had)
               : fmt::format("turned a {} into a {}", had, kindWord(move.verdict().kind));
}

std::string_view chanceOf(const ReviewedMove& move) {
    return move.verdict().kind == Kind::Loss ? "win" : "draw";
}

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

bool showsMissedWin(const ReviewedMove& move) {
    return move.missed && move.missed->lead.size() <= 2 &&
           (!move.ending || move.missed->pairs.empty());
}

/// What a turning point had to do with the four that ended the game, if anything. It marks that.
std::optional<std::string> linkToTheEnding(const ReviewedMove& move, const Players& players,
                                           Diagram& diagram) {
    const Ending& ending = *move.ending;
    const Side side = opponent(move.side());
    const std::string& winner = players[side].nameOrSymbol();
    const int better = plainestBest(move);
    std::string link;
    if (const Cell over = above(landingCell(move.before.board(), move.column));
        std::ranges::count(ending.four, over) > 0) {
        link = fmt::format(
            "It opened the cell above it, {}, which {} took for the marked four that won the game.",
            cellInWords(over), winner);
    } else if (spoilsTheWin(move, better)) {
        link = fmt::format("It left {} free, which {} took for the marked four that won the game.",
                           cellInWords(landingCell(move.before.board(), better)), winner);
    } else if (ending.made < move.number()) {
        diagram.addThreats(side, std::array{ending.cell});
        link = fmt::format(
            "{}'s threat at {}, which won the game, was already there, and {} could never safely "
            "play under it.",
            winner, cellInWords(ending.cell), players[move.side()].nameOrSymbol());
    } else {
        return std::nullopt;
    }
    diagram.highlight(side, ending.four);
    return link;
}

/// For a turning point whose proof would only confuse.
Illustration illustrateAftermath(const ReviewedMove& move, const Players& players) {
    const std::string& loser = players[move.side()].nameOrSymbol();
    const std::string& winner = players[opponent(move.side())].nameOrSymbol();
    const Game played = move.before.after(move.column);
    Diagram diagram{played};
    diagram.addPlayed(played);
    std::string why = linkToTheEnding(move, players, diagram).value_or("");
    if (const std::optional<Cell> over = threatGivenUpBy(move.before, move.column)) {
        diagram.addThreats(move.side(), std::array{*over});
        why += fmt::format(
            "{}The move was right under {}'s own threat at {}, which {} could then block.",
            why.empty() ? "" : " ", loser, cellInWords(*over), winner);
    } else if (why.empty() && showsMissedWin(move)) {
        why = fmt::format("The disc at {} let a forced win slip, which is shown next.",
                          cellInWords(*played.lastMove()));
    } else if (why.empty()) {
        why = fmt::format("Why the disc at {} loses lies too far ahead for a person to see.",
                          cellInWords(*played.lastMove()));
    }
    if (move.plainMistake) {
        why += fmt::format(" A plainer mistake came on move {}.", *move.plainMistake);
    } else {
        why += fmt::format(" {} never let the win go again.", winner);
    }
    return {fmt::format("That is with perfect play: before this move {} could still {}, and after "
                        "it {} could win whatever {} did. {}",
                        loser, move.analysis.position.kind == Kind::Win ? "win" : "avoid losing",
                        winner, loser, why),
            diagram};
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
        if (!move.reply || effectOf(move.before, column).kind < Effect::Kind::Spoils) {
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
    // A four that the move played is in as well doesn't tell the two apart.
    if (effect.four &&
        std::ranges::count(*effect.four, landingCell(before.board(), move.column)) > 0) {
        return fmt::format("It takes {}. What that gains lies too far ahead to show.", cell);
    }
    return std::nullopt;
}

/// How the board would differ with `column` played in place of the move. It marks that.
std::string whatItChanges(const ReviewedMove& move, int column, const Players& players,
                          Diagram& diagram) {
    const std::string& other = players[opponent(move.side())].nameOrSymbol();
    const Effect::Kind kind = effectOf(move.before, column).kind;
    std::optional<std::string> change;
    if (kind != Effect::Kind::Blocks) {
        change = whatItDenies(move, column, other, diagram);
    }
    if (!change && kind >= Effect::Kind::Spoils) {
        change = whatSetsItApart(move, column, other, diagram);
    }
    if (change) {
        return *change;
    }
    const bool followed =
        move.hasTellingProof() && !move.why->pairs.empty() && move.remark == Remark::Error;
    return fmt::format(
        "It {}.{}", describeMove(move.before, column, players, diagram),
        followed ? fmt::format(" Then {} can no longer win just by answering each disc.", other)
                 : "");
}

}  // namespace

std::string remarkHeadline(const ReviewedMove& move, const Players& players) {
    const bool isChance = players.onlyComputer() == move.side() && move.remark == Remark::Error;
    return fmt::format(
        "Move {}: {} played column {} and {}.", move.number(), players[move.side()].nameOrSymbol(),
        move.column,
        isChance ? fmt::format("gave {} a chance to {}",
                               players[opponent(move.side())].nameOrSymbol(), chanceOf(move))
                 : whatItDid(move));
}

std::string remarkInBrief(const ReviewedMove& move) {
    return fmt::format("move {}: column {} {}; {} was {}", move.number(), move.column,
                       whatItDid(move), move.analysis.bestIsProven ? "best" : "better",
                       columnsInWords(move.analysis.best, "or"));
}

std::string chanceInBrief(const Review& review, const ReviewedMove& move) {
    const auto next = static_cast<std::size_t>(move.number());
    std::string_view fate;
    if (next < review.moves.size()) {
        fate = review.moves[next].remark == Remark::Error ? "; missed" : "; taken";
    }
    return fmt::format("move {}: a chance to {}{}{}", move.number() + 1, chanceOf(move),
                       move.reply ? fmt::format(", with column {}", move.reply->column) : "", fate);
}

Illustration illustrateConsequence(const ReviewedMove& move, const Players& players) {
    if (move.ending && !move.hasTellingProof()) {
        return illustrateAftermath(move, players);
    }
    Illustration shown = illustrateConsequence(move.before, move.column,
                                               {move.verdict(), move.reply, move.why}, players);
    if (move.ending && !move.why->leadsTo(move.ending->four)) {
        shown.text += fmt::format(" The game itself went another way, and {} won that too.",
                                  players[move.why->winner].nameOrSymbol());
    }
    return shown;
}

Illustration illustrateBetter(const ReviewedMove& move, const Players& players) {
    const Game& before = move.before;
    if (showsMissedWin(move)) {
        const int column = move.missed->firstMove();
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
    const int column = plainestBest(move);
    Diagram diagram{before};
    diagram.addMoves(before.after(column));
    const std::string change = whatItChanges(move, column, players, diagram);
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

Illustration illustrateLastChance(const Review& review, const Game& game, const Players& players) {
    const LastChance& chance = *review.lastChance;
    const Side side = *game.winner();
    const std::string& winner = players[side].nameOrSymbol();
    const std::string four =
        chance.four == endingOf(game).four
            ? "the marked four that won"
            : fmt::format("the marked four, one of {}'s threats at the end", winner);
    const std::string cell = cellInWords(chance.cell);
    const std::string what =
        chance.takesTheCell()
            ? fmt::format(". Column {} (disc 1) would have taken {}, and so stopped {}.",
                          chance.better, cell, four)
            : fmt::format(
                  ", and so let {} play on top, at {}, for {}. Column {} (disc 1) would "
                  "have kept that cell out of reach.",
                  winner, cell, four, chance.better);
    Diagram diagram{chance.before};
    diagram.addMoves(chance.before.after(chance.better));
    diagram.highlight(side, chance.four);
    const bool isLost =
        review.moves.at(chance.before.moves().size()).analysis.position.kind == Kind::Loss;
    return {
        fmt::format(
            "On move {}, {} played column {}{} Then {} would have had no simple way to win{}.",
            chance.before.moveCount() + 1, players[opponent(side)].nameOrSymbol(), chance.played,
            what, winner, isLost ? ", though perfect play would still find one" : ""),
        diagram};
}

Illustration illustratePlainWin(const Review& review, const Players& players) {
    const Proof& proof = *review.plainWin;
    const ReviewedMove& last = review.moves.at(proof.position.moves().size() - 1);
    const std::string& loser = players[opponent(proof.winner)].nameOrSymbol();
    Illustration shown = illustrateProof(proof, proof.position, players, Plan::Outline);
    shown.diagram.addPlayed(proof.position);
    shown.text =
        (last.remark == Remark::WalkedIntoLoss
             ? fmt::format(
                   "On move {}, {} played column {}, when {} would have held out much longer. ",
                   last.number(), loser, last.column, columnsInWords(last.analysis.best, "or"))
             : fmt::format("After move {}, {} has no escape. ", last.number(), loser)) +
        shown.text;
    return shown;
}

std::string provenLossInWords(const Review& review, const Players& players) {
    const std::optional<int> number = review.provenLostFrom();
    if (!number) {
        return "";
    }
    const ReviewedMove& last = review.moves.back();
    return fmt::format(
        "After move {}, the game is proven lost for {}. Where it turned, before that, is too far "
        "from the end to prove on this board; a longer --think may find it.",
        *number, players[opponent(*last.verdict().winner(last.side()))].nameOrSymbol());
}

std::string retryInWords(const ReviewedMove& move, int column) {
    const Verdict& verdict = *move.analysis.column(column);
    const bool same =
        column != move.column && verdict.isExact() && verdict.range == move.verdict().range;
    const std::string_view judgement = move.isImprovedBy(column) ? "Yes! " : "Not that one. ";
    return fmt::format("{}Column {}: {}.{}", move.remark == Remark::None ? "" : judgement, column,
                       verdictInWords(verdict), same ? " That is equal to the move played." : "");
}

std::string standingSymbol(const ReviewedMove& move, const Players& players) {
    if (const std::optional<Side> leader = move.verdict().winner(move.side())) {
        return players[*leader].symbol;
    }
    return move.verdict().kind == Kind::Draw ? "=" : "?";
}

}  // namespace connect4::app
