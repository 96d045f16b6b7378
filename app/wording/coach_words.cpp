#include "wording/coach_words.hpp"

#include <fmt/format.h>

#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

std::string nudge(const Hint& hint, const std::string& other) {
    using enum Hint::Reason;
    if (hint.verdict.isLossWithin(1)) {
        return fmt::format("Nothing can stop {} now: whatever you play loses at once.", other);
    }
    switch (hint.reason) {
    case Wins:
        return "You have a win right now.";
    case Blocks:
        return fmt::format("Careful: {} threatens to win.", other);
    case MakesTwoThreats:
    case KeepsTheWin:
        return fmt::format("You have a {}.", verdictInWords(hint.verdict));
    case OnlyDraw:
        return "Careful: only one column holds the draw.";
    case HoldsTheDraw:
        return "You can hold a draw, but can't force a win.";
    case ResistsLongest:
        return fmt::format("{} can force a win. You can make it take {} moves.", other,
                           hint.verdict.moves);
    case LooksSafest:
        break;
    }
    return "Nothing is proven this far from the end; there is only an estimate.";
}

/// What the hint's column is worth, to follow "Column 4".
std::string worthOf(const Hint& hint) {
    if (hint.verdict.kind == Verdict::Kind::Win) {
        return hint.verdict.moves == 1 ? "wins" : "keeps a forced " + verdictInWords(hint.verdict);
    }
    if (hint.verdict.kind == Verdict::Kind::Draw) {
        return hint.reason == Hint::Reason::OnlyDraw ? "is the only move that holds the draw"
                                                     : "holds the draw";
    }
    if (hint.verdict.isLossWithin(1)) {
        return "loses, as every move does";
    }
    if (hint.reason == Hint::Reason::LooksSafest) {
        return "looks best by an estimate, though nothing is proven";
    }
    return hint.reason == Hint::Reason::Blocks ? "is forced" : "holds out longest";
}

Illustration reasonFor(const Hint& hint, const Game& game, const Players& players) {
    const std::string worth = fmt::format("Column {} {}", hint.column, worthOf(hint));
    if (hint.proof) {
        Illustration shown = illustrateProof(*hint.proof, game, players);
        const bool loses = hint.proof->winner != game.turn();
        shown.text = fmt::format(
            "{} (disc 1){} {}", worth,
            loses && !hint.verdict.isLossWithin(1) ? ", but it still loses." : ".", shown.text);
        return shown;
    }
    Diagram diagram{game};
    diagram.addMoves(game.after(hint.column));
    std::string text =
        fmt::format("{}. It {}.", worth, describeMove(game, hint.column, players, diagram));
    if (!hint.traps.empty()) {
        const Side other = opponent(game.turn());
        for (const int trap : hint.traps) {
            diagram.marks.push_back(
                {Mark::Kind::Threat, above(landingCell(game.board(), trap)), other});
        }
        text += fmt::format(" It avoids {}, where {} would win in the cell above yours.",
                            columnsInWords(hint.traps), players[other].nameOrSymbol());
    }
    return {text, diagram};
}

}  // namespace

Illustration illustrateHint(const HintStep& step, const Game& game, const Players& players) {
    const Hint& hint = step.hint;
    switch (step.kind) {
    case HintStep::Kind::Nudge:
        return {nudge(hint, players[opponent(game.turn())].nameOrSymbol()), {game}};
    case HintStep::Kind::Column:
        return {fmt::format("Play column {}.{}", hint.column,
                            hint.reason == Hint::Reason::LooksSafest ? " That is an estimate."
                                                                     : equalsInWords(hint.equals)),
                {game}};
    case HintStep::Kind::Reason:
        break;
    }
    return reasonFor(hint, game, players);
}

Illustration illustrateConsequence(const Game& before, int column, const Refutation& refutation,
                                   const Players& players) {
    const std::string& mover = players[before.turn()].nameOrSymbol();
    const Game next = before.after(column);
    std::string played = fmt::format("{} plays column {} (disc 1)", mover, column);
    std::vector<Cell> wasted;
    if (const std::optional<Cell> over = threatGivenUpBy(before, column)) {
        wasted = {*over};
        played += fmt::format(", right under {}'s own threat at {}, which {} can now block", mover,
                              cellInWords(*over), players[next.turn()].nameOrSymbol());
    }
    const std::optional<Proof>& proof = refutation.proof;
    if (proof && !proof->isDeep()) {
        if (proof->firstMove() == column && !next.after(column).isOver() &&
            !isThreat(before.board(), above(*next.lastMove()), before.turn())) {
            played += fmt::format(", which lets {} have the cell above it",
                                  players[next.turn()].nameOrSymbol());
        }
        Illustration shown = illustrateProof(*proof, before, players, Plan::Outline);
        shown.text = fmt::format("{}. {}", played, shown.text);
        shown.diagram.addThreats(before.turn(), wasted);
        return shown;
    }
    Diagram diagram{before};
    diagram.addThreats(before.turn(), wasted);
    if (!refutation.reply) {
        diagram.addMoves(next);
        return {played + ", which fills the board, for a tie.", diagram};
    }
    const int reply = refutation.reply->column;
    diagram.addMoves(next.after(reply));
    const Verdict& verdict = refutation.verdict;
    const std::string_view depth =
        proof ? " That is too far off to see, and takes near-perfect play." : "";
    return {fmt::format("{}. {} answers in column {}, which {}. {}{}", played,
                        players[next.turn()].nameOrSymbol(), reply,
                        describeMove(next, reply, players, diagram),
                        verdict.kind == Verdict::Kind::Win
                            ? fmt::format("{} still wins, but more slowly: it is a {}.", mover,
                                          verdictInWords(verdict))
                            : outlook(verdict, players, before.turn()),
                        depth),
            diagram};
}

std::string equalsInWords(const std::vector<int>& columns) {
    return columns.empty() ? ""
                           : ' ' + asSentence(columnsInWords(columns, "or") + " is just as good");
}

}  // namespace connect4::app
