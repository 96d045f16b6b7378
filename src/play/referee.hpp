#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/game_store.hpp"
#include "play/messages.hpp"
#include "play/scoreboard.hpp"

namespace connect4::play {

/// Runs one game after another: turns, help, the tally, saving, the journal and leaving. It knows
/// no terminal, thread, clock or friend. Front ends read it, and change it through the Controller.
class Referee {
public:
    struct State {
        PlaySettings settings;
        /// Without a game in play, a command that needs one does nothing.
        bool inPlay = false;
        LiveGame live{Game(), Players()};
        /// The bookmark of the game in play, if it was opened with one.
        std::optional<Bookmark> bookmark = std::nullopt;
        /// They count as help, so they don't follow into a game that is started or resumed.
        bool showsVerdicts = false;
        std::optional<Saved> lastSave = std::nullopt;
        /// Why the latest save failed, if it did.
        std::optional<std::string> saveFailure = std::nullopt;
        /// The latest game that was left can be resumed.
        bool keptLastGame = false;
        /// The latest game that was left, if it was unfinished and is neither saved nor kept.
        std::optional<SavedGame> discardedGame = std::nullopt;
        /// Games that were left after both their save and the journal failed, as on a full disk.
        /// They exist only here, so their save is tried again whenever a game is left.
        std::vector<LiveGame> strandedGames = {};
    };

    /// With a bot, which only the user can give, it takes its side again in a saved or resumed
    /// game.
    Referee(GameStore store, PlaySettings settings, bool hasBot = false);

    /// The journal is up to date before anything is shown.
    Events apply(const Command& command);
    /// Why the rules would refuse it.
    std::optional<Refused> objectionTo(const Command& command) const;

    // For a room's client. No front end can ask for these.

    /// Takes the saved-games file and the options that a game was played with.
    void takeOptionsOf(const JournalEntry& entry);
    JournalEntry entryFor(const LiveGame& live) const { return store_.entryFor(live, askedFor()); }
    /// Opens a game as it stands, and saves the `earlier` ones if games are saved unasked. `tally`
    /// is their score, and `origin` the game's record if no record names the room.
    Events openFromRoom(SavedGame game, std::span<const SavedGame> earlier, const Score& tally,
                        const std::optional<SavedGame>& origin);
    /// Takes the seats of `room`, and takes back moves, plays one, or concedes.
    Events stepTowards(const SavedGame& room);
    /// The game that is about to be left can be resumed from its room.
    void noteKeptByRoom() { isKeptByRoom_ = state_.inPlay; }

    /// What is waited for, other than a person.
    std::optional<Question> question() const;

    const State& state() const { return state_; }
    const Game& game() const { return state_.live.game(); }
    const Players& players() const { return state_.live.players(); }
    Result result() const { return state_.live.result(); }
    bool isOver() const { return result().isOver(); }
    const GameStore& store() const { return store_; }

    /// A finished game counts at once, and stops counting if it is undone.
    Score score() const;

    /// A game has ended that is to be saved unasked. Send Save once its end is shown, because a
    /// save may have to wait. Otherwise it is saved when it is left.
    bool saveIsDue() const { return state_.inPlay && turn_.saveIsDue; }

    /// Warnings are on, or the computer is gentler than level 2.
    bool isForAChild() const;

    /// Each column's verdict, if those are on and ready.
    const Analysis* verdicts() const;

    /// Leaving with Unsaved::Discard would lose moves.
    bool hasProgressToLose() const {
        return state_.live.hasUnsavedProgress() && !state_.settings.autoSave;
    }

private:
    void handle(const PlaySettings& settings) { state_.settings = chosen_ = settings; }
    void handle(const Start& command);
    void handle(const Resume& command);
    void handle(const Restart& command);
    void handle(const Rematch& command);
    void handle(const Leave& command);
    void handle(const Interrupt& command);
    void handle(const Drop& command);
    void handle(const Undo& command);
    void handle(const Redo& command);
    void handle(const AskHint& command);
    void handle(const ShowVerdicts& command);
    void handle(const NoteHelp& command);
    void handle(const NoteReview& command);
    void handle(const CallComputer& command);
    void handle(const Rename& command);
    void handle(const Save& command);
    void handle(const Answer& answer);
    /// The commands about friends are the controller's.
    void handle(const auto& /*command*/) {}

    /// Brings the journal up to date, and hands over the events.
    Events settle();

    /// Which games are left to be resumed. One whose save failed always is, and a finished
    /// one that is not saved is kept at least until the next.
    enum class Keeping { None, IfUnsaved, Always };
    Keeping keepingFor(Unsaved choice) const;
    void closeGame(Keeping keeping);
    LiveGame withBotReseated(LiveGame live) const;
    void openGame(LiveGame live, std::optional<Bookmark> bookmark = std::nullopt);
    void introduceComputer();
    /// These do nothing unless the computer fits itself to the person.
    void fitComputer(LiveGame& live);
    void rememberOutcome();

    /// Returns whether it did.
    bool warnOnceOf(int column);
    void positionChanged(Event event);
    void concede(const Result& concession, GameEnded event);
    void giveHintIfReady();
    void noteIfReviewed(const NoteReview& reviewed);
    /// Reports the outcome as an event, and returns true if the game was saved.
    bool trySave(LiveGame& live);
    bool needsAutoSave() const;
    AskedFor askedFor() const { return {state_.settings.autoSave, state_.settings.warns}; }
    void updateJournal();

    GameStore store_;
    bool hasBot_;
    State state_;
    /// The settings without what a resumed game has added to them.
    PlaySettings chosen_;
    Scoreboard scoreboard_;
    std::vector<NoteReview> reviewed_;
    int gameNumber_ = 0;
    /// Only the first end of a game moves the level.
    bool hasEnded_ = false;
    /// The latest save of the game in play failed.
    bool hasFailedSave_ = false;
    /// The game in play was resumed as a finished one that is kept until it is saved.
    bool staysInJournal_ = false;
    bool isKeptByRoom_ = false;
    Events events_;

    /// What belongs to one position.
    struct Turn {
        std::optional<Analysis> analysis;
        std::optional<Hint> hint;
        /// The latest that was asked for.
        std::optional<HintStep::Kind> hintStep;
        std::optional<int> warnedColumn;
        bool hintIsDue = false;
        bool outlookIsDue = false;
        bool saveIsDue = false;
        /// Nothing has happened since the game was resumed. A result may have been counted before.
        bool isAsResumed = false;
    };
    Turn turn_;
    int ticket_ = 0;
};

}  // namespace connect4::play
