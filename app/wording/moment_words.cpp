#include "wording/moment_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proof/tactics.hpp"
#include "review/remedy.hpp"
#include "text/unicode.hpp"
#include "wording/advice_words.hpp"
#include "wording/game_words.hpp"
#include "wording/move_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

class MomentTeller {
public:
    MomentTeller(const ReviewedMove& move, const Voice& voice) : move_(move), voice_(voice) {}

    Step played() const {
        Step shown{say("{Actor} played column {0}", move_.column),
                   Diagram::ofLastMove(move_.before.after(move_.column), Mark::Kind::Played),
                   fmt::format("Move {}", move_.number())};
        if (advice_.kind == AllowedWin) {
            // An attack's lines are drawn in its own steps, except one that this move put in reach.
            if (keepsAway(better_)) {
                shown.diagram.addLine(ownerOfLines(), linesFor(better_).front());
            }
        } else if (advice_.kind != MissedFour && advice_.kind != MissedWin) {
            for (const Four& line : advice_.lines) {
                shown.diagram.addLine(ownerOfLines(), line);
            }
        }
        shown.text += faultInWords();
        return shown;
    }

    std::vector<Step> continuation(const Game& whole) const {
        std::vector<Step> steps;
        if (advice_.kind == LeftFour) {
            steps = endingSteps(whole, advice_.lines.front(), voice_);
            if (endingOf(whole).isATrap() && !steps.back().diagram.game.isOver()) {
                const int later = steps.back().diagram.game.moveCount() - move_.number();
                steps.back().text =
                    say(later == 1 ? "{Other} get{os} three in that line. "
                                   : "{0} moves later, {other} {ohas} three in that line. ",
                        later) +
                    steps.back().text;
            }
        } else if (advice_.isAboutADanger() || advice_.kind == WastedThreat) {
            for (std::size_t i = 0; i < advice_.continuation.size(); ++i) {
                Step& step = steps.emplace_back(attackStep(i));
                const Game& game = step.diagram.game;
                const bool isReal =
                    game.moveCount() <= whole.moveCount() && whole.upTo(game.moveCount()) == game;
                step.heading = isReal ? "What followed" : "What could have followed";
            }
        }
        return steps;
    }

    Step question() const {
        Step shown{
            fmt::format("Back to move {}. {}", move_.number(), say(wordsFor(better_).question)),
            {.game = move_.before, .isFaint = true},
            "Your turn"};
        for (const Four& line :
             advice_.kind == MissedFour ? std::vector<Four>() : linesFor(better_)) {
            shown.diagram.addLine(ownerOfLines(), line);
        }
        if (keepsAway(better_)) {
            shown.diagram.marks.push_back(crossedOut());
        }
        for (int column = 1; column <= move_.before.size().columns(); ++column) {
            shown.answers.push_back(answerTo(column));
        }
        return shown;
    }

    /// The better move, which for a missed win goes on to the end of the attack.
    std::vector<Step> betterMove() const {
        std::vector<Step> steps{acceptedAnswer(better_, "The better move")};
        for (std::size_t i = 1; advice_.kind == MissedWin && i < advice_.continuation.size(); ++i) {
            Step& step = steps.emplace_back(attackStep(i));
            step.heading = "How it goes on";
            step.tone = Step::Tone::Right;
        }
        steps.back().rule = wordsFor(better_).rule;
        return steps;
    }

private:
    using enum Advice::Kind;

    std::string say(std::string_view sentence, int first = 0) const {
        return voice_.say(mover_, sentence, first);
    }
    const Verdict& verdictOf(int column) const { return *move_.analysis.column(column); }
    bool isLost(int column) const { return verdictOf(column).kind == Verdict::Kind::Loss; }
    Side ownerOfLines() const { return advice_.isAboutADanger() ? opponent(mover_) : mover_; }

    Remedy remedyBy(int column) const {
        return advice_.isAboutADanger()
                   ? remedyOf(move_.before, move_.column, column, advice_.lines)
                   : Remedy();
    }

    /// True if the column is better only because it keeps out of the one that was played.
    bool keepsAway(int column) const {
        return advice_.kind == WastedThreat ||
               remedyBy(column).kind == Remedy::Kind::KeepsOutOfReach;
    }

    Mark crossedOut() const {
        return {Mark::Kind::CrossedOut, landingCell(move_.before.board(), move_.column), mover_};
    }

