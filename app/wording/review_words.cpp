#include "wording/review_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "proof/ending.hpp"
#include "text/unicode.hpp"
#include "wording/advice_words.hpp"
#include "wording/board_words.hpp"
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
    if (move.remark != Remark::Error) {
        return move.verdict().kind == Kind::Loss
                   ? fmt::format("walked into a loss in {}", move.verdict().moves)
                   : "made the win much harder";
    }
    const std::string_view had = best.kind == Kind::Win ? "win" : "draw";
    return move.verdict().kind == Kind::Unknown
               ? fmt::format("gave away a {}", had)
               : fmt::format("turned a {} into a {}", had, kindWord(move.verdict().kind));
}

/// The result of a game that was forfeited, with the cause if the record has it.
std::string forfeitSentence(const SavedGame& saved, const Players& players) {
    return fmt::format("{} lost by forfeit{}{}.", players[opponent(saved.keySide())].nameOrSymbol(),
                       saved.forfeitReason.empty() ? "" : ": it ", saved.forfeitReason);
}

std::string howItWent(const ReviewPages& review, const Players& players) {
    const Result result = review.saved.result();
    if (result.ending == Result::Ending::Forfeit) {
        return forfeitSentence(review.saved, players);
    }
    if (result.winner != opponent(review.learner)) {
        if (!result.isOver()) {
            return "The game so far.";
        }
        const bool wasLost =
            review.moment() != nullptr && review.moment()->verdict().kind == Kind::Loss;
        return fmt::format("{}{}.", result.winner ? "You won" : "It was a tie",
                           wasLost ? ", but best play would have beaten you" : "");
    }
    if (!review.saved.game.winner()) {
        return "You resigned.";
    }
    if (review.hasSetUpWin()) {
        return "The position was set up with a win in one against you.";
    }
    const Ending ending = endingOf(review.saved.game);
    switch (ending.kind) {
    case Ending::Kind::Overlooked:
        return "You lost to three in a line that you did not block.";
    case Ending::Kind::PlayedUnder:
        return "You lost by playing under a threat.";
    case Ending::Kind::TwoThreats:
        return "You lost to two threats at once.";
    case Ending::Kind::StackedThreats:
        return "You lost to two threats in one column.";
    case Ending::Kind::NoSafeMove:
        break;
    }
    const std::string& winner = players[*result.winner].nameOrSymbol();
    return fmt::format(
        "You ran out of safe moves: {} a threat on row {}, and in the end you had to play under "
        "it.",
        review.saved.wasPlayed(ending.made)
            ? fmt::format("on move {}, {} made", ending.made, winner)
            : fmt::format("from the start, {} had", winner),
        ending.cell.row);
}

std::string closingOf(const ReviewPages& review, const Players& players) {
    std::string praise;
    if (const ReviewedMove* const move = review.move(review.praised)) {
        praise = fmt::format("Well played on move {}: column {} was best by far. ", move->number(),
                             move->column);
    }
    std::vector<std::string> accuracies;
    for (const Side side : {review.learner, opponent(review.learner)}) {
        if (const std::optional<int> accuracy = review.review.accuracyOf(side)) {
            accuracies.push_back(
                fmt::format("{} {}%", side == review.learner ? "you" : players[side].nameOrSymbol(),
                            *accuracy));
        }
    }
    std::string text = fmt::format("{}Accuracy: {}.", praise, fmt::join(accuracies, ", "));
    if (const int opening = review.saved.opening; opening > 0) {
        text +=
            opening == 1
                ? " The first move was set up, so it is not judged."
                : fmt::format(" The first {} moves were set up, so they are not judged.", opening);
    }
    return text;
}

