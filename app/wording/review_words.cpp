#include "wording/review_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "proof/ending.hpp"
#include "review/puzzle.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/moment_words.hpp"
#include "wording/move_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

using Kind = Verdict::Kind;
using Remark = ReviewedMove::Remark;

constexpr std::size_t mostReviewSteps = 7;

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
    if (move.remark != Remark::Error && move.verdict().kind != Kind::Loss) {
        return "made the win harder";
    }
    if (move.remark != Remark::Error) {
        return move.verdict().isLossWithin(longestVisibleWin)
                   ? fmt::format("walked into a loss in {}", move.verdict().moves)
                   : "brought the loss nearer";
    }
    const std::string_view had = best.kind == Kind::Win ? "win" : "draw";
    return move.verdict().kind == Kind::Unknown
               ? fmt::format("gave away a {}", had)
               : fmt::format("turned a {} into a {}", had, kindWord(move.verdict().kind));
}

/// How a game stands, in words that hold whatever the order of its moves was.
Step illustrateStanding(const Story& story, const Players& players) {
    const Game& game = story.saved.game;
    const Result result = story.saved.result();
    Step shown{"", {game}, result.isOver() ? "How it ended" : "So far"};
    if (game.winner()) {
        shown.diagram.addLine(*game.winner(), endingOf(game).four);
        shown.text =
            fmt::format("{} has won, with four {}.", players[*game.winner()].nameOrSymbol(),
                        placeOf(endingOf(game).four));
    } else if (result.ending == Result::Ending::Forfeit) {
        const std::string& cause = story.saved.forfeitReason;
        shown.text = fmt::format("{} lost by forfeit{}{}.",
                                 players[opponent(story.saved.keySide())].nameOrSymbol(),
                                 cause.empty() ? "" : ": it ", cause);
    } else if (result.winner) {
        shown.text =
            Voice{players, story.learner}.say(*result.winner, "{Other} resigned. {Actor} won.");
    } else if (result.isOver()) {
        shown.text = "The board is full, and it is a tie.";
    } else {
        shown.text = fmt::format("Nobody has four in a row, and {} is to move.",
                                 players[game.turn()].nameOrSymbol());
    }
    return shown;
}

Step illustrateSetUp(const Story& story, const Players& players) {
    Step shown = illustrateStanding(story, players);
    const ReviewedMove& last = story.review.moves.back();
    if (const std::optional<Side> winner = last.verdict().winner(last.side());
        winner && !story.saved.result().isOver()) {
        shown.text += fmt::format(" {} can force a win.", players[*winner].nameOrSymbol());
    }
    shown.text +=
        " No move is judged, because this position was set up, and not played move by move.";
    shown.heading = "The position";
    return shown;
}

/// Turns a step into praise for its last move.
void praise(Step& step) {
    const Game& game = step.diagram.game;
    std::erase_if(step.diagram.marks,
                  [&](const Mark& mark) { return mark.cell == game.lastMove(); });
    step.diagram.markLastMove(game, Mark::Kind::Better);
    step.heading = "Well played";
    step.tone = Step::Tone::Right;
}

/// True if some move would have broken one of the lines, and may be better than the one played.
bool hadAChance(const Story& story, const Diagram& ending) {
    return std::ranges::any_of(story.review.moves, [&](const ReviewedMove& move) {
        return move.side() == story.learner &&
               std::ranges::any_of(columnsFromCentre(move.before), [&](int column) {
                   return ending.isInALine(landingCell(move.before.board(), column)) &&
                          (move.gainOf(column) > 0 || !move.analysis.column(column)->isExact());
               });
    });
}

/// How the game ended or stands, for a review whose taught move does not show that.
std::vector<Step> outcomeSteps(const Story& story, const Voice& voice) {
    const std::optional<Side> winner = story.saved.game.winner();
    if (!winner || story.hasSetUpWin()) {
        Step shown = illustrateStanding(story, voice.players);
        shown.text += winner ? " The position was set up with a win in one." : "";
        shown.text += !winner && story.moment() == nullptr
                          ? " You made no mistake that the board shows."
                          : "";
        return {shown};
    }
    std::vector<Step> steps = endingSteps(story.saved.game, endingOf(story.saved.game).four, voice);
    if (steps.size() > 1 && !story.saved.wasPlayed(steps.front().diagram.game.moveCount())) {
        steps.erase(steps.begin());
    }
    if (winner == story.learner) {
        praise(steps.front());
        steps.back().text += " You won.";
    } else if (Step& first = steps.front();
               !first.diagram.game.isOver() && !hadAChance(story, first.diagram)) {
        first.text += first.diagram.lines.size() == 1
                          ? " Breaking it earlier would not have helped."
                          : " No earlier block would have helped.";
    }
    return steps;
}

