#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "api/sitting.hpp"
#include "players/name.hpp"
#include "screen/friend_panel.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/move_words.hpp"

namespace connect4::app {
namespace {

class GameScreen final : public Screen {
public:
    GameScreen(Navigator& screens, const play::Events& opening) : screens_(screens) {
        if (controller_.remote() != nullptr) {
            friend_.emplace(screens, sitting_);
        }
        sitting_.take(opening);
    }

    void enter() override {
        asked_.reset();
        think();
    }

    View view() const override {
        const std::optional<Side> winner = game().winner();
        const bool personHasWon =
            winner && !players()[*winner].level && players()[*winner].seat == Seat::Here;
        const Remark& remark = sitting_.remark();
        View view{.title = status(),
                  .text = remark.text,
                  .board = BoardView{.diagram = remark.diagram.value_or(Diagram{game()}),
                                     .players = players(),
                                     .suggested = remark.kind == Remark::Kind::Help ? remark.column
                                                                                    : std::nullopt,
                                     .discsFall = screens_.animates(),
                                     .celebrates = personHasWon},
                  .score = referee_.score(),
                  .toMove = referee_.isOver() ? std::nullopt : std::optional(game().turn()),
                  .offers = offers()};
        if (referee_.state().live.isPersonsTurn()) {
            view.board->holds = game().turn();
        }
        if (const Analysis* const verdicts = referee_.verdicts()) {
            view.board->verdicts = *verdicts;
        }
        if (referee_.isForAChild()) {
            view.guard =
                referee_.state().settings.warns ? View::Guard::Everything : View::Guard::Drops;
        }
        if (friend_) {
            friend_->addTo(view);
        }
        return view;
    }

    void act(const Action& action) override {
        chatWhenLeft_ = sitting_.chat();
        if (friend_ && friend_->act(action)) {
            return;
        }
        if (action.act == Act::Save && controller_.needsNamesToSave()) {
            askNamesAndSave(Side::First);
            return;
        }
        const std::optional<play::Command> command = commandFor(action);
        if (command) {
            send(*command);
        }
        if (!command || controller_.allows(*command)) {
            handleAction(action.act);
        }
    }

    bool advance() override { return sitting_.catchUp(); }

    std::vector<std::string> newsUnderneath() const override {
        const std::vector<std::string>& chat = sitting_.chat();
        return chat == chatWhenLeft_ ? std::vector<std::string>()
                                     : std::vector{chat.back() + " (Esc goes back to the game.)"};
    }

    bool afterShowing(bool isSettled) override {
        if (sitting_.saveIfDue()) {
            // The game is safe first, and its record gets the names afterwards. Someone who plays
            // the computer with no name has chosen that, and is known by it.
            namesAreDue_ =
                !hasAskedNames_ && !players().onlyComputer() && controller_.needsNamesToSave();
            return true;
        }
        if (!isSettled || !referee_.isOver()) {
            return false;
        }
        if (namesAreDue_) {
            askNamesAndSave(Side::First);
            return true;
        }
        // A kept game at the level that fits leads to its review, which is the path of Start here.
        const bool reviews = !endWasReviewed_ && !sitting_.levelChange().empty() &&
                             referee_.state().settings.autoSave;
        if (reviews) {
            handleAction(Act::Review);
        }
        return reviews;
    }

private:
    using Remark = api::Remark;

    const Game& game() const { return referee_.game(); }
    Players players() const { return sitting_.players(); }
    bool isComputersTurn() const { return referee_.state().live.isComputersTurn(); }

