#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "players/name.hpp"
#include "views/friend_panel.hpp"
#include "views/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class GameScreen final : public Screen {
public:
    GameScreen(Navigator& screens, const play::Events& opening) : screens_(screens) {
        if (controller_.remote() != nullptr) {
            friend_.emplace(screens);
        }
        show(opening);
    }

    void enter() override {
        asked_.reset();
        think();
    }

    View view() const override {
        const std::optional<Side> winner = game().winner();
        const bool personHasWon =
            winner && !players()[*winner].level && players()[*winner].seat == Seat::Here;
        View view{.title = status(),
                  .text = message_,
                  .board = BoardView{.diagram = diagram_.value_or(Diagram{game()}),
                                     .players = players(),
                                     .suggested = suggested_,
                                     .discsFall = screens_.animates(),
                                     .celebrates = personHasWon},
                  .score = referee_.score(),
                  .toMove = referee_.isOver() ? std::nullopt : std::optional(game().turn()),
                  .link = "play",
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
        if (const auto events = friend_ ? friend_->act(action) : std::nullopt) {
            show(*events);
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
            carryOn(action.act);
        }
    }

    bool advance() override {
        const bool hasNews = controller_.hasNews();
        show(controller_.catchUp());
        return hasNews;
    }

    bool afterShowing(bool isSettled) override {
        if (saveIfDue()) {
            // The game is safe first, and its record gets the names afterwards. Someone who plays
            // the computer with no name has chosen that, and is known by it.
            namesAreDue_ =
                !hasAskedNames_ && !players().onlyComputer() && controller_.needsNamesToSave();
            return true;
        }
        if (isSettled && namesAreDue_) {
            askNamesAndSave(Side::First);
            return true;
        }
        const bool reviews = isSettled && std::exchange(reviewIsDue_, false);
        reviews ? carryOn(Act::Review) : void();
        return reviews;
    }

private:
    /// What an event has to say. With nothing the old message stays; an empty one clears it.
    using Message = std::optional<std::string>;

    const Game& game() const { return referee_.game(); }
    Players players() const { return screens_.shown(referee_.players()); }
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
        if (diagram_) {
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
    void carryOn(Act act) {
        if (act == Act::Analyse || act == Act::Load || act == Act::Review) {
            saveIfDue();
        }
        if (act == Act::Back) {
            controller_.apply(play::Leave{});
            screens_.close();
        } else if (act == Act::Dismiss || act == Act::Paste) {
            diagram_.reset();
            message_ =
                act == Act::Paste ? "To paste a position, open the analysis board first." : "";
        } else if (act == Act::Threats) {
            toggle(illustrateThreats(game(), players()));
        } else if (act == Act::Explain && game().winner()) {
            toggle(illustrateEnding(game(), players()));
        } else if (act == Act::Explain && !referee_.isOver()) {
            screens_.open(explanationScreen(screens_, game(), referee_.players()));
        } else if (act == Act::Analyse) {
            screens_.open(analysisScreen(screens_, game(), game().moveCount(), referee_.players()));
        } else if (act == Act::Share) {
            screens_.open(textScreen(screens_, "Send this to set up the game anywhere",
                                     commandToShare(game(), referee_.players())));
        } else if (act == Act::Animation) {
            screens_.setAnimates(!screens_.animates());
            message_ = screens_.animates() ? "Animation is on." : "Animation is off.";
        } else if (act == Act::Load) {
            screens_.open(savedGamesScreen(screens_));
        } else if (act == Act::Review) {
            reviewIsDue_ = false;
            openReview(screens_, referee_.state().live.record());
        }
    }

    /// Shows it until the position changes, or takes it away if it is shown already.
    void toggle(const Step& illustration) {
        const bool shown = message_ == illustration.text;
        message_ = shown ? "" : illustration.text;
        diagram_ = shown ? std::nullopt : std::optional(illustration.diagram);
    }

    void send(const play::Command& command) {
        show(controller_.apply(command));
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

    bool saveIfDue() {
        const bool due = referee_.saveIsDue();
        if (due) {
            send(play::Save{});
        }
        return due;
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

    void show(const play::Events& events) {
        Message message;
        const std::optional<Diagram> old = std::exchange(diagram_, std::nullopt);
        for (const play::Event& event : events) {
            suggested_.reset();
            const Message next =
                std::visit([this](const auto& which) { return this->show(which); }, event);
            if (next && !(next->empty() && message)) {
                message = next;
            }
        }
        if (message) {
            message_ = *message;
        } else {
            diagram_ = old;
        }
    }

    Message show(const play::GameStarted& /*event*/) {
        provenLostAt_.reset();
        levelChange_.clear();
        reviewIsDue_ = false;
        namesAreDue_ = false;
        return "";
    }

    Message show(const play::DiscDropped& event) const {
        return event.byOther ? lastMoveInWords(game(), players()) : "";
    }

    Message show(const play::MovesRetraced& /*event*/) {
        reviewIsDue_ = false;
        namesAreDue_ = false;
        provenLostAt_.reset();
        return "";
    }

    Message show(const play::ProvenLost& /*event*/) {
        provenLostAt_ = game().moveCount();
        return std::nullopt;
    }

    Message show(const play::Warned& event) {
        const Step warning = illustrateWarning(event.threat, game(), players());
        diagram_ = warning.diagram;
        return warning.text;
    }

    Message show(const play::LevelFitted& event) {
        levelChange_ = levelChangeInWords(event);
        reviewIsDue_ = referee_.state().settings.autoSave;
        return std::nullopt;
    }

    static Message show(const play::NotRemembered& event) {
        return fmt::format("The level can't be fitted: {}.", event.reason);
    }

    Message show(const play::HintGiven& event) {
        if (event.step.kind != HintStep::Kind::Nudge) {
            suggested_ = event.step.hint.column;
        }
        const Step hint = illustrateHint(event.step, game(), players());
        if (event.step.kind == HintStep::Kind::Reason) {
            diagram_ = hint.diagram;
        }
        return hint.text;
    }

    static Message show(const play::Refused& event) {
        // What was asked for just as a game ended must not wipe out what was said about that.
        return event.reason == play::Refused::Reason::GameOver ? Message() : refusalInWords(event);
    }

    Message show(const play::Saved& event) const {
        return screens_.frontEnd() == FrontEnd::Kind::GuestsPage ? Message() : savedWhere(event);
    }

    static Message show(const play::GameKept& /*event*/) {
        return "The last game is kept, to resume.";
    }

    static Message show(const play::SaveFailed& event) {
        return fmt::format("Not saved: {}. The game is not lost.", event.reason);
    }

    static Message show(const play::JournalFailed& event) {
        return fmt::format("This game can't be resumed: {}.", event.reason);
    }

    static Message show(const play::GameDiscarded& event) {
        return fmt::format("The last game could not be kept. Its moves were {}.",
                           event.record.game.moveString());
    }

    Message show(const play::GameEnded& event) const {
        return event.forfeit ? forfeitInWords(players()[game().turn()].name, *event.forfeit)
                             : Message();
    }

    Message show(const play::FriendNews& event) {
        friend_ ? friend_->note(event) : void();
        return std::nullopt;
    }

    /// The list of players shows it.
    static Message show(const play::ComputerSeated& /*event*/) { return std::nullopt; }
    /// It comes only after the last screen has gone.
    static Message show(const play::CanRejoin& /*event*/) { return std::nullopt; }

    std::string status() const {
        if (referee_.isOver()) {
            return announcement(referee_.result(), players()) +
                   (levelChange_.empty() ? "" : ' ' + levelChange_);
        }
        const std::string name = players()[game().turn()].nameOrSymbol();
        if (isComputersTurn()) {
            return name + " is thinking...";
        }
        return name + " to move" +
               (provenLostAt_ && game().moveCount() <= *provenLostAt_ + 1
                    ? ". From here the computer is proven to win."
                    : "");
    }

    Navigator& screens_;
    play::Controller& controller_ = screens_.controller();
    const play::Referee& referee_ = screens_.referee();
    std::optional<FriendPanel> friend_;
    std::string message_;
    std::string levelChange_;
    /// After a kept game at the level that fits, which is the path of Start here.
    bool reviewIsDue_ = false;
    /// A game was saved unasked with no names. They are asked for once, however many games follow.
    bool namesAreDue_ = false;
    bool hasAskedNames_ = false;
    /// What the message speaks of, if it has marks.
    std::optional<Diagram> diagram_;
    std::optional<int> suggested_;
    /// The ticket of the question that the worker was given.
    std::optional<int> asked_;
    std::optional<int> provenLostAt_;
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
