#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/game_store.hpp"
#include "play/messages.hpp"
#include "play/scoreboard.hpp"

namespace connect4::play {

/// Runs one game after another: turns, help, the tally and saving. It knows no terminal, thread,
/// clock or network. Front ends read it directly, and change it only through the Controller.
class Referee {
public:
    struct State {
        PlaySettings settings;
        /// False between games, when a command that needs a game does nothing.
        bool inPlay = false;
        LiveGame live{Game(), Players()};
        /// The bookmark of the game in play, if it was opened with one.
        std::optional<Bookmark> bookmark = std::nullopt;
        /// Verdicts count as help, so they are switched off when a game is started or resumed.
        bool showsVerdicts = false;
        std::optional<Saved> lastSave = std::nullopt;
        /// Why the latest save failed, if it did.
        std::optional<std::string> saveFailure = std::nullopt;
        /// True if the latest game that was left can be resumed.
        bool keptLastGame = false;
        /// The latest game that was left, if it was unfinished and is neither saved nor resumable.
        std::optional<SavedGame> discardedGame = std::nullopt;
        /// Games that were left after both their save and the journal failed, as on a full disk.
        /// They exist only here, so their save is tried again whenever a game is left.
        std::vector<LiveGame> strandedGames = {};
    };

    /// `hasBot` is true if the user gave a bot, which then takes its side again in a loaded or
    /// resumed game.
    Referee(GameStore store, PlaySettings settings, bool hasBot = false);

    /// Carries out the command. The journal is up to date by the time that the events are returned.
    Events apply(const Command& command);
    /// The reason why apply() would refuse the command, if it would.
    std::optional<Refused> objectionTo(const Command& command) const;
    /// The search that the game is waiting for, if any. Send its result as an Answer.
    std::optional<Question> question() const;

    const State& state() const { return state_; }
    const Game& game() const { return state_.live.game(); }
    const Players& players() const { return state_.live.players(); }
    Result result() const { return state_.live.result(); }
    bool isOver() const { return result().isOver(); }
    const GameStore& store() const { return store_; }
    /// The players' tally. A finished game counts at once, and stops counting if it is undone.
    Score score() const;
    /// Each column's verdict, or null unless verdicts are switched on and ready.
    const Analysis* verdicts() const;
    /// True if warnings are on, or the computer plays at level 1 or below.
    bool isForAChild() const;
    /// True if a game has ended that is to be saved automatically. A save may have to wait for a
    /// lock, so show the end first and then send Save. Otherwise the game is saved when it is left.
    bool saveIsDue() const { return state_.inPlay && turn_.saveIsDue; }

    // The rest is for the Controller and a room's client, which make the referee follow a room.

    /// Adopts the saved-games file and the options that the entry's game was played with.
    void takeOptionsOf(const JournalEntry& entry);
    /// Opens a room's game as it stands. `earlier` are the room's earlier games, which are saved if
    /// saving is automatic, and `tally` is their score. `origin` is a record that the room's first
    /// game was loaded from.
    Events openFromRoom(SavedGame game, std::span<const SavedGame> earlier, const Score& tally,
                        const std::optional<SavedGame>& origin);
    /// Adopts the players of `room`, and takes one step towards its position: an undo, a move or a
    /// concession.
    Events stepTowards(const SavedGame& room);
    /// Notes that the game which is about to be left can be resumed from its room.
    void noteKeptByRoom() { isKeptByRoom_ = state_.inPlay; }

private:
    // referee.cpp: moves, answers and help.
    void handle(const PlaySettings& settings) { state_.settings = chosenSettings_ = settings; }
    void handle(const Drop& command);
    void handle(const Undo& command);
    void handle(const Redo& command);
    void handle(const Answer& answer);
    void handle(const AskHint& command);
    void handle(const ShowVerdicts& command) { state_.showsVerdicts = command.on; }
    void handle(const NoteHelp& command);
    void handle(const NoteReview& command);
    /// The commands about friends are carried out by the Controller.
    void handle(const auto& /*command*/) {}
    /// Brings the journal up to date, and hands over the events that have been collected.
    Events finishCommand();
    void positionChanged(Event event);
    void concede(const Result& concession, GameEnded event);
    void giveHintIfReady();

    // referee_games.cpp: going from one game to the next.
    void handle(const Start& command);
    void handle(const Resume& command);
    void handle(const Restart& command);
    void handle(const Rematch& command);
    void handle(const Leave& command);
    void handle(const Interrupt& command);
    void openGame(LiveGame live, std::optional<Bookmark> bookmark = std::nullopt);

    // referee_players.cpp: names, and the computer's seat and level.
    void handle(const CallComputer& command);
    void handle(const Rename& command);
    void introduceComputer();
    /// These two do nothing unless a person faces the computer at the level "auto".
    void fitLevel(LiveGame& live);
    void updateStrength();

    // referee_saving.cpp: the archive and the journal.
    /// Whether a game that is left stays in the journal. A game whose save failed always stays, and
    /// a finished one that is not saved stays at least until the next game ends.
    enum class Keeping { None, IfUnsaved, Always };
    Keeping keepingFor(Unsaved choice) const;
    void closeGame(Keeping keeping);
    void handle(const Save& command);
    /// Reports the outcome as an event, and returns true if the game was saved.
    bool trySave(LiveGame& live);
    bool needsAutoSave() const;
    void updateJournal();

    GameStore store_;
    bool hasBot_;
    State state_;
    /// The settings without the options that a resumed game has added to them.
    PlaySettings chosenSettings_;
    Scoreboard scoreboard_;
    /// Every review that has been shown, because its game may be loaded or resumed later.
    std::vector<NoteReview> reviews_;
    int gameNumber_ = 0;
    /// True once the game has ended, even if that was undone. Only its first end changes the level.
    bool hasEnded_ = false;
    /// True if the latest save of the game in play failed.
    bool hasFailedSave_ = false;
    /// True if the game was resumed as a finished one that stays in the journal until it is saved.
    bool staysInJournal_ = false;
    bool isKeptByRoom_ = false;
    Events events_;

    /// The state that is forgotten whenever the position changes.
    struct Turn {
        std::optional<Analysis> analysis;
        std::optional<Hint> hint;
        /// The step of the hint that was last asked for.
        std::optional<HintStep::Kind> hintStep;
        std::optional<int> warnedColumn;
        bool hintIsDue = false;
        bool outlookIsDue = false;
        bool saveIsDue = false;
        /// True if this is the position in which the game was resumed.
        bool isAsResumed = false;
    };
    Turn turn_;
    int ticket_ = 0;
};

}  // namespace connect4::play