    std::vector<Offer> offers() const {
        const bool over = referee_.isOver();
        const bool waits = isComputersTurn() && players().onlyComputer();
        std::vector<Offer> all{
            // A child's drop counts only in their turn.
            over ? Offer{Act::Rematch, "play again", "Play again, with the seats swapped"}
                 : Offer{Act::Drop, "drop", "Drop a disc in that column", true,
                         waits && !referee_.isForAChild()},
            {Act::Undo, "undo", "Take back a move"},
            {Act::Redo, "redo", "Play a move that was taken back", false},
            {Act::Hint, "hint", "A nudge; again for the column; again for why", !over, waits},
            {Act::Threats, "threats", "Mark the empty cells that would make four", !over, waits},
            {Act::Explain, "explain", "See why this is won, lost or drawn", true, waits},
            {Act::Analyse, "board", "Try out moves on an analysis board", false},
            {Act::Verdicts, "verdicts", "Show what each column leads to", false},
            {Act::Save, "save", "Save this game"},
            {Act::Share, "share", "Write this game as a command, to share", false},
            {Act::Review, "review", "Review this game", over},
            {Act::Load, "load", "Browse the saved games", over},
            {Act::Restart, "new", "Start again; an unfinished game is kept"},
            {Act::Animation, "animation", "Turn animation off or on", false},
            {.act = Act::Paste, .label = "", .help = "", .isOff = true},
            {Act::Back, screens_.hasHome() ? "menu" : "quit",
             friend_ ? "Leave your friend" : "Leave; the game is kept"}};
        if (sitting_.remark().diagram) {
            all.insert(all.end() - 1, {Act::Dismiss, "unmark", "Take the marks away", false});
        }
        for (Offer& offer : all) {
            const std::optional<play::Command> command = commandFor({offer.act});
            offer.isOff = offer.isOff || (command && !controller_.offers(*command));
        }
        return all;
    }

    /// What the action asks of the controller, if anything.
    std::optional<play::Command> commandFor(const Action& action) const {
        switch (action.act) {
        case Act::Drop:
            return play::Drop{action.number};
        case Act::Undo:
            return play::Undo{};
        case Act::Redo:
            return play::Redo{};
        case Act::Hint:
            return play::AskHint{};
        case Act::Verdicts:
            return play::ShowVerdicts{!referee_.state().showsVerdicts};
        case Act::Save:
            return play::Save{};
        case Act::Restart:
            return play::Restart{};
        case Act::Rematch:
            return play::Rematch{};
        case Act::Threats:
        case Act::Explain:
        case Act::Analyse:
            return play::NoteHelp{};
        case Act::Review:
            return play::NoteReview{game(), referee_.players()};
        case Act::Load:
            return play::NoteReview{};  // A saved game can be reviewed, though none is chosen yet.
        default:
            return std::nullopt;
        }
    }

    /// The part of an action that is not the controller's.
    void handleAction(Act act) {
        if (act == Act::Analyse || act == Act::Load || act == Act::Review) {
            sitting_.saveIfDue();
        }
        if (act == Act::Back) {
            sitting_.apply(play::Leave{});
            screens_.close();
        } else if (act == Act::Dismiss) {
            sitting_.setRemark({});
        } else if (act == Act::Paste) {
            sitting_.setRemark(
                {Remark::Kind::Refusal, "To paste a position, open the analysis board first."});
        } else if (act == Act::Threats) {
            toggle(illustrateThreats(game(), players()));
        } else if (act == Act::Explain && game().winner()) {
            toggle(illustrateEnding(game(), {players()}));
        } else if (act == Act::Explain && !referee_.isOver()) {
            screens_.open(explanationScreen(screens_, game(), referee_.players()));
        } else if (act == Act::Analyse) {
            screens_.open(analysisScreen(screens_, game(), game().moveCount(), referee_.players()));
        } else if (act == Act::Share) {
            screens_.open(textScreen(screens_, "Send this to set up the game anywhere",
                                     commandToShare(game(), referee_.players())));
        } else if (act == Act::Animation) {
            screens_.setAnimates(!screens_.animates());
            sitting_.setRemark({Remark::Kind::None,
                                screens_.animates() ? "Animation is on." : "Animation is off.",
                                sitting_.remark().diagram});
        } else if (act == Act::Load) {
            screens_.open(savedGamesScreen(screens_));
        } else if (act == Act::Review) {
            endWasReviewed_ = referee_.isOver();
            openReview(screens_, referee_.state().live.record());
        }
    }

