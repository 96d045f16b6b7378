#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "archive/lookup.hpp"
#include "screen/board_picture.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// A list of saved or interrupted games, newest first, with a search line and a preview.
class BrowserScreen final : public Screen {
public:
    BrowserScreen(ScreenStack& screens, bool interrupted)
        : screens_(screens), interrupted_(interrupted) {}

    void enter() override {
        if (!shelf_) {
            screens_.worker().start([this](const std::stop_token& /*stop*/) {
                return [this, shelf = std::make_shared<const Shelf>(readShelf())] {
                    shelf_ = shelf;
                    search();
                };
            });
        }
    }

    std::vector<KeyHelp> keys() const override {
        return {{"Type", "", "Search by a name, a date, or a name and then a date"},
                {"Up/Down", "choose", "Choose a game; a click does too"},
                {"Left/Right", "replay", "Step through its moves; Home and End jump"},
                {"Enter", "open", "Play on an unfinished game, or review a finished one"},
                {"Tab", "review", "Review the game"},
                {"Esc", "back", "Go back"}};
    }

    bool hasKeysToExplain() const override { return typed_.empty(); }

    void draw(Canvas& canvas) override {
        // From 80 columns, the preview has room for round discs.
        const int width = std::min(
            canvas.width() - (canvas.width() < 80 ? 26 : std::max(canvas.width() / 2, 45)), 70);
        canvas.write(1, 1, interrupted_ ? "Resume" : "Saved games", boldInk);
        const int x =
            canvas.write(canvas.write(1, 2, "Search: ", mutedInk), 2, typed_ + '_', {}, width - 8);
        canvas.write(x, 2, typed_.empty() ? " a name or a date" : "", mutedInk);
        const std::string note = shelf_ ? shelf_->note : "Reading...";
        list_ = {1, 4, width, canvas.height() - (note.empty() ? 6 : 9)};
        canvas.writeWrapped({1, canvas.height() - 4, width, 3}, note, mutedInk);
        if (shown_.empty()) {
            canvas.write(1, 4, shelf_ ? "No game here." : "");
            return;
        }
        top_ = std::clamp(top_, selected_ - list_.height + 1, selected_);
        for (int row = top_; row < std::min(top_ + list_.height, count()); ++row) {
            drawRow(canvas, row);
        }
        drawPreview(canvas, {width + 2, 0, canvas.width() - width - 2, canvas.height() - 1});
    }

    void handle(const Input& input) override {
        if (input.key == Input::Key::Escape) {
            screens_.close();
        } else if (input.edit(typed_)) {
            search();
        } else if (shown_.empty()) {
            return;
        } else if (input.key == Input::Key::Enter &&
                   (interrupted_ || !chosen().saved.result().isOver())) {
            playOn();
        } else if ((input.key == Input::Key::Enter || input.key == Input::Key::Tab) &&
                   !chosen().saved.game.moves().empty()) {
            screens_.open(reviewScreen(screens_, chosen().saved.game, chosen().saved.players));
        } else {
            move(input);
        }
    }

private:
    struct Shelf {
        std::deque<NumberedGame> games;
        /// For interrupted games, in the order of their numbers.
        std::vector<InterruptedGame> journals;
        std::string note;
    };

    Shelf readShelf() const {
        Shelf shelf;
        try {
            if (interrupted_) {
                shelf.journals = store().interruptedGames();
                for (const InterruptedGame& game : shelf.journals) {
                    shelf.games.push_back({static_cast<int>(shelf.games.size()) + 1, game.current});
                }
            } else {
                store().archive().forEach(
                    [&](const NumberedGame& entry) { shelf.games.push_front(entry); },
                    [&](const std::string& report) {
                        shelf.note = shelf.note.empty() ? report : shelf.note;
                    });
            }
        } catch (const std::runtime_error& error) {
            shelf.note = asSentence(error.what());
        }
        return shelf;
    }

    const GameStore& store() const { return screens_.referee().store(); }
    int count() const { return static_cast<int>(shown_.size()); }
    const NumberedGame& chosen() const { return *shown_[static_cast<std::size_t>(selected_)]; }

    void search() {
        if (shelf_) {
            shown_ = searchAsTyped(shelf_->games, typed_, store().today());
            select(0);
        }
    }

    void select(int row) {
        selected_ = std::clamp(row, 0, std::max(count() - 1, 0));
        step_ = shown_.empty() ? 0 : chosen().saved.game.moveCount();
    }

    void move(const Input& input) {
        if (input.key == Input::Key::Click && list_.contains(input.x, input.y)) {
            select(top_ + input.y - list_.y);
        } else if (input.down() != 0 || input.pages() != 0) {
            select(selected_ + input.down() + input.pages() * list_.height);
        } else {
            step_ = input.stepped(step_, chosen().saved.game.moveCount());
        }
    }

    void playOn() {
        if (!interrupted_) {
            openGame(screens_, play::Start{LiveGame(chosen())});
            return;
        }
        try {
            const InterruptedGame& game =
                shelf_->journals[static_cast<std::size_t>(chosen().number - 1)];
            if (game.hosting) {
                openLobby(screens_,
                          [&](play::Referee& referee) { return hostAgain(referee, game); });
            } else {
                openGame(screens_, play::Resume{game});
            }
        } catch (const std::runtime_error& error) {
            screens_.open(textScreen(screens_, "Resume", asSentence(error.what())));
        }
    }

    void drawRow(Canvas& canvas, int row) const {
        const NumberedGame& entry = *shown_[static_cast<std::size_t>(row)];
        const Ink ink = row == selected_ ? selectedInk : Ink();
        const int y = list_.y + row - top_;
        canvas.write(list_.x, y, std::string(static_cast<std::size_t>(list_.width), ' '), ink);
        canvas.write(list_.x, y,
                     fmt::format("{:>3} {} {}", entry.number, isoDate(entry.saved.date),
                                 whoseItIs(entry.saved)),
                     ink, list_.width);
    }

    void drawPreview(Canvas& canvas, Area area) const {
        const SavedGame& saved = chosen().saved;
        // Names take two rows: the one for a hovering disc, and one more where that is thin.
        BoardLayout layout = BoardLayout::fit(saved.game.size(), area);
        layout.area.y = std::max(layout.area.y, 2 - layout.scale);
        const int x = layout.area.x;
        const int width = area.x + area.width - x;
        drawBoardPicture(canvas, layout, {saved.game.upTo(step_)}, saved.players);
        const int y = std::max(layout.area.y + layout.scale - 3, 0);
        drawPlayer(canvas, {x, y, width, 1}, saved.players, Side::First);
        drawPlayer(canvas, {x, y + 1, width, 1}, saved.players, Side::Second);
        canvas.writeCentred(x, layout.area.y + layout.area.height - 1, layout.area.width,
                            fmt::format("Move {} of {}", step_, saved.game.moveCount()));
    }

    ScreenStack& screens_;
    bool interrupted_;
    std::shared_ptr<const Shelf> shelf_;
    std::string typed_;
    std::vector<const NumberedGame*> shown_;
    Area list_;
    int top_ = 0;
    int selected_ = 0;
    int step_ = 0;
};

}  // namespace

std::unique_ptr<Screen> savedGamesScreen(ScreenStack& screens) {
    return std::make_unique<BrowserScreen>(screens, false);
}

std::unique_ptr<Screen> resumeScreen(ScreenStack& screens) {
    return std::make_unique<BrowserScreen>(screens, true);
}

}  // namespace connect4::app
