#include "line/reviewing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/progress.hpp"
#include "line/dialogue.hpp"
#include "line/saving.hpp"
#include "text/number.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using Remark = ReviewedMove::Remark;

class Reviewer {
public:
    Reviewer(Sitting& sitting, const Game& game, const Players& players)
        : console_(sitting.console), players_(players), review_(prepareReview(sitting, game)) {}

    /// Returns the position to play on from, if the player chose one.
    std::optional<Game> run() {
        const ReviewedMove* const turningPoint = review_.turningPoint();
        if (turningPoint == nullptr) {
            console_.showParagraph(hasUnknowns() ? "No error could be proven in this game.\n"
                                                 : "Neither player made an error.\n");
        } else {
            console_.showParagraph(console_.style().bold(titleOf(*turningPoint)) + '\n');
            goThrough(*turningPoint);
        }
        if (!leaving_) {
            showStandings();
            offerOtherErrors(turningPoint);
        }
        if (!leaving_) {
            listRemarks(Side::First);
            listRemarks(Side::Second);
        }
        return playOnFrom_;
    }

private:
    bool hasUnknowns() const {
        return std::ranges::any_of(review_.moves, [](const ReviewedMove& move) {
            return move.verdict().kind == Verdict::Kind::Unknown;
        });
    }

    std::string_view titleOf(const ReviewedMove& turningPoint) const {
        if (turningPoint.remark == Remark::Error) {
            return review_.moves.back().reply ? "The last turning point so far"
                                              : "What decided the game";
        }
        return hasUnknowns()
                   ? "No move is proven to have changed the outcome, but this one stands out"
                   : "No move changed the outcome, but this one stands out";
    }

    void goThrough(const ReviewedMove& move) {
        console_.say(wrapped(remarkHeadline(move, players_)) + "The board before that move:");
        console_.showParagraph(
            drawBoard(move.before, players_, Layout::Labelled, console_.style()));
        if (onTerminal()) {
            retry(move);
        }
        if (!leaving_) {
            console_.showParagraph(
                wrapped(betterInWords(move, players_)) +
                wrapped(consequenceInWords(move.before, move.column, move.verdict(), move.reply,
                                           players_)));
        }
    }

    void retry(const ReviewedMove& move) {
        console_.showParagraph(
            fmt::format("Can you find a better column for {}? Or type play to play on from here.\n",
                        addressOf(players_[move.side()], players_[move.side()].symbol)));
        while (true) {
            const std::string answer =
                lowerAscii(console_.ask("Column, play, or Enter for the answer: "));
            const int column = parseWholeNumber(answer).value_or(0);
            if (answer == "play") {
                playOnFrom_ = move.before;
            }
            leaving_ = answer == "play" || answer == "quit";
            if (leaving_ || answer.empty()) {
                return;
            }
            if (move.before.canPlay(column)) {
                console_.say(retryInWords(move, column));
                if (move.isImprovedBy(column)) {
                    return;
                }
            }
        }
    }

    void showStandings() {
        std::string picture;
        std::string numbers;
        for (const ReviewedMove& move : review_.moves) {
            const std::optional<Side> leader = leaderAfter(move);
            const std::string symbol = standingSymbol(move, players_);
            if (move.number() % 5 == 1) {
                numbers += fmt::format("{:<6}", move.number());
                picture += move.number() > 1 ? " " : "";
            }
            picture += leader ? console_.style().paint(symbol, *leader) : symbol;
        }
        console_.showParagraph(
            fmt::format("Who could force a win after each move (= is a draw{}):\n  {}\n  {}\n",
                        hasUnknowns() ? ", ? unknown" : "", picture, trim(numbers)));
    }

    void offerOtherErrors(const ReviewedMove* shown) {
        const auto isOther = [&](const ReviewedMove& move) {
            return move.remark == Remark::Error && &move != shown;
        };
        const auto others = std::ranges::count_if(review_.moves, isOther);
        if (!onTerminal() || others == 0) {
            return;
        }
        console_.startParagraph();
        const std::string question = others == 1 ? "Retry the other error"
                                                 : fmt::format("Retry the other {} errors", others);
        if (console_.askYesOrNo(question + " before the list gives the answers? (yes or no) ")
                .value_or(false)) {
            for (const ReviewedMove& move : review_.moves) {
                if (isOther(move) && !leaving_) {
                    console_.startParagraph();
                    goThrough(move);
                }
            }
        }
    }

    void listRemarks(Side side) {
        std::string errors;
        std::string slips;
        for (const ReviewedMove& move : review_.moves) {
            if (move.side() == side && move.remark != Remark::None) {
                (move.remark == Remark::Error ? errors : slips) +=
                    fmt::format("  {}\n", remarkInBrief(move));
            }
        }
        const auto count = std::ranges::count(errors, '\n');
        console_.showParagraph(
            fmt::format("{}: {} {}error{}\n{}{}{}",
                        console_.style().bold(addressOf(players_[side], players_[side].symbol)),
                        count == 0 ? "no" : std::to_string(count), hasUnknowns() ? "proven " : "",
                        count == 1 ? "" : "s", errors,
                        slips.empty() ? "" : " Slips that did not change who could win:\n", slips));
    }

    Console& console_;
    const Players& players_;
    Review review_;
    std::optional<Game> playOnFrom_;
    bool leaving_ = false;
};

}  // namespace

Review prepareReview(Sitting& sitting, const Game& game) {
    const ProgressLine progress([] { return "Reviewing"; });
    return interruptibly(
        [&](const std::stop_token& stop) { return reviewGame(sitting.coach, game, stop); });
}

std::optional<Match> showReview(Sitting& sitting, const Game& game, const Players& players) {
    if (game.moves().empty()) {
        sitting.console.say("There is no move to review yet.");
        return std::nullopt;
    }
    const std::optional<Game> position = Reviewer(sitting, game, players).run();
    return position ? std::optional(Match::practice(*position, players)) : std::nullopt;
}

void reviewAtPrompt(Sitting& sitting, std::string_view /*details*/) {
    if (!sitting.match.game().moves().empty()) {
        sitting.match.noteHelp();
    }
    const std::optional<Match> practice =
        showReview(sitting, sitting.match.game(), sitting.match.players());
    if (practice && mayReplaceGame(sitting)) {
        sitting.match = *practice;
        showNewGame(sitting);
    } else if (!sitting.match.game().moves().empty()) {
        returnToGame(sitting);
    }
}

}  // namespace connect4::app
