#include <fmt/format.h>

#include <deque>

#include "coach/puzzle.hpp"
#include "screen/playfield.hpp"
#include "screen/screens.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(Stage& stage, std::uint64_t seed) : stage_(stage), seed_(seed) {}

    void enter() override {
        if (!attempt_) {
            setAnother();
        }
    }

    std::vector<KeyHelp> keys() const override {
        std::vector<KeyHelp> keys = Playfield::keys({});
        keys.insert(keys.end(), {{"h", "hint", "The column; again for why"},
                                 {"n", "next", "Another puzzle"},
                                 {"+", "harder", "Another, one move longer"},
                                 {"-", "easier", "Another, one move shorter"},
                                 {"q", "back", "Go back"}});
        return keys;
    }

    void draw(Canvas& canvas) override {
        const bool open = attempt_ && !attempt_->isSolved() && shown_ == attempt_->game();
        const Area panel = field_.draw(canvas, shown_, {}, open);
        canvas.write(panel.x, panel.y, "Puzzle", mutedInk);
        canvas.writeWrapped({panel.x, panel.y + 1, panel.width, 1}, task_, boldInk);
        canvas.writeWrapped({panel.x, panel.y + 3, panel.width, panel.height - 3}, message_);
    }

    void handle(const Input& input) override {
        const int longer = (input.is('+') || input.is('=') ? 1 : 0) - (input.is('-') ? 1 : 0);
        if (input.isBack()) {
            stage_.close();
        } else if (input.is('n') || longer != 0) {
            winIn_ = std::clamp(winIn_ + longer, 1, longestPuzzle);
            setAnother();
        } else if (input.is('h') && isWaitingForPlayer()) {
            giveHint();
        } else if (const std::optional<int> column = field_.columnFor(input, {});
                   column && attempt_) {
            typedAhead_.push_back(*column);
        }
    }

    bool advance() override {
        field_.advance();
        // The player's disc and the defence are played together, but fall one after the other.
        if (attempt_ && shown_ != attempt_->game() && !field_.isFalling()) {
            shown_ = attempt_->game().upTo(shown_.moveCount() + 1);
            field_.drop(shown_, stage_.services().animate);
            return true;
        }
        while (!typedAhead_.empty() && isWaitingForPlayer()) {
            tryColumn(typedAhead_.front());
            typedAhead_.pop_front();
        }
        return field_.isFalling();
    }

private:
    bool isWaitingForPlayer() const {
        return attempt_ && !attempt_->isSolved() && !stage_.worker().isBusy();
    }

    void setAnother() {
        attempt_.reset();
        typedAhead_.clear();
        task_ = "Finding one...";
        message_.clear();
        stage_.worker().start(
            [this, seed = seed_++, winIn = winIn_](const std::stop_token& /*stop*/) {
                return [this, puzzle = generatePuzzle(seed, winIn)] {
                    attempt_.emplace(puzzle);
                    shown_ = puzzle.game;
                    field_.land();
                    hints_ = 0;
                    task_ = puzzleTask(puzzle);
                };
            });
    }

    void giveHint() {
        stage_.worker().start([this, attempt = *attempt_](const std::stop_token& /*stop*/) {
            return
                [this, hint = hintFor(attempt.game(), attempt.analysis(stage_.services().coach))] {
                    message_ = hintInWords(hint, hints_++ == 0 ? 2 : 3, attempt_->game(), {});
                    field_.choose(hint.column);
                };
        });
    }

    void tryColumn(int column) {
        if (!attempt_->game().canPlay(column)) {
            message_ = fmt::format("Column {} can't be played.", column);
            return;
        }
        stage_.worker().start([this, column, attempt = *attempt_](
                                  const std::stop_token& stop) mutable -> Worker::Delivery {
            Coach& coach = stage_.services().coach;
            if (!attempt.tryColumn(coach, column)) {
                return [this, text = refutationInWords(attempt, column,
                                                       attempt.refute(coach, column, stop))] {
                    message_ = text;
                };
            }
            return [this, attempt] {
                attempt_ = attempt;
                hints_ = 0;
                message_ =
                    attempt.isSolved()
                        ? "Solved! Press n for another, or + for a harder one."
                        : fmt::format("Right. {} Now win in {}.",
                                      lastMoveInWords(attempt.game(), {}), attempt.movesLeft());
            };
        });
    }

    Stage& stage_;
    std::uint64_t seed_;
    int winIn_ = 2;
    std::optional<PuzzleAttempt> attempt_;
    Game shown_;
    Playfield field_;
    std::deque<int> typedAhead_;
    int hints_ = 0;
    std::string task_;
    std::string message_;
};

}  // namespace

std::unique_ptr<Screen> puzzleScreen(Stage& stage, std::uint64_t seed) {
    return std::make_unique<PuzzleScreen>(stage, seed);
}

}  // namespace connect4::app
