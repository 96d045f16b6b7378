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
    return hint.reason == Hint::Reason::Blocks ? "is forced" : "holds out longest, but still loses";
}

Step reasonFor(const Hint& hint, const Game& game, const Players& players, std::string_view worth) {
    if (hint.proof) {
        Step shown = illustrateProof(*hint.proof, game, players);
        shown.text = fmt::format("Column {} {}. {}", hint.column, worth, shown.text);
        return shown;
    }
    Diagram diagram{game};
    diagram.addMoves(game.after(hint.column));
    const std::string does = describeMove(game, hint.column, players, diagram);
    return {fmt::format("Column {} {}. It {}.{}", hint.column, worth, does,
                        hint.traps.empty()
                            ? ""
                            : fmt::format(" It avoids {}, where {} would win on top of your disc.",
                                          columnsInWords(hint.traps),
                                          players[opponent(game.turn())].nameOrSymbol())),
            diagram};
}

Step wordsOfHint(const HintStep& step, const Game& game, const Players& players) {
    Hint hint = step.hint;
    const std::string& other = players[opponent(game.turn())].nameOrSymbol();
    // A child's opponent won't find the win, so it would only discourage.
    const bool hidesLoss = step.isForAChild && hint.verdict.kind == Verdict::Kind::Loss;
    hint.proof = hidesLoss ? std::nullopt : hint.proof;
    switch (step.kind) {
    case HintStep::Kind::Nudge:
        if (hidesLoss) {
            return {hint.reason == Hint::Reason::Blocks
                        ? "Careful: " + other + " has three."
                        : "Look for a cell that helps you make four.",
                    {game}};
        }
        return {nudge(hint, other), {game}};
    case HintStep::Kind::Column:
        if (hint.reason == Hint::Reason::LooksSafest || hint.equals.empty()) {
            return {fmt::format(
                        "Play column {}.{}", hint.column,
                        hint.reason == Hint::Reason::LooksSafest ? " That is an estimate." : ""),
                    {game}};
        }
        return {fmt::format("Play column {}. {}", hint.column,
                            asSentence(columnsInWords(hint.equals, "or") + " is just as good")),
                {game}};
    case HintStep::Kind::Reason:
        break;
    }
    return reasonFor(hint, game, players, hidesLoss ? "is a good move" : worthOf(hint));
}

}  // namespace

Step illustrateHint(const HintStep& step, const Game& game, const Players& players) {
    Step shown = wordsOfHint(step, game, players);
    if (step.kind != HintStep::Kind::Nudge) {
        shown.column = step.hint.column;
    }
    return shown;
}

Step illustrateWarning(Cell threat, const Game& game, const Players& players) {
    const Side other = opponent(game.turn());
    const Four four = fourCompletedAt(game.board(), threat, other).value();
    std::vector<Cell> discs(four.begin(), four.end());
    std::erase(discs, threat);
    Diagram diagram{game};
    diagram.highlight(other, discs);
    return {fmt::format("Careful! {} has three, and could win. Pick again.",
                        players[other].nameOrSymbol()),
            diagram};
}

}  // namespace connect4::app