    /// Shows it until the position changes, or takes it away if it is shown already.
    void toggle(const Step& illustration) {
        const bool isShown = sitting_.remark().text == illustration.text;
        sitting_.setRemark(
            isShown ? Remark()
                    : Remark{Remark::Kind::Help, illustration.text, illustration.diagram});
    }

    void send(const play::Command& command) {
        sitting_.apply(command);
        if (!referee_.isOver()) {
            namesAreDue_ = false;
            endWasReviewed_ = false;
        }
        think();
    }

    /// Asks each unnamed person from side `from` on for a name, and then saves the game.
    void askNamesAndSave(std::optional<Side> from) {
        hasAskedNames_ = true;
        namesAreDue_ = false;
        if (!from) {
            send(play::Save{});
            return;
        }
        const Side side = *from;
        const auto next = side == Side::First ? std::optional(Side::Second) : std::nullopt;
        if (!players()[side].name.empty()) {
            askNamesAndSave(next);
            return;
        }
        const auto take = [this, side, next](const std::string& typed) {
            Players named = referee_.players();
            named[side].name = parseNameIfAny(typed);
            named.requireDifferentNames();
            screens_.close();
            send(play::Rename{named});
            askNamesAndSave(next);
        };
        screens_.open(questionScreen(
            screens_, referee_.isOver() ? status() : "Save this game",
            fmt::format("A saved game is found by its winner's name.\n\nPlayer {}, what is your "
                        "name? You may leave it out.",
                        players()[side].symbol),
            "Name", take));
    }

    /// Starts on the referee's question, unless that is under way.
    void think() {
        const std::optional<play::Question> question = referee_.question();
        const auto ticket = question ? std::optional(question->ticket) : std::nullopt;
        if (std::exchange(asked_, ticket) == ticket) {
            return;
        }
        screens_.worker().cancel();
        if (question) {
            screens_.worker().start(
                [this, question](const std::stop_token& stop) {
                    return screens_.thinker().answer(*question, stop);
                },
                [this](const play::Answer& answer) { send(answer); });
        }
    }

    std::string status() const {
        if (referee_.isOver()) {
            const std::string& levelChange = sitting_.levelChange();
            return announcement(referee_.result(), players()) +
                   (levelChange.empty() ? "" : ' ' + levelChange);
        }
        const std::string name = players()[game().turn()].nameOrSymbol();
        if (isComputersTurn()) {
            return name + " is thinking...";
        }
        return name + " to move" +
               (sitting_.isProvenLost() ? ". From here the computer is proven to win." : "");
    }

    Navigator& screens_;
    const play::Controller& controller_ = screens_.controller();
    const play::Referee& referee_ = screens_.referee();
    api::Sitting sitting_{screens_.controller(),
                          [this](Players players) { return screens_.shown(std::move(players)); }};
    std::optional<FriendPanel> friend_;
    /// The chat as it was at the last action, which may have opened another screen.
    std::vector<std::string> chatWhenLeft_;
    bool endWasReviewed_ = false;
    /// A game was saved unasked with no names. They are asked for once, however many games follow.
    bool namesAreDue_ = false;
    bool hasAskedNames_ = false;
    /// The ticket of the question that the worker was given.
    std::optional<int> asked_;
};

}  // namespace

void openGame(Navigator& screens, const play::Command& opening) {
    // A job may be reading what the referee is about to change.
    screens.worker().cancel();
    try {
        const play::Events events = screens.controller().apply(opening);
        screens.referee().state().inPlay ? showGame(screens, events)
                                         : screens.open(lobbyScreen(screens));
    } catch (const std::runtime_error& error) {
        screens.closeToHome();
        screens.open(textScreen(screens, "That game can't be opened", asSentence(error.what())));
    }
}

void showGame(Navigator& screens, const play::Events& opening) {
    screens.closeToHome();
    screens.open(std::make_unique<GameScreen>(screens, opening));
}

}  // namespace connect4::app
