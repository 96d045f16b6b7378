#include "wording/coach_words.hpp"

#include <fmt/format.h>

#include "proof/effect.hpp"
#include "review/puzzle.hpp"
#include "wording/game_words.hpp"
#include "wording/move_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

/// A hint's first step. It tells the length of a win only if a person could count that out.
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
    case KeepsTheWin:
        return hint.verdict.isWinWithin(longestPuzzle)
                   ? fmt::format("You have a {}.", verdictInWords(hint.verdict))
                   : "You can force a win, though it takes many moves.";
    case OnlyDraw:
        return "Careful: only one column holds the draw.";
    case HoldsTheDraw:
        return "You can hold a draw, but can't force a win.";
    case ResistsLongest:
        return fmt::format("{} can force a win. Make that as hard as you can.", other);
    case LooksSafest:
        break;
    }
    return "Nothing is proven this far from the end; there is only an estimate.";
}

/// What the hint's column achieves, as words that follow "Column 4".
std::string_view worthOf(const Hint& hint) {
    if (hint.verdict.kind == Verdict::Kind::Win) {
        return hint.verdict.moves == 1 ? "wins" : "keeps the win";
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

/// A quiet move is explained by the win that it leads to, if that is known.
Step reasonFor(const Hint& hint, const Game& game, const Voice& voice, std::string_view worth) {
    const Game next = game.after(hint.column);
    const bool isTowardsAWin =
        hint.proof && hint.proof->winner == game.turn() && effectOf(game, hint.column).isQuiet();
    Step shown =
        isTowardsAWin ? illustrateProof(*hint.proof, voice) : illustrateEffect(next, voice);
    shown.text = fmt::format("Column {} {}. {}", hint.column, worth, shown.text);
    shown.diagram.markLastMove(next, Mark::Kind::Better);
    shown.diagram = shown.diagram.over(game);
    shown.column = hint.column;
    return shown;
}

}  // namespace

Step illustrateHint(const HintStep& step, const Game& game, const Players& players) {
    const Hint& hint = step.hint;
    // A child's opponent won't find the win, so to speak of it would only discourage.
    const bool hidesLoss = step.isForAChild && hint.verdict.kind == Verdict::Kind::Loss;
    if (step.kind == HintStep::Kind::Reason) {
        return reasonFor(hint, game, {players, game.turn()},
                         hidesLoss ? "is a good move" : worthOf(hint));
    }
    if (step.kind == HintStep::Kind::Column) {
        std::string text = fmt::format("Play column {}.", hint.column);
        if (hint.reason == Hint::Reason::LooksSafest) {
            text += " That is an estimate.";
        } else if (!hint.equals.empty()) {
            text += ' ' + asSentence(columnsInWords(hint.equals, "or") + " is just as good");
        }
        return {.text = text, .diagram = {game}, .column = hint.column};
    }
    const std::string& other = players[opponent(game.turn())].nameOrSymbol();
    if (hint.avoidsTrap && !hint.verdict.isWinWithin(longestPuzzle)) {
        return {fmt::format("Careful: {} could set a trap. Look for two of their discs in a line.",
                            other),
                {game}};
    }
    if (hidesLoss) {
        return {hint.reason == Hint::Reason::Blocks ? "Careful: " + other + " has three."
                                                    : "Look for a cell that helps you make four.",
                {game}};
    }
    return {nudge(hint, other), {game}};
}

Step illustrateWarning(Cell threat, const Game& game, const Players& players) {
    const Side other = opponent(game.turn());
    Diagram diagram{game};
    diagram.addThreat(other, threat);
    return {fmt::format("Careful! {} has three, and could win. Pick again.",
                        players[other].nameOrSymbol()),
            diagram};
}

}  // namespace connect4::app
