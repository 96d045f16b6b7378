#include <fmt/format.h>

#include <deque>

#include "coach/puzzle.hpp"
#include "screen/board_pane.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/coach_words.hpp"

namespace connect4::app {
namespace {

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(ScreenStack& screens, PuzzleSeries series)
        : screens_(screens), series_(std::move(series)) {}

    void enter() override {
        if (!attempt_ && !ranOut_) {
            setAnother();
        }
    }

    std::vector<KeyHelp> keys() const override {
        std::vector<KeyHelp> keys = BoardPane::keys(shown_.size());
        keys.insert(keys.end(),
                    {{"h", "hint", "The column; again for why"}, {"n", "next", "Another puzzle"}});
        if (series_.isEndless()) {
            keys.insert(keys.end(), {{"+", "harder", "Another, one move longer"},
                                     {"-", "easier", "Another, one move shorter"}});
        }
        keys.push_back({"q", "back", "Go back"});
        return keys;
    }

    void draw(Canvas& canvas) override {
        const bool open = attempt_ && !attempt_->isSolved() && shown_ == attempt_->game();
        const bool settled = attempt_ && shown_ == attempt_->game() && !board_.isFalling();
        const Illustration note{message_, settled && diagram_ ? *diagram_ : Diagram{shown_}};
        const Area panel = board_.draw(canvas, note.diagram, {},
                                       open ? BoardPane::Above::Disc : BoardPane::Above::Nothing);
        canvas.write(panel.x, panel.y, source_, mutedInk, panel.width);
        canvas.writeWrapped({panel.x, panel.y + 1, panel.width, 1}, task_, boldInk);
        const int y = caption_.draw(canvas, panel.below(panel.y + 3), note, {});
        drawKeyList(canvas, panel.below(y), keys());
        board_.drawConfetti(canvas);
    }

    void handle(const Input& input) override {
        const int longer = (input.is('+') || input.is('=') ? 1 : 0) - (input.is('-') ? 1 : 0);
        if (input.isBack()) {
            screens_.close();
        } else if (caption_.scroll(input)) {
            return;
        } else if (longer != 0 && series_.isEndless()) {
            series_.lengthen(longer);
            setAnother();
        } else if (input.is('n')) {
            setAnother();
        } else if (input.is('h') && isWaitingForPlayer()) {
            giveHint();
        } else if (const std::optional<int> column = board_.columnFor(input, shown_.size());
                   column && attempt_) {
            typedAhead_.push_back(*column);
        }
    }

    bool advance() override {
        board_.advance();
        // The player's disc and the defence are played together, but fall one after the other.
        if (attempt_ && shown_ != attempt_->game() && !board_.isFalling()) {
            shown_ = attempt_->game().upTo(shown_.moveCount() + 1);
            board_.drop(shown_, screens_.animates());
            if (shown_.winner()) {
                board_.celebrate();
            }
            return true;
        }
        while (!typedAhead_.empty() && isWaitingForPlayer()) {
            tryColumn(typedAhead_.front());
            typedAhead_.pop_front();
        }
        return board_.isMoving();
    }

private:
    Coach& coach() { return screens_.thinker().coach(); }

    void show(const Illustration& illustration) {
        message_ = illustration.text;
        diagram_ =
            illustration.diagram.marks.empty() ? std::nullopt : std::optional(illustration.diagram);
    }

    std::string whatNext() const {
        if (series_.isEndless()) {
            return " Press n for another, or + for a harder one.";
        }
        return series_.source() != nullptr ? " Press n for another."
                                           : " There is a new one tomorrow.";
    }

    bool isWaitingForPlayer() const {
        return attempt_ && !attempt_->isSolved() && !screens_.worker().isBusy();
    }

    void setAnother() {
        attempt_.reset();
        typedAhead_.clear();
        task_ = "Finding one...";
        show({"", {shown_}});
        screens_.worker().start([this, series = series_](const std::stop_token& stop) mutable {
            const std::optional<Puzzle> puzzle = series.next(coach(), stop);
            return [this, series, puzzle] {
                series_ = series;
                present(puzzle);
            };
        });
    }

    void present(const std::optional<Puzzle>& puzzle) {
        ranOut_ = !puzzle;
        if (!puzzle) {
            task_ = "No more puzzles";
            message_ = shown_.moves().empty()
                           ? "The saved games have no missed win of yours that makes a puzzle."
                           : "That was the last one.";
            return;
        }
        attempt_.emplace(*puzzle);
        shown_ = puzzle->game;
        board_.land();
        task_ = puzzleTask(*puzzle);
        if (const NumberedGame* const game = series_.source()) {
            source_ = fmt::format("Puzzle from game {}", game->number);
            message_ = fmt::format("{}, on {}.", pairing(game->saved.players),
                                   dateInWords(game->saved.date));
        } else if (!series_.isEndless()) {
            source_ = "Today's puzzle";
        }
    }

    void giveHint() {
        screens_.worker().start(
            [this, attempt = *attempt_](const std::stop_token& /*stop*/) mutable {
                const HintStep step = attempt.takeHint(coach());
                return [this, attempt, step] {
                    attempt_ = attempt;
                    show(illustrateHint(step, attempt.game(), {}));
                    board_.choose(step.hint.column);
                };
            });
    }

    void tryColumn(int column) {
        if (!attempt_->game().canPlay(column)) {
            show({fmt::format("Column {} can't be played.", column), {shown_}});
            return;
        }
        screens_.worker().start([this, column, attempt = *attempt_](
                                    const std::stop_token& stop) mutable -> Worker::Delivery {
            if (!attempt.tryColumn(coach(), column)) {
                return [this, refuted = illustrateRefutation(
                                  attempt, column, attempt.refute(coach(), column, stop))] {
                    show(refuted);
                };
            }
            return [this, attempt] {
                attempt_ = attempt;
                show(illustrateProgress(attempt));
                message_ = attempt.isSolved()
                               ? fmt::format("Solved!{}\n\n{}", whatNext(), message_)
                               : fmt::format("{} Now win in {}.", message_, attempt.movesLeft());
            };
        });
    }

    ScreenStack& screens_;
    PuzzleSeries series_;
    bool ranOut_ = false;
    std::optional<PuzzleAttempt> attempt_;
    Game shown_;
    BoardPane board_;
    std::deque<int> typedAhead_;
    std::string source_ = "Puzzle";
    std::string task_;
    std::string message_;
    std::optional<Diagram> diagram_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Screen> puzzleScreen(ScreenStack& screens, PuzzleSeries series) {
    return std::make_unique<PuzzleScreen>(screens, std::move(series));
}

}  // namespace connect4::app
