#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "api/shelf.hpp"
#include "archive/lookup.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// A list of saved or interrupted games, newest first, with a search line and a preview.
class SavedGamesScreen final : public Screen {
public:
    SavedGamesScreen(Navigator& screens, bool interrupted)
        : screens_(screens), interrupted_(interrupted) {}

    void enter() override {
        if (!isRead_) {
            screens_.worker().start([this](const std::stop_token& /*stop*/) {
                interrupted_ ? readJournal() : shelf_.refresh(screens_.store().archive());
                return [this] {
                    isRead_ = true;
                    search();
                };
            });
        }
    }

    View view() const override {
        View view{.kind = View::Kind::Games,
                  .title = interrupted_ ? "Resume" : "Saved games",
                  .text = isRead_ ? "No game here." : "Reading...",
                  .problem = isRead_ ? shelf_.problem() + journalProblem_ : "",
                  .list = rowsNearChosen(),
                  .field = TextField{"Search", typed_, "a name or a date"},
                  .offers = {
                      {Act::Type, "", "Search by a name, a date, or a name and then a date", false},
                      {Act::Choose, "choose", "Choose a game"},
                      {Act::Step, "replay", "Step through its moves"},
                      {Act::Next, "open", "Play on an unfinished game, or review a finished one"},
                      {Act::Review, "review", "Review the game"},
                      backOffer()}};
        if (!found_.empty()) {
            const SavedGame& saved = chosen().saved;
            view.text.clear();
            view.context = fmt::format("Move {} of {}", step_, saved.game.moveCount());
            view.board = {{saved.game.upTo(step_)}, screens_.shown(saved.players)};
        }
        return view;
    }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (action.act == Act::Type) {
            typed_ = action.text;
            search();
        } else if (found_.empty()) {
            return;
        } else if (action.act == Act::Choose) {
            choose(action.number);
        } else if (action.act == Act::Step) {
            step_ = std::clamp(step_ + action.number, 0, chosen().saved.game.moveCount());
        } else if (action.act == Act::Next && interrupted_) {
            openGame(screens_,
                     play::Resume{journals_[static_cast<std::size_t>(chosen().number - 1)]});
        } else if (action.act == Act::Next && !chosen().saved.result().isOver()) {
            openGame(screens_, play::Start{LiveGame(chosen())});
        } else {
            openReview(screens_, chosen().saved);
        }
    }

private:
    void readJournal() {
        try {
            journals_ = screens_.store().interruptedGames();
            for (const InterruptedGame& game : journals_) {
                resumable_.push_back({static_cast<int>(resumable_.size()) + 1, game.current});
            }
        } catch (const std::runtime_error& error) {
            journalProblem_ = asSentence(error.what());
        }
    }

    int count() const { return static_cast<int>(found_.size()); }
    const NumberedGame& chosen() const { return *found_[static_cast<std::size_t>(chosen_)]; }

    ListView rowsNearChosen() const {
        constexpr int eachWay = 100;
        ListView list{{}, chosen_, std::max(chosen_ - eachWay, 0), count()};
        for (int row = list.first; row < std::min(chosen_ + eachWay, count()); ++row) {
            const NumberedGame& entry = *found_[static_cast<std::size_t>(row)];
            list.rows.push_back({fmt::format("{:>3} {} {}", entry.number, isoDate(entry.saved.date),
                                             whoseItIs(entry.saved))});
        }
        return list;
    }

    void search() {
        if (isRead_) {
            found_ = searchAsTyped(interrupted_ ? resumable_ : shelf_.games(), typed_,
                                   screens_.store().today())
                         .games;
            choose(0);
        }
    }

    void choose(int row) {
        chosen_ = std::clamp(row, 0, std::max(count() - 1, 0));
        step_ = found_.empty() ? 0 : chosen().saved.game.moveCount();
    }

    Navigator& screens_;
    bool interrupted_;
    /// Until this is true, the next four belong to the worker.
    bool isRead_ = false;
    api::Shelf shelf_{api::Shelf::Order::Saving};
    std::vector<InterruptedGame> journals_;
    /// The games of `journals_`, numbered from 1.
    std::deque<NumberedGame> resumable_;
    std::string journalProblem_;
    std::string typed_;
    std::vector<const NumberedGame*> found_;
    int chosen_ = 0;
    int step_ = 0;
};

}  // namespace

NewScreen savedGamesScreen(Navigator& screens) {
    return std::make_unique<SavedGamesScreen>(screens, false);
}

NewScreen resumeScreen(Navigator& screens) {
    return std::make_unique<SavedGamesScreen>(screens, true);
}

}  // namespace connect4::app
