#include "wording/coach_words.hpp"

#include <fmt/format.h>

#include "wording/game_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

using Kind = Verdict::Kind;
using Reason = Hint::Reason;
using Remark = ReviewedMove::Remark;

std::string nudge(const Hint& hint, const std::string& other) {
    switch (hint.reason) {
    case Reason::Wins:
        return "You have a win right now.";
    case Reason::Blocks:
        return fmt::format("Careful: {} threatens to win.", other);
    case Reason::MakesTwoThreats:
    case Reason::KeepsTheWin:
        return fmt::format("You have a {}.", verdictInWords(hint.verdict));
    case Reason::OnlyDraw:
        return "Careful: only one column holds the draw.";
    case Reason::HoldsTheDraw:
        return "You can hold a draw, but can't force a win.";
    case Reason::ResistsLongest:
        return fmt::format("{} can force a win, but you can make it hard.", other);
    case Reason::LooksSafest:
        break;
    }
    return "Nothing is proven this far from the end; some columns look safer than others.";
}

/// What the hint's column does, to follow "It" or "which".
std::string effect(const Hint& hint, const std::string& other) {
    switch (hint.reason) {
    case Reason::Wins:
        return "makes four in a row";
    case Reason::Blocks:
        return hint.threats.size() == 1
                   ? fmt::format("blocks {}'s four in a row", other)
                   : fmt::format("blocks one of {}'s wins, in {}, though it can't block them all",
                                 other, columnsInWords(hint.threats));
    case Reason::MakesTwoThreats:
        return fmt::format("makes two threats at once, in {}, and {} can block only one",
                           columnsInWords({hint.threats[0], hint.threats[1]}), other);
    case Reason::KeepsTheWin:
        if (!hint.threats.empty()) {
            return fmt::format(
                "forces a win in 2: {} must block column {}, and the cell above that wins too",
                other, hint.threats.front());
        }
        return "keeps a forced " + verdictInWords(hint.verdict);
    case Reason::OnlyDraw:
        return "is the only move that holds the draw";
    case Reason::HoldsTheDraw:
        return "holds the draw";
    case Reason::ResistsLongest:
        return fmt::format("resists longest: {} needs {} more move{} to win", other,
                           hint.verdict.moves, hint.verdict.moves == 1 ? "" : "s");
    case Reason::LooksSafest:
        break;
    }
    return "looks safest, though nothing is proven";
}

const std::string& nameOf(const Players& players, Side side) {
    return players[side].nameOrSymbol();
}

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

}  // namespace

std::string hintInWords(const HintStep& step, const Game& game, const Players& players) {
    const Hint& hint = step.hint;
    const std::string& other = nameOf(players, opponent(game.turn()));
    if (step.kind == HintStep::Kind::Nudge) {
        return nudge(hint, other);
    }
    if (step.kind == HintStep::Kind::Column) {
        return fmt::format("Play column {}.", hint.column);
    }
    std::string reason = fmt::format("Column {} {}.", hint.column, effect(hint, other));
    if (!hint.traps.empty()) {
        reason += fmt::format(" It avoids {}, where {} would win in the cell above yours.",
                              columnsInWords(hint.traps), other);
    }
    return reason;
}

std::string remarkHeadline(const ReviewedMove& move, const Players& players) {
    return fmt::format("Move {}: {} played column {} and {}.", move.number(),
                       nameOf(players, move.side()), move.column, whatItDid(move));
}

std::string remarkInBrief(const ReviewedMove& move) {
    return fmt::format("move {}: column {} {}; {} was {}", move.number(), move.column,
                       whatItDid(move), move.analysis.bestIsProven ? "best" : "better",
                       columnsInWords(move.analysis.best, "or"));
}

std::string betterInWords(const ReviewedMove& move, const Players& players) {
    const Hint hint = hintFor(move.before, move.analysis);
    std::vector<int> others;
    for (int column = 1; column <= move.before.size().columns(); ++column) {
        const std::optional<Verdict>& verdict = move.analysis.column(column);
        const bool asGood =
            verdict && (move.remark == Remark::Error
                            ? verdict->kind == hint.verdict.kind && verdict->kind != Kind::Unknown
                            : verdict->range.lowest == hint.verdict.range.lowest);
        if (asGood && column != hint.column) {
            others.push_back(column);
        }
    }
    const std::string& other = nameOf(players, opponent(move.side()));
    return fmt::format(
        "The best is column {}, which {}.{}", hint.column, effect(hint, other),
        others.empty()
            ? ""
            : ' ' + asSentence(columnsInWords(others, "or") +
                               (hint.verdict.kind == Kind::Win ? " also wins" : " is as good")));
}

std::string consequenceInWords(const Game& before, int column, const Verdict& verdict,
                               const std::optional<Hint>& reply, const Players& players) {
    const std::string& mover = nameOf(players, before.turn());
    const std::string& other = nameOf(players, opponent(before.turn()));
    if (!reply) {
        return fmt::format("Column {} fills the board, for a tie.", column);
    }
    if (verdict.kind == Kind::Win) {
        return fmt::format("Column {} still wins, but more slowly: a {}.", column,
                           verdictInWords(verdict));
    }
    if (reply->reason == Reason::Wins && reply->column == column) {
        return fmt::format("After column {}, {} can win in the cell above it.", column, other);
    }
    const std::string does = reply->reason == Reason::KeepsTheWin && reply->threats.empty()
                                 ? "forces a " + verdictInWords(reply->verdict)
                                 : effect(*reply, mover);
    std::string text = fmt::format("After {} plays {}, {} can play column {}, which {}.", mover,
                                   column, other, reply->column, does);
    if (reply->reason == Reason::Blocks) {
        text += ' ' + outlook(verdict, players, before.turn());
    }
    constexpr int beyondMostPeople = 8;
    if (verdict.kind == Kind::Loss && verdict.moves >= beyondMostPeople) {
        text += " A win that far off takes near-perfect play.";
    }
    return text;
}

std::string retryInWords(const ReviewedMove& move, int column) {
    const std::string_view judgement = move.isImprovedBy(column) ? "Yes! " : "Not that one. ";
    return fmt::format("{}Column {}: {}.", move.remark == Remark::None ? "" : judgement, column,
                       verdictInWords(*move.analysis.column(column)));
}

std::string puzzleTask(const Puzzle& puzzle) {
    return fmt::format("{} to play and win in {}", discOf(puzzle.game.turn()), puzzle.winIn);
}

std::string refutationInWords(const PuzzleAttempt& attempt, int column,
                              const Refutation& refutation) {
    return fmt::format(
        "That is no win in {}. {} Try again.", attempt.movesLeft(),
        consequenceInWords(attempt.game(), column, refutation.verdict, refutation.reply, {}));
}

std::optional<Side> leaderAfter(const ReviewedMove& move) {
    if (move.verdict().kind == Kind::Win) {
        return move.side();
    }
    return move.verdict().kind == Kind::Loss ? std::optional(opponent(move.side())) : std::nullopt;
}

std::string standingSymbol(const ReviewedMove& move, const Players& players) {
    if (const std::optional<Side> leader = leaderAfter(move)) {
        return players[*leader].symbol;
    }
    return move.verdict().kind == Kind::Draw ? "=" : "?";
}

}  // namespace connect4::app