    /// Whether the column does what the advice is about, however good it is otherwise.
    bool followsAdvice(int column) const {
        return advice_.isAboutADanger()
                   ? remedyBy(column).kind != Remedy::Kind::None
                   : column == better_ || (advice_.kind == WastedThreat && column != move_.column);
    }

    AdviceWords wordsFor(int column) const { return adviceWords(advice_, remedyBy(column).kind); }

    std::vector<Four> linesFor(int column) const {
        if (advice_.kind == MissedWin) {
            return linesOf({advice_.continuation.front()});
        }
        return advice_.isAboutADanger() ? remedyBy(column).lines : advice_.lines;
    }

    /// What was wrong with the move, as words that follow "You played column 4".
    std::string faultInWords() const {
        switch (advice_.kind) {
        case MissedFour:
            return ", and missed a win.";
        case MissedWin:
            return ", and missed a sure win.";
        case NoBlock:
            return say(", but {other} {ohas} three in a line and can make four.");
        case UnderThreat:
            return say(". That lets {other} reach the cell above, which makes four.") +
                   (advice_.lines.size() > 1 ? " It also leaves another three unblocked." : "");
        case AllowedWin:
            return say(
                keepsAway(better_)
                    ? ". That brings a cell of this line in reach. Watch what {other} can do now."
                    : ". Watch what {other} can do now.");
        case LeftFour:
        case AllowedThreat:
            return say(keepsAway(better_)
                           ? ". That lets {other} play on top of it, in a line where {other} "
                             "{ohas} two discs."
                           : ", and left this line open. {Other} {ohas} two discs in it.");
        case WastedThreat:
            return say(", right under the cell where {actor} would make four.");
        case MissedThreat:
            return say(
                ", and missed the chance of a third disc in this line, which {other} could not "
                "have blocked yet.");
        case LeftCentre:
            return ", and not the centre column. Fewer lines of four pass through that disc.";
        case TooDeep:
            break;
        }
        return ". Its fault is too deep to show.";
    }

    /// The step for one position of the advice's attack, with the block that came before it.
    Step attackStep(std::size_t index) const {
        const Game& board = advice_.continuation[index];
        if (index > 0 && board.moveCount() > advice_.continuation[index - 1].moveCount() + 2) {
            return illustrateEndOfAttack(board, voice_);
        }
        Step shown = illustrateMove(board, voice_);
        if (index > 0) {
            shown.text = voice_.say(board.turn(), "{Actor} block{s}. ") + shown.text;
            shown.diagram.markLastMove(beforeLastMove(board), Mark::Kind::Latest);
        }
        return shown;
    }

    /// Shows what a column does about the advice. followsAdvice() must be true of it.
    Step illustrateBetterMove(int column) const {
        if (advice_.kind == MissedWin) {
            return illustrateMove(advice_.continuation.front(), voice_, Mark::Kind::Better);
        }
        const Game after = move_.before.after(column);
        Step shown{say(wordsFor(column).answer, column),
                   Diagram::ofLastMove(after, Mark::Kind::Better)};
        if (advice_.kind == MissedThreat) {
            shown.text += drawThree(shown.diagram, advice_.lines.front(), voice_);
            return shown;
        }
        for (const Four& line : linesFor(column)) {
            shown.diagram.addLine(ownerOfLines(), line);
        }
        if (remedyBy(column).kind == Remedy::Kind::MakesThree) {
            shown.diagram.addThreat(mover_, immediateThreats(after).front());
        } else if (keepsAway(column)) {
            shown.diagram.marks.push_back(crossedOut());
        }
        return shown;
    }

    /// The step that settles the question. If an attack goes on after it, the rule comes later.
    Step acceptedAnswer(int column, std::string heading) const {
        Step shown = illustrateBetterMove(column);
        shown.text += isLost(column) ? " You hold out longer, but could still lose." : "";
        shown.heading = std::move(heading);
        shown.tone = Step::Tone::Right;
        shown.rule = advice_.kind == MissedWin && advice_.continuation.size() > 1
                         ? ""
                         : wordsFor(column).rule;
        shown.column = column;
        return shown;
    }