/// How a game stands, in words that hold whatever the order of its moves was.
std::string standingOf(const ReviewPages& review, const Players& players) {
    const Game& game = review.saved.game;
    const Result result = review.saved.result();
    if (game.winner()) {
        return fmt::format("{} has won, with four {}.", players[*game.winner()].nameOrSymbol(),
                           placeOf(endingOf(game).four));
    }
    if (result.isOver()) {
        return result.ending == Result::Ending::Forfeit ? forfeitSentence(review.saved, players)
                                                        : announcement(result, players);
    }
    const ReviewedMove& last = review.review.moves.back();
    const std::optional<Side> winner = last.verdict().winner(last.side());
    return fmt::format(
        "Nobody has four in a row, and {} is to move.{}", players[game.turn()].nameOrSymbol(),
        winner ? fmt::format(" {} can force a win.", players[*winner].nameOrSymbol()) : "");
}

PageInWords summaryOf(const ReviewPages& review, const Players& players) {
    const Game& game = review.saved.game;
    if (review.isOnlySetUp()) {
        Diagram diagram{game};
        if (game.winner()) {
            diagram.highlight(*game.winner(), endingOf(game).four);
        }
        return {"The position",
                {standingOf(review, players), diagram},
                "",
                "No move is judged, because this position was given as it stands, and not played "
                "move by move."};
    }
    const bool hasLost = game.winner() == opponent(review.learner) && !review.hasSetUpWin();
    PageInWords words{
        fmt::format("For {}", addressOf(players[review.learner], players[review.learner].symbol)),
        {howItWent(review, players), {game}},
        hasLost ? ruleAgainst(endingOf(game)) : "",
        closingOf(review, players)};
    if (const ReviewedMove* const moment = review.moment()) {
        const AdviceInWords advice = wordsOfAdvice(*moment, players, true);
        const std::string opening = words.shown.text;
        words.shown = advice.shown;
        if (review.endsElsewhere()) {
            words.ending = Step{opening, illustrateEnding(game, players).diagram};
            words.shown.text = "Earlier, " + words.shown.text;
        } else {
            words.shown.text = opening + ' ' + capitalised(words.shown.text);
        }
        words.rule = advice.rule.empty() ? words.rule : advice.rule;
        words.rule = words.rule.empty()
                         ? "with nothing to make or block, play where your lines cross."
                         : words.rule;
    } else {
        words.shown.text += " No move of yours is proven to have had a better one.";
    }
    if (const std::optional<int> number = review.review.provenLostFrom()) {
        words.closing += fmt::format(
            " Nothing is proven before move {}; a longer --think may find more.", *number);
    }
    return words;
}

Diagram afterMove(const Game& before, int column, Diagram::LastMove shownAs) {
    return {.game = before.after(column), .lastMove = shownAs};
}

Step answerToTry(const ReviewedMove& move, int column) {
    if (!move.before.canPlay(column)) {
        return {fmt::format("Column {} is full.", column), {move.before}, "", Step::Tone::Wrong};
    }
    if (move.isImprovedBy(column) || std::ranges::count(move.advice->better, column) > 0) {
        return {fmt::format("Column {} is better than the move that you played.", column),
                afterMove(move.before, column, Diagram::LastMove::Better), "Yes",
                Step::Tone::Right};
    }
    std::string_view fault = "is not the one";
    if (column == move.column) {
        fault = "is the move that you played";
    } else if (move.analysis.column(column)->kind == Kind::Loss) {
        fault = "can still be beaten";
    }
    return {fmt::format("Column {} {}. Try another.", column, fault),
            afterMove(move.before, column, Diagram::LastMove::Played), "Not that one",
            Step::Tone::Wrong};
}

