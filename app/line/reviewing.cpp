#include "line/reviewing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/progress_line.hpp"
#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "line/explaining.hpp"
#include "play/review_walk.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/better_move.hpp"
#include "wording/board_words.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::app {
namespace {

using Remark = ReviewedMove::Remark;

class Reviewer {
public:
    Reviewer(Console& console, Engine& engine, ReviewWalk walk)
        : console_(console), engine_(engine), walk_(std::move(walk)) {}

    /// Returns the game to play on, if the player chose one.
    std::optional<LiveGame> run() {
        if (walk_.game().winner()) {
            showTitle("How it ended");
            console_.say(fmt::format("{} beat {} on move {}.", address(*walk_.game().winner()),
                                     address(walk_.game().turn()), walk_.game().moveCount()));
            showIllustration(console_, illustrateEnding(walk_.game(), players_), players_);
        }
        if (review_.provenLostFrom()) {
            console_.showParagraph(wrapped(provenLossInWords(review_, players_), Console::width()));
        }
        const ReviewedMove* const turningPoint = review_.turningPoint();
        if (turningPoint == nullptr) {
            console_.showParagraph(hasUnknowns() ? "No error could be proven in this game.\n"
                                                 : "Neither player made an error.\n");
        } else {
            if (walk_.stops().front() != turningPoint->number() - 1) {
                showStop("Your simplest error to learn from", walk_.stops().front());
            }
            walk_.goTo(turningPoint->number() - 1);
            showStop(titleOf(*turningPoint), walk_.step());
        }
        if (!leaving_ && review_.lastChance) {
            showTitle("The last chance");
            showIllustration(console_, illustrateLastChance(review_, walk_.game(), players_),
                             players_);
        }
        if (!leaving_ && review_.plainWin) {
            showTitle("When it became plain");
            showIllustration(console_, illustratePlainWin(review_, players_), players_);
        }
        if (!leaving_) {
            console_.style().spoken ? void() : showStandings();
            offerOtherErrors();
        }
        if (!leaving_) {
            const Side first = walk_.learner().value_or(Side::First);
            listRemarks(first);
            walk_.learner() ? listChances(first) : listRemarks(Side::Second);
        }
        if (!leaving_ && walk_.game().winner()) {
            showTitle("In short");
            console_.say(
                trim(wrapped(summaryOf(review_, walk_.game(), players_), Console::width())));
        }
        return practice_;
    }

private:
    std::string address(Side side) const {
        return addressOf(players_[side], players_[side].symbol);
    }
    void showTitle(std::string_view title) {
        console_.showParagraph(console_.style().bold(title) + '\n');
    }

    bool hasUnknowns() const {
        return std::ranges::any_of(review_.moves, [](const ReviewedMove& move) {
            return move.verdict().kind == Verdict::Kind::Unknown;
        });
    }

    std::string_view titleOf(const ReviewedMove& turningPoint) const {
        if (turningPoint.remark == Remark::Error) {
            return walk_.isAtDecidingError() ? "Where it turned" : "The last turning point so far";
        }
        return hasUnknowns()
                   ? "No move is proven to have changed the outcome, but this one stands out"
                   : "No move changed the outcome, but this one stands out";
    }

    void showStop(std::string_view title, int step) {
        if (!leaving_) {
            walk_.goTo(step);
            showTitle(title);
            goThroughMove();
        }
    }

    void goThroughMove() {
        const ReviewedMove& move = *walk_.move();
        console_.say(trim(wrapped(remarkHeadline(move, players_), Console::width())));
        if (onTerminal() && !walk_.isChance()) {
            console_.say("The board before that move:");
            console_.showParagraph(
                drawBoard(move.before, players_, Layout::Labelled, console_.style()));
            retry(move);
        }
        if (!leaving_) {
            showIllustration(console_, illustrateConsequence(move, players_), players_);
        }
        if (!leaving_ && !walk_.isChance()) {
            showTitle("What was better");
            showIllustration(console_, illustrateBetter(move, players_), players_);
            const Lesson& lesson = lessonOn(topicOf(move));
            console_.showParagraph(wrapped(
                fmt::format("See {}: connect4 learn {}", lessonInWords(lesson), lesson.name()),
                Console::width()));
        }
        if (!leaving_ && onTerminal() && move.why) {
            offerToStepThrough(move);
        }
    }