    Step answerTo(int column) const {
        if (!move_.before.canPlay(column)) {
            return {fmt::format("Column {} is full.", column),
                    {move_.before},
                    "Not that one",
                    Step::Tone::Wrong};
        }
        const Game after = move_.before.after(column);
        const bool isAsGood = move_.gainOf(column) >= move_.gainOf(better_);
        const std::optional<Step> punished =
            isAsGood || !isLost(column) ? std::nullopt : illustratePunishment(after, voice_);
        if (!punished && move_.gainOf(column) > 0 && (isAsGood || advice_.kind != MissedFour)) {
            return answerToABetterTry(column, isAsGood);
        }
        Step shown = punished.value_or(Step{"", Diagram::ofLastMove(after, Mark::Kind::Played)});
        if (column == move_.column) {
            shown.text = "That is the move that you played. " + shown.text;
        } else if (advice_.kind == MissedFour) {
            shown.text = say("Column {0} does not make four. ", column) + shown.text;
        } else if (!punished) {
            shown.text = say(verdictOf(column).isExact()
                                 ? "Column {0} is no better than the move that you played."
                                 : "Column {0} is not proven to be better than your move.",
                             column);
            drawWhatRemains(shown, column);
        } else if (move_.gainOf(column) > 0) {
            shown.text = "That only holds out longer. " + shown.text;
        }
        shown.text = trim(shown.text);
        shown.heading = "Not that one";
        shown.tone = Step::Tone::Wrong;
        return shown;
    }

    void drawWhatRemains(Step& shown, int column) const {
        if (advice_.isAboutADanger() && !followsAdvice(column)) {
            shown.text = say("Column {0} leaves {others} line open.", column);
            shown.diagram = {shown.diagram.game,
                             {*shown.diagram.markAt(*shown.diagram.game.lastMove())}};
            shown.diagram.addLine(opponent(mover_), advice_.lines.front());
        }
    }

    /// Answers a try that scores higher than the move played, and can't be punished soon.
    Step answerToABetterTry(int column, bool isAsGood) const {
        if (followsAdvice(column) && (isAsGood || isLost(column) == isLost(better_))) {
            return acceptedAnswer(column, "You found it");
        }
        const Game after = move_.before.after(column);
        Step shown = followsAdvice(column) ? illustrateBetterMove(column)
                                           : illustrateMove(after, voice_, Mark::Kind::Better);
        if (isAsGood) {
            shown.heading = isLost(column) ? "That holds out longer too" : "That is good too";
            shown.tone = Step::Tone::Right;
            return shown;
        }
        std::ranges::find(shown.diagram.marks, Mark::Kind::Better, &Mark::kind)->kind =
            Mark::Kind::Latest;
        if (followsAdvice(column)) {
            shown.heading = "Right idea, but not the best column";
            shown.text += isLost(column) ? " That only holds out longer." : "";
            shown.text += " Another column does the same, and better.";
            return shown;
        }
        drawWhatRemains(shown, column);
        shown.heading = isLost(column) ? "That only holds out longer" : "Better, but not best";
        shown.text += " Another column is stronger.";
        return shown;
    }

    const ReviewedMove& move_;
    const Voice& voice_;
    const Advice& advice_ = move_.advice.value();
    Side mover_ = move_.side();
    int better_ = advice_.better.front();
};

}  // namespace

std::vector<Step> momentSteps(const ReviewedMove& move, const Game& whole, const Voice& voice) {
    const MomentTeller teller(move, voice);
    std::vector<Step> steps{teller.played()};
    for (const std::vector<Step>& part :
         {teller.continuation(whole), {teller.question()}, teller.betterMove()}) {
        steps.insert(steps.end(), part.begin(), part.end());
    }
    return steps;
}

Step illustrateMistake(const ReviewedMove& move, const Voice& voice) {
    std::optional<Step> shown;
    if (move.advice->kind == Advice::Kind::AllowedWin) {
        shown = illustratePunishment(move.before.after(move.column), voice);
    }
    if (shown) {
        shown->text.insert(0, voice.say(move.side(), "{Actor} played column {0}. ", move.column));
    } else {
        shown = MomentTeller(move, voice).played();
    }
    // Only the best columns are sure to keep an outcome that the move has lost.
    std::vector<int> better =
        move.remark == ReviewedMove::Remark::Error ? move.analysis.best : move.advice->better;
    better.resize(std::min<std::size_t>(better.size(), 2));
    std::ranges::sort(better);
    return {shown->text + ' ' + asSentence(columnsInWords(better, "or") + " was better"),
            shown->diagram.over(move.before)};
}

}  // namespace connect4::app
