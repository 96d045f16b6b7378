#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "api/shelf.hpp"
#include "archive/lookup.hpp"
#include "screen/board_picture.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// A list of saved or interrupted games, newest first, with a search line and a preview.
class SavedGamesScreen final : public Screen {
public:
    SavedGamesScreen(Navigator& screens, bool interrupted)
        : Screen(screens), interrupted_(interrupted) {}

private:
    void enter() override {
        if (!isRead_) {
            screens().worker().start([this](const std::stop_token& /*stop*/) {
                interrupted_ ? readJournal() : shelf_.refresh(screens().store().archive());
                return [this] {
                    isRead_ = true;
                    search();
                };
            });
        }
    }

    void draw(Canvas& canvas) override {
        // From 80 columns, the preview has room for round discs.
        const int width = std::min(
            canvas.width() - (canvas.width() < 80 ? 26 : std::max(canvas.width() / 2, 45)), 70);
        canvas.write(1, 1, interrupted_ ? "Resume" : "Saved games", boldInk);
        int x = canvas.write(1, 2, "Search: ", mutedInk);
        x = canvas.write(x, 2, typed_ + '_', {}, width - 8);
        canvas.write(x + 1, 2, typed_.empty() ? "a name or a date" : "", mutedInk);
        const std::string problem = isRead_ ? shelf_.problem() + journalProblem_ : "";
        canvas.writeWrapped({1, canvas.height() - 4, width, 3}, problem, mutedInk);
        area_ = {1, 4, width, canvas.height() - (problem.empty() ? 6 : 9)};
        if (found_.empty()) {
            canvas.write(area_.x, area_.y, isRead_ ? "No game here." : "Reading...");
            return;
        }
        top_ = std::clamp(top_, chosen_ - area_.height + 1, chosen_);
        for (int row = top_; row < std::min(top_ + area_.height, count()); ++row) {
            const NumberedGame& entry = *found_[static_cast<std::size_t>(row)];
            const std::string line = fmt::format("{:>3} {} {}", entry.number,
                                                 isoDate(entry.saved.date), whoseItIs(entry.saved));
            const Ink ink = row == chosen_ ? selectedInk : Ink();
            const int y = area_.y + row - top_;
            canvas.write(area_.x, y, std::string(static_cast<std::size_t>(width), ' '), ink);
            canvas.write(area_.x, y, line, ink, width);
        }
        drawPreview(canvas, {width + 2, 0, canvas.width() - width - 2, canvas.height() - 1});
    }

    void drawPreview(Canvas& canvas, Area area) const {
        const Game& game = chosen().saved.game;
        const Players players = screens().shown(chosen().saved.players);
        BoardPlace place = BoardPlace::fit(game.size(), area);
        // The two names go above the frame, so a small board moves down to make room for them.
        place.area.y = std::max(place.area.y, 2 - place.scale);
        drawBoardPicture(canvas, place, {game.upTo(step_)}, players);
        const int x = place.area.x;
        const int y = std::max(place.area.y + place.scale - 3, 0);
        drawPlayer(canvas, {x, y, canvas.width() - x, 1}, players, Side::First);
        drawPlayer(canvas, {x, y + 1, canvas.width() - x, 1}, players, Side::Second);
        canvas.writeCentred(x, place.area.y + place.area.height - 1, place.area.width,
                            fmt::format("Move {} of {}", step_, game.moveCount()));
    }

    Keys keys() override {
        const auto type = [this](const Input& input) {
            input.edit(typed_);
            search();
        };
        return {{"Type", "", "Search by a name, a date, or a name and then a date", type},
                {"Up/Down", "choose", "Choose a game; or click",
                 [this](const Input& input) { choose(chosen_ + input.down()); }},
                stepKeys("replay", "Step through its moves",
                         [this](int moves) { replayTo(step_ + moves); }),
                {"Enter", "open", "Play on an unfinished game, or review a finished one",
                 [this] { open(); }},
                {"Tab", "review", "Review the game", [this] { review(); }},
                escapeKey()};
    }

    bool hasKeyHelp() override { return typed_.empty(); }

    Input interpret(const Input& input) override {
        if (input.key == Key::Click && area_.contains(input.x, input.y)) {
            choose(top_ + input.y - area_.y);
        } else if (input.pages() != 0) {
            choose(chosen_ + input.pages() * area_.height);
        }
        return input;
    }

    void open() {
        if (found_.empty() || (!interrupted_ && chosen().saved.result().isOver())) {
            review();
        } else if (interrupted_) {
            openGame(screens(),
                     play::Resume{journals_[static_cast<std::size_t>(chosen().number - 1)]});
        } else {
            openGame(screens(), play::Start{LiveGame(chosen())});
        }
    }

    void review() {
        if (!found_.empty()) {
            openReview(screens(), chosen().saved);
        }
    }

    void readJournal() {
        try {
            journals_ = screens().store().interruptedGames();
            for (const InterruptedGame& game : journals_) {
                resumable_.push_back({static_cast<int>(resumable_.size()) + 1, game.current});
            }
        } catch (const std::runtime_error& error) {
            journalProblem_ = asSentence(error.what());
        }
    }

    int count() const { return static_cast<int>(found_.size()); }
    const NumberedGame& chosen() const { return *found_[static_cast<std::size_t>(chosen_)]; }

    void search() {
        if (isRead_) {
            found_ = searchAsTyped(interrupted_ ? resumable_ : shelf_.games(), typed_,
                                   screens().store().today())
                         .games;
            choose(0);
        }
    }

    void choose(int row) {
        chosen_ = std::clamp(row, 0, std::max(count() - 1, 0));
        replayTo(Size::maxSide * Size::maxSide);
    }

    void replayTo(int step) {
        step_ = found_.empty() ? 0 : std::clamp(step, 0, chosen().saved.game.moveCount());
    }

    bool interrupted_;
    /// Until this is true, only the worker may use the next four members.
    bool isRead_ = false;
    api::Shelf shelf_{api::Shelf::Order::Saving};
    std::vector<InterruptedGame> journals_;
    /// The games of `journals_`, numbered from 1.
    std::deque<NumberedGame> resumable_;
    std::string journalProblem_;
    std::string typed_;
    std::vector<const NumberedGame*> found_;
    int chosen_ = 0;
    /// How many moves the preview shows.
    int step_ = 0;
    /// Where the rows were last drawn, and which was the first.
    Area area_;
    int top_ = 0;
};

}  // namespace

void openSavedGames(Navigator& screens) {
    screens.open(std::make_unique<SavedGamesScreen>(screens, false));
}

void openInterruptedGames(Navigator& screens) {
    screens.open(std::make_unique<SavedGamesScreen>(screens, true));
}

}  // namespace connect4::app
