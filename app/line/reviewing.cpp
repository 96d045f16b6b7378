#include "line/reviewing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/progress.hpp"
#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "play/review_walk.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using Remark = ReviewedMove::Remark;

class Reviewer {
public:
    Reviewer(Console& console, ReviewWalk walk) : console_(console), walk_(std::move(walk)) {}

    /// Returns the game to play on, if the player chose one.
    std::optional<Match> run() {
        const ReviewedMove* const turningPoint = walk_.move();
        if (turningPoint == nullptr) {
            console_.showParagraph(hasUnknowns() ? "No error could be proven in this game.\n"
                                                 : "Neither player made an error.\n");
        } else {
            console_.showParagraph(console_.style().bold(titleOf(*turningPoint)) + '\n');
            goThroughMove();
        }
        if (!leaving_) {
            showStandings();
            offerOtherErrors();
        }
        if (!leaving_) {
            listRemarks(Side::First);
            listRemarks(Side::Second);
        }
        return practice_;
    }

private:
    bool hasUnknowns() const {
        return std::ranges::any_of(review_.moves, [](const ReviewedMove& move) {
            return move.verdict().kind == Verdict::Kind::Unknown;
        });
    }

    std::string_view titleOf(const ReviewedMove& turningPoint) const {
        if (turningPoint.remark == Remark::Error) {
            return walk_.isAtDecidingError() ? "What decided the game"
                                             : "The last turning point so far";
        }
        return hasUnknowns()
                   ? "No move is proven to have changed the outcome, but this one stands out"
                   : "No move changed the outcome, but this one stands out";
    }

    void goThroughMove() {
        const ReviewedMove& move = *walk_.move();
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
        while (!leaving_ && !walk_.isRevealed()) {
            const std::string answer =
                lowerAscii(console_.ask("Column, play, or Enter for the answer: "));
            leaving_ = answer == "play" || answer == "quit";
            if (answer == "play") {
                practice_ = walk_.practice();
            } else if (answer.empty()) {
                walk_.reveal();
            } else if (walk_.tryColumn(parseWholeNumber(answer).value_or(0))) {
                console_.say(retryInWords(move, *walk_.lastTry()));
            } else if (!leaving_) {
                console_.say(
                    "Type a free column to try it, play to play on from here against the "
                    "computer,\n"
                    "or quit to leave the review. Enter alone shows the answer.");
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

    void offerOtherErrors() {
        const std::size_t others = walk_.otherErrors().size();
        if (!onTerminal() || others == 0) {
            return;
        }
        console_.startParagraph();
        const std::string question = others == 1 ? "Retry the other error"
                                                 : fmt::format("Retry the other {} errors", others);
        if (console_.askYesOrNo(question + " before the list gives the answers? (yes or no) ")
                .value_or(false)) {
            for (const int step : walk_.otherErrors()) {
                if (!leaving_) {
                    walk_.goTo(step);
                    console_.startParagraph();
                    goThroughMove();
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
    ReviewWalk walk_;
    const Players& players_ = walk_.players();
    const Review& review_ = walk_.review();
    std::optional<Match> practice_;
    bool leaving_ = false;
};

}  // namespace

Review prepareReview(Coach& coach, const Game& game) {
    const ProgressLine progress([] { return "Reviewing"; });
    return waitFor([&](const std::stop_token& stop) { return reviewGame(coach, game, stop); });
}

std::optional<Match> showReview(Console& console, Coach& coach, const Game& game,
                                const Players& players) {
    if (game.moves().empty()) {
        console.say("There is no move to review yet.");
        return std::nullopt;
    }
    return Reviewer(console, ReviewWalk(game, players, prepareReview(coach, game))).run();
}

}  // namespace connect4::app
