// One turn of a game that two friends send back and forth. The link is all that there is of it.

#include <fmt/format.h>

#include <stdexcept>

#include "players/name.hpp"
#include "views/links.hpp"
#include "views/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class TurnScreen final : public Screen {
public:
    TurnScreen(Navigator& screens, Game game, Players players, bool hasMoved)
        : screens_(screens),
          game_(std::move(game)),
          players_(std::move(players)),
          hasMoved_(hasMoved) {
        if (!hasMoved && !game_.isOver()) {
            signIn();
        }
    }

    View view() const override {
        View view{.context = "A game by link",
                  .title = "Your move",
                  .text = game_.moves().empty() ? "Drop a disc, and you get a link to send."
                                                : lastMoveInWords(game_, players_),
                  .board = BoardView{.diagram = {game_},
                                     .players = players_,
                                     .namesPlayers = true,
                                     .discsFall = screens_.animates()},
                  .link = linkToTurn(game_, players_),
                  .offers = {backOffer()}};
        if (hasMoved_) {
            view.title = "Send your friend this link";
            view.text = game_.isOver() ? "Send your friend this link, so that they see it."
                                       : "They open it, move, and send one back.";
            view.linkToSend = '#' + view.link;
            view.link += "&moved";
            view.offers.push_back({Act::Undo, "undo", "Choose another move"});
        } else if (!game_.isOver()) {
            view.board->holds = game_.turn();
            view.offers.push_back({Act::Drop, "drop", "Drop a disc in that column"});
        }
        if (game_.isOver()) {
            view.title = announcement(Result::of(game_), players_);
            view.offers.push_back({Act::Review, "review", "Review this game"});
            view.offers.push_back({Act::Save, "save", "Save this game"});
        }
        view.text = message_.empty() ? view.text : message_;
        return view;
    }

    void act(const Action& action) override {
        message_.clear();
        if (action.act == Act::Back) {
            screens_.close();
        } else if (action.act == Act::Review) {
            openReview(screens_, record());
        } else if (action.act == Act::Save) {
            save();
        } else if (action.act == Act::Undo) {
            game_ = game_.upTo(game_.moveCount() - 1);
            hasMoved_ = false;
        } else if (const auto objection = play::objectionToColumn(game_, action.number)) {
            message_ = refusalInWords(*objection);
        } else {
            game_.play(action.number);
            hasMoved_ = true;
        }
    }

private:
    /// Whoever's turn it is goes by the name in the settings, unless the link has one for them.
    void signIn() {
        const std::string& name = screens_.settings().names.front();
        Player& own = players_[game_.turn()];
        if (own.name.empty() &&
            personKey(name) != personKey(players_[opponent(game_.turn())].nameOrSymbol())) {
            own.name = name;
        }
    }

    SavedGame record() const {
        SavedGame saved;
        saved.date = screens_.store().today();
        saved.players = players_;
        saved.game = game_;
        return saved;
    }

    void save() {
        try {
            // The last link may be opened again on any day.
            const Archive& archive = screens_.store().archive();
            bool isSaved = false;
            archive.forEach([&](const NumberedGame& entry) {
                isSaved = isSaved || (entry.saved.game == game_ && entry.saved.players == players_);
            });
            message_ = isSaved ? "This game is saved already."
                               : savedWhere({record(), archive.save(record()), archive.path()});
        } catch (const std::runtime_error& error) {
            message_ = fmt::format("Not saved: {}.", error.what());
        }
    }

    Navigator& screens_;
    Game game_;
    Players players_;
    bool hasMoved_;
    std::string message_;
};

}  // namespace

NewScreen turnScreen(Navigator& screens, const Game& game, const Players& players, bool hasMoved) {
    return std::make_unique<TurnScreen>(screens, game, players, hasMoved && !game.moves().empty());
}

}  // namespace connect4::app
