#include "wording/review_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coach/ending.hpp"
#include "wording/better_move.hpp"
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

/// What `column` would have done in place of a move that lost.
std::string_view gainOf(const ReviewedMove& move, int column) {
    switch (move.analysis.column(column)->kind) {
    case Kind::Win:
        return "led to a win";
    case Kind::Draw:
        return "held the draw";
    default:
        return move.remark == Remark::Error ? "saved the game" : "held out longer";
    }
}

/// What a turning point had to do with the four that ended the game, if anything. It marks that.
std::optional<std::string> linkToTheEnding(const ReviewedMove& move, const Players& players,
                                           Diagram& diagram) {
    const Ending& ending = *move.ending;
    const Side side = opponent(move.side());
    const std::string& winner = players[side].nameOrSymbol();
    const int better = betterColumn(move);
    std::string link;
    if (const Cell over = above(landingCell(move.before.board(), move.column));
        std::ranges::count(ending.four, over) > 0) {
        link = fmt::format(
            "It opened the cell above it, {}, which {} took for the marked four that won the game.",
            cellInWords(over), winner);
    } else if (std::ranges::count(ending.four, landingCell(move.before.board(), better)) > 0) {
        link = fmt::format("It left {} free, which {} took for the marked four that won the game.",
                           cellInWords(landingCell(move.before.board(), better)), winner);
    } else if (ending.made < move.number()) {
        diagram.addThreats(side, std::array{ending.cell});
        link = fmt::format("{}'s threat at {}, which won the game, was already there.{}", winner,
                           cellInWords(ending.cell),
                           ending.kind == Ending::Kind::NoSafeMove
                               ? " What counted was who would run out of safe moves first."
                               : "");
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
        diagram.highlight(opponent(move.side()), move.ending->four);
        why = fmt::format(
            "The move left {0} more possible fours than {1} could stop. {0} went on to build the "
            "marked one, and stopping that would only have lost to another.",
            winner, loser);
    }
    if (move.plainMistake) {
        why += fmt::format(" A plainer mistake came on move {}.", *move.plainMistake);
    }
    return {fmt::format("That is with perfect play: before this move {} could still {}, and after "
                        "it {} could win whatever {} did. {}",
                        loser, move.analysis.position.kind == Kind::Win ? "win" : "avoid losing",
                        winner, loser, why),
            diagram};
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

std::string summaryOf(const Review& review, const Game& game, const Players& players) {
    const Ending ending = endingOf(game);
    const std::string& winner = players[*game.winner()].nameOrSymbol();
    const std::string& loser = players[game.turn()].nameOrSymbol();
    const std::string cell = cellInWords(ending.cell);
    std::string text = fmt::format("{} {}.", loser, [&] {
        switch (ending.kind) {
        case Ending::Kind::Overlooked:
            return fmt::format("did not block {}'s threat at {}", winner,
                               cellInWords(ending.threats.front()));
        case Ending::Kind::PlayedUnder:
            return fmt::format("played right under {}'s threat at {}", winner, cell);
        case Ending::Kind::TwoThreats:
            return fmt::format("let {} make two threats at once, and could block only one", winner);
        case Ending::Kind::StackedThreats:
            return fmt::format("let {} stack two threats in column {}, and could block only one",
                               winner, ending.threats.front().column);
        case Ending::Kind::NoSafeMove:
            break;
        }
        return fmt::format("ran out of safe moves, and had to play under {}'s threat at {}", winner,
                           cell);
    }());
    if (ending.isOversight()) {
        const ReviewedMove& last = review.moves.end()[-2];
        const int better = betterColumn(last);
        text += fmt::format(" On move {}, column {} would have {}.", last.number(), better,
                            gainOf(last, better));
    } else if (const std::optional<LastChance>& chance = review.lastChance) {
        text += fmt::format(
            " On move {}, column {} would have stopped a four that {} needed, and put up a fight.",
            chance->before.moveCount() + 1, chance->better, winner);
    }
    const ReviewedMove* const turn = review.turningPoint();
    const bool hasPlainer = ending.isOversight() || review.lastChance;
    if (turn == nullptr) {
        if (review.moves.front().verdict().winner(Side::First) == game.winner() &&
            !review.provenLostFrom()) {
            text += fmt::format(
                " {} could force a win from the first move on, and never let it go: {}'s only hope "
                "was to make that hard.",
                winner, loser);
        }
    } else if (turn->ending && (!ending.isOversight() || turn->number() < game.moveCount() - 1)) {
        text += fmt::format(" {} {} on move {} would have {}.",
                            hasPlainer ? "Earlier, column" : "Column", betterColumn(*turn),
                            turn->number(), gainOf(*turn, betterColumn(*turn)));
    }
    return text;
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
