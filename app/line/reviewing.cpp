#include "line/reviewing.hpp"

#include <fmt/format.h>

#include "io/progress_line.hpp"
#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "line/explaining.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/move_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::app {
namespace {

void showProof(Console& console, const std::optional<Proof>& proof, std::string heading,
               const Players& players) {
    if (proof) {
        Step shown = illustrateProof(*proof, {players});
        shown.text += ' ' + lineInWords(*proof, players);
        shown.heading = std::move(heading);
        showStep(console, shown, players);
    }
}

/// How the game ended, each mistake with its proofs, and the chance after each move.
void showWholeGame(Console& console, const Story& story) {
    const Players& players = story.saved.players;
    if (story.isOnlySetUp()) {
        return;
    }
    if (story.saved.game.winner() && !story.hasSetUpWin()) {
        Step ending = illustrateEnding(story.saved.game, {players});
        ending.heading = "How it ended";
        showStep(console, ending, players);
    }
    std::string chances;
    for (const ReviewedMove& move :
         std::span(story.review.moves).subspan(static_cast<std::size_t>(story.saved.opening))) {
        if (move.isFlagged() || story.isMarked(move)) {
            showStep(console, illustratePlace(story, move.number() - 1, players), players);
        }
        showProof(console, move.why, fmt::format("Move {}: why it loses", move.number()), players);
        showProof(console, move.missed,
                  fmt::format("Move {}: the win that was there", move.number()), players);
        chances += fmt::format(" {}:{:.0f}%{}", move.number(), 100 * move.firstPlayersChance(),
                               story.isMarked(move) ? "x" : "");
    }
    showProse(console,
              fmt::format("{}'s winning chance after each move, by its number (x is a mistake):{}",
                          players.first.nameOrSymbol(), chances));
}

class ReviewDialogue {
public:
    ReviewDialogue(Console& console, Engine& engine, Story story)
        : console_(console), engine_(engine), story_(std::move(story)) {}

    void showAllAtOnce(ReviewLength length) {
        for (std::size_t place = 0; place < steps_.size(); ++place) {
            goTo(place);
        }
        length == ReviewLength::Full ? showWholeGame(console_, story_) : void();
    }

    /// Returns the game to play on, if that is asked for.
    std::optional<LiveGame> run() {
        goTo(0);
        while (!story_.isOnlySetUp()) {
            console_.startParagraph();
            const std::string answer = lowerAscii(console_.ask(prompt()));
            if (answer == "quit" || answer == "q" || (answer.empty() && isAtEnd())) {
                break;
            }
            if (answer == "play" && moment_ != nullptr) {
                return LiveGame::practice(moment_->before, players_);
            }
            take(answer);
        }
        return std::nullopt;
    }

private:
    const Step& step() const { return steps_[place_]; }
    bool isAtEnd() const { return place_ + 1 == steps_.size(); }

    std::string prompt() const {
        if (!step().answers.empty()) {
            return fmt::format(
                "Your column (1-{}), Enter to be shown, or quit to leave the review: ",
                step().answers.size());
        }
        if (!isAtEnd()) {
            return "Enter to go on, back, full, or quit to leave the review: ";
        }
        return moment_ != nullptr
                   ? "Type retry, explain, full or play, or Enter to leave the review: "
                   : "Type full for the whole game, or Enter to leave the review: ";
    }

    void goTo(std::size_t place) {
        place_ = place;
        Step shown = step();
        shown.heading +=
            steps_.size() > 1 ? fmt::format(" ({} of {})", place_ + 1, steps_.size()) : "";
        showStep(console_, shown, players_);
        // A screen reader gets the marks at each step, and the whole board only for a question.
        if (console_.style().spoken && !shown.answers.empty()) {
            console_.showParagraph(
                drawBoard(shown.diagram.game, players_, Layout::Labelled, console_.style()));
        }
        if (!isAtEnd()) {
            return;
        }
        showProse(console_, accuracyInWords(story_, players_));
        if (moment_ != nullptr) {
            console_.say(
                fmt::format("More on this: connect4 learn {}", topicName(moment_->advice->topic)));
        }
    }

    void take(const std::string& answer) {
        const int column = parseWholeNumber(answer).value_or(0);
        if (answer.empty() || (answer == "hint" && !step().answers.empty())) {
            goTo(place_ + 1);
        } else if ((answer == "back" || answer == "b") && place_ > 0) {
            goTo(place_ - 1);
        } else if (column > 0 && column <= std::ssize(step().answers)) {
            tryColumn(column);
        } else if (answer == "retry" && moment_ != nullptr) {
            const auto isAQuestion = [](const Step& each) { return !each.answers.empty(); };
            goTo(static_cast<std::size_t>(std::ranges::find_if(steps_, isAQuestion) -
                                          steps_.begin()));
        } else if (answer == "explain" && moment_ != nullptr) {
            showExplanation(console_, engine_, moment_->positionToExplain(), players_);
        } else if (answer == "full") {
            showWholeGame(console_, prepareReview(engine_, story_.saved, ReviewLength::Full));
        } else if (!answerAboutBoard(console_, answer, step().diagram.game, players_)) {
            console_.say(
                "Enter goes on, back goes back a step, and full shows every mistake.\n"
                "For the move to learn from: retry asks for a better one, explain proves it,\n"
                "and play goes on from there against the computer.");
        }
    }

    void tryColumn(int column) {
        Step answer = step().answers[static_cast<std::size_t>(column - 1)];
        if (answer.column) {
            steps_[place_ + 1] = answer;
            goTo(place_ + 1);
            return;
        }
        // The try is drawn on the question's board, so that the player can try again from it.
        answer.diagram = answer.diagram.over(step().diagram.game);
        showStep(console_, answer, players_);
        answer.tone == Step::Tone::Right
            ? goTo(place_ + 1)
            : showProse(console_, "That is taken back. " + step().text);
    }

    Console& console_;
    Engine& engine_;
    Story story_;
    const Players& players_ = story_.saved.players;
    const ReviewedMove* moment_ = story_.moment();
    std::vector<Step> steps_ = reviewSteps(story_, players_);
    std::size_t place_ = 0;
};

}  // namespace

Story prepareReview(Engine& engine, const SavedGame& saved, ReviewLength length) {
    const ProgressLine progress([] { return "Reviewing"; });
    return waitFor([&](const std::stop_token& stop) {
        Review review = reviewGame(engine, saved, stop);
        if (length == ReviewLength::Full) {
            addProofs(review, engine, stop);
        }
        return storyOf(saved, review);
    });
}

std::optional<LiveGame> showReview(Console& console, Engine& engine, const SavedGame& saved,
                                   ReviewLength length) {
    if (saved.game.moves().empty()) {
        console.say("There is no move to review yet.");
        return std::nullopt;
    }
    const Story story = prepareReview(engine, saved, length);
    if (const Player& learner = saved.players[story.learner]; !story.isOnlySetUp()) {
        showProse(console, "For " + addressOf(learner, learner.symbol));
    }
    ReviewDialogue dialogue(console, engine, story);
    if (onTerminal() && length == ReviewLength::Short) {
        return dialogue.run();
    }
    dialogue.showAllAtOnce(length);
    return std::nullopt;
}

}  // namespace connect4::app