void addMoment(std::vector<Step>& story, const ReviewedMove& move, const Players& players,
               const std::string& rule) {
    const AdviceInWords advice = wordsOfAdvice(move, players, true);
    const AdviceReason& why = move.advice->reason;
    // Such a reason shows the better move, so it must wait until that has been asked for.
    const bool showsTheAnswer = std::holds_alternative<reason::MissedFour>(why) ||
                                std::holds_alternative<reason::MissedWin>(why) ||
                                std::holds_alternative<reason::MissedThreat>(why);
    const int better = move.advice->better.front();
    story.push_back({fmt::format("You played column {}.", move.column),
                     afterMove(move.before, move.column, Diagram::LastMove::Played),
                     fmt::format("Move {}", move.number())});
    if (!showsTheAnswer && !std::holds_alternative<reason::TooDeep>(why)) {
        story.push_back({advice.whatHappened, advice.shown.diagram, "What went wrong"});
    }
    Step question{.text = fmt::format("Back to move {}. Find a better column.", move.number()),
                  .diagram = {move.before},
                  .heading = "Your turn",
                  .column = better};
    for (int column = 1; column <= move.before.size().columns(); ++column) {
        question.answers.push_back(answerToTry(move, column));
    }
    story.push_back(question);
    story.push_back({showsTheAnswer
                         ? std::string(trim(advice.whatHappened + ' ' + advice.whatWasBetter))
                         : advice.whatWasBetter,
                     showsTheAnswer ? advice.shown.diagram
                                    : afterMove(move.before, better, Diagram::LastMove::Better),
                     "The better move", Step::Tone::Right, rule});
}

}  // namespace

std::vector<Step> storyOf(const ReviewPages& review, const Players& players) {
    const PageInWords summary = summaryOf(review, players);
    if (review.isOnlySetUp()) {
        return {{summary.shown.text, summary.shown.diagram, summary.title}};
    }
    const Game& game = review.saved.game;
    const bool hasLost = game.winner() == opponent(review.learner) && !review.hasSetUpWin();
    std::vector<Step> story{{howItWent(review, players),
                             hasLost ? illustrateEnding(game, players).diagram : Diagram{game},
                             review.saved.result().isOver() ? "How it ended" : "So far"}};
    const ReviewedMove* const moment = review.moment();
    if (const ReviewedMove* const move = review.move(review.praised);
        move != nullptr && (!hasLost || moment == nullptr)) {
        story.push_back({fmt::format("Column {} was the best move by far.", move->column),
                         afterMove(move->before, move->column, Diagram::LastMove::Better),
                         fmt::format("Well played on move {}", move->number()), Step::Tone::Right});
    }
    if (moment != nullptr) {
        addMoment(story, *moment, players, summary.rule);
    } else {
        story.front().rule = summary.rule;
    }
    return story;
}

std::string PageInWords::withEnding() const {
    return (ending ? ending->text + ' ' : "") + shown.text;
}

std::string PageInWords::afterBoard() const {
    return (rule.empty() ? "" : "Next time: " + rule + "\n\n") + closing;
}

PageInWords wordsOf(const ReviewPages& review, const Page& page, const Players& players) {
    const ReviewedMove* const move = review.move(page.number);
    const auto proofPage = [&](std::string_view title, const Proof& proof) {
        Step shown = illustrateProof(proof, move->before, players);
        shown.text += ' ' + lineInWords(proof, players);
        return PageInWords{fmt::format("Move {}: {}", page.number, title), shown};
    };
    switch (page.kind) {
    case Page::Kind::Summary:
        return summaryOf(review, players);
    case Page::Kind::Ending:
        return {"How it ended", illustrateEnding(review.saved.game, players, review.saved.opening)};
    case Page::Kind::Loss:
        return proofPage("why it loses", *move->why);
    case Page::Kind::MissedWin:
        return proofPage("the win that was there", *move->missed);
    case Page::Kind::Mistake:
        break;
    }
    const Step advice = wordsOfAdvice(*move, players, move->side() == review.learner).shown;
    return {remarkHeadline(*move, players), {capitalised(advice.text), advice.diagram}};
}

std::string remarkHeadline(const ReviewedMove& move, const Players& players) {
    return fmt::format("Move {}: {} played column {} and {}.", move.number(),
                       players[move.side()].nameOrSymbol(), move.column, whatItDid(move));
}

std::string retryInWords(const ReviewedMove& move, int column) {
    const Verdict& verdict = *move.analysis.column(column);
    const bool same =
        column != move.column && verdict.isExact() && verdict.range == move.verdict().range;
    const std::string_view judgement = move.isImprovedBy(column) ? "Yes! " : "Not that one. ";
    return fmt::format("{}Column {}: {}.{}", move.advice ? judgement : "", column,
                       verdictInWords(verdict), same ? " That is equal to the move played." : "");
}

}  // namespace connect4::app