    void offerToStepThrough(const ReviewedMove& move) {
        console_.startParagraph();
        const std::string answer = lowerAscii(console_.ask(fmt::format(
            "Enter to go on, or explain to step through move {}'s loss: ", move.number())));
        leaving_ = answer == "quit";
        if (answer == "explain") {
            showExplanation(console_, engine_, move.before.after(move.column), players_);
        }
    }

    void retry(const ReviewedMove& move) {
        console_.showParagraph(wrapped(
            fmt::format("Can you find a better column for {}? Or type play to play on from here.",
                        address(move.side())),
            Console::width()));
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
            const std::optional<Side> leader = move.verdict().winner(move.side());
            const std::string symbol = standingSymbol(move, players_);
            if (move.number() % 5 == 1) {
                numbers += fmt::format("{:<6}", move.number());
                picture += move.number() > 1 ? " " : "";
            }
            picture += leader ? console_.style().paint(symbol, players_.colourOf(*leader)) : symbol;
        }
        console_.showParagraph(
            fmt::format("Who could force a win after each move (= is a draw{}):\n  {}\n  {}\n",
                        hasUnknowns() ? ", ? unknown" : "", picture, trim(numbers)));
    }

    void offerOtherErrors() {
        std::vector<int> errors = walk_.stops();
        std::erase_if(errors, [&](int step) {
            const ReviewedMove& move = review_.moves[static_cast<std::size_t>(step)];
            return move.remark != Remark::Error || &move == review_.turningPoint() ||
                   step == walk_.stops().front();
        });
        const std::size_t others = errors.size();
        if (!onTerminal() || others == 0) {
            return;
        }
        console_.startParagraph();
        const std::string question = others == 1 ? "Retry the other error"
                                                 : fmt::format("Retry the other {} errors", others);
        if (console_.askYesOrNo(question + " before the list gives the answers? (yes or no) ")
                .value_or(false)) {
            for (const int step : errors) {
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
            fmt::format("{}: {} {}error{}\n{}{}{}", console_.style().bold(address(side)),
                        count == 0 ? "no" : std::to_string(count), hasUnknowns() ? "proven " : "",
                        count == 1 ? "" : "s", errors,
                        slips.empty() ? "" : " Slips that did not change who could win:\n", slips));
        const auto isNear = [](const std::optional<Proof>& proof) {
            return proof && !proof->isDeep();
        };
        if (const ReviewedMove* const simplest = review_.simplestError(side);
            simplest != nullptr && count > 1 && walk_.learner() &&
            (isNear(simplest->why) || isNear(simplest->missed))) {
            console_.say(
                fmt::format(" The simplest to learn from is move {}.", simplest->number()));
        }
    }

    void listChances(Side learner) {
        std::string chances;
        for (const ReviewedMove& move : review_.moves) {
            if (move.side() != learner && move.remark == Remark::Error) {
                chances += fmt::format("  {}\n", chanceInBrief(review_, move));
            }
        }
        console_.showParagraph(fmt::format("{}:{}\n{}",
                                           console_.style().bold("Chances that the computer gave"),
                                           chances.empty() ? " none" : "", chances));
    }

    Console& console_;
    Engine& engine_;
    ReviewWalk walk_;
    const Players& players_ = walk_.players();
    const Review& review_ = walk_.review();
    std::optional<LiveGame> practice_;
    bool leaving_ = false;
};

}  // namespace

Review prepareReview(Engine& engine, const Game& game) {
    const ProgressLine progress([] { return "Reviewing"; });
    return waitFor([&](const std::stop_token& stop) { return reviewGame(engine, game, stop); });
}

std::optional<LiveGame> showReview(Console& console, Engine& engine, const Game& game,
                                   const Players& players) {
    if (game.moves().empty()) {
        console.say("There is no move to review yet.");
        return std::nullopt;
    }
    return Reviewer(console, engine, ReviewWalk(game, players, prepareReview(engine, game))).run();
}

}  // namespace connect4::app