std::string outcomeLostInWords(const ReviewedMove& move) {
    return fmt::format("The {} slipped away on move {}.",
                       move.analysis.position.kind == Kind::Win ? "win" : "draw", move.number());
}

Step illustrateOutcomeLost(const ReviewedMove& move) {
    return {fmt::format("{} You played column {}. With perfect play, column {} would have kept it.",
                        outcomeLostInWords(move), move.column, move.analysis.best.front()),
            Diagram::ofLastMove(move.before.after(move.column), Mark::Kind::Played),
            fmt::format("Move {}", move.number())};
}

}  // namespace

std::vector<Step> reviewSteps(const Story& story, const Players& players) {
    if (story.isOnlySetUp()) {
        return {illustrateSetUp(story, players)};
    }
    const Voice voice{players, story.learner};
    const ReviewedMove* const moment = story.moment();
    std::vector<Step> lesson =
        moment != nullptr ? momentSteps(*moment, story.saved.game, voice) : std::vector<Step>();
    const ReviewedMove* const lost = story.move(story.decisiveNumber);
    if (lost != nullptr && lost == moment) {
        lesson.front().text += ' ' + outcomeLostInWords(*lost);
    } else if (lost != nullptr) {
        lesson.insert(lesson.begin(), illustrateOutcomeLost(*lost));
    }
    // A game that nobody has won has no ending to explain.
    if (moment != nullptr && (moment->advice->showsTheLoss || !story.saved.result().winner)) {
        return lesson;
    }
    std::vector<Step> steps = outcomeSteps(story, voice);
    const bool hasLost =
        story.saved.game.winner() == opponent(story.learner) && !story.hasSetUpWin();
    if (hasLost && moment == nullptr) {
        steps.back().rule = "keep them from building three in a line, even out of reach.";
    }
    if (moment != nullptr && moment == story.review.turningPoint() &&
        moment->remark == Remark::Error && moment != lost &&
        moment->verdict().winner(story.learner) == story.saved.result().winner) {
        lesson[lost == nullptr ? 0 : 1].text += " The game turned here.";
    }
    if (const ReviewedMove* const move = story.praised();
        move != nullptr && moment == nullptr && !hasLost &&
        move->number() < steps.front().diagram.game.moveCount()) {
        steps.insert(steps.begin(), illustrateMove(move->before.after(move->column), voice));
        praise(steps.front());
        steps.front().heading = "A good move";
    }
    if (!lesson.empty() &&
        lesson.front().diagram.game.moveCount() + 1 < steps.back().diagram.game.moveCount()) {
        lesson.front().heading =
            fmt::format("Earlier, move {}", lesson.front().diagram.game.moveCount());
    }
    if (steps.size() + lesson.size() > mostReviewSteps) {
        steps.erase(steps.begin());
    }
    steps.insert(steps.end(), lesson.begin(), lesson.end());
    return steps;
}

Step illustratePlace(const Story& story, int count, const Players& players) {
    if (count == story.saved.game.moveCount()) {
        const Step standing = illustrateStanding(story, players);
        return {standing.text, standing.diagram};
    }
    const ReviewedMove& move = story.review.moves.at(static_cast<std::size_t>(count));
    if (move.isFlagged() || story.isMarked(move)) {
        Step shown = illustrateMistake(move, {players, story.learner});
        shown.heading = Voice{players, story.learner}.say(
            move.side(), "Move {0}: {actor} {1}.", std::to_string(move.number()), whatItDid(move));
        return shown;
    }
    return {fmt::format("{}\n\nNext: {}", outlook(move.analysis.position, players, move.side()),
                        lastMoveInWords(move.before.after(move.column), players)),
            {move.before}};
}

std::string accuracyInWords(const Story& story, const Players& players) {
    std::vector<std::string> accuracies;
    for (const Side side : {story.learner, opponent(story.learner)}) {
        if (const std::optional<int> accuracy = story.review.accuracyOf(side)) {
            accuracies.push_back(
                Voice{players, story.learner}.say(side, "{actor} {0}%", *accuracy));
        }
    }
    if (accuracies.empty()) {
        return "";
    }
    std::string text = fmt::format("Accuracy: {}.", fmt::join(accuracies, ", "));
    if (const int opening = story.saved.opening; opening > 0) {
        text +=
            opening == 1
                ? " The first move was set up, so it is not judged."
                : fmt::format(" The first {} moves were set up, so they are not judged.", opening);
    }
    if (const std::optional<int> number = story.review.provenLostFrom()) {
        text += fmt::format(" Nothing is proven before move {}; a longer --think may find more.",
                            *number);
    }
    return text;
}

std::string remarkHeadline(const ReviewedMove& move, const Players& players) {
    return fmt::format("Move {}: {} played column {} and {}.", move.number(),
                       players[move.side()].nameOrSymbol(), move.column, whatItDid(move));
}

}  // namespace connect4::app
