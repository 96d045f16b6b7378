#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/game_store.hpp"
#include "play/messages.hpp"
#include "play/scoreboard.hpp"

namespace connect4::play {

/// Runs the games of one evening: turns, help, the tally, saving, the journal and leaving. It knows
/// no terminal, thread or clock. A front end turns input into commands, shows the events and the
/// state, and gets question() answered.
class Referee {
public:
    struct State {
        PlaySettings settings;
        /// Without a game in play, only PlaySettings, Start, Resume and NoteReview do anything.
        bool inPlay = false;
        LiveGame live{Game(), Players()};
        /// They count as help, so they don't follow into a game that is started or resumed.
        bool showsVerdicts = false;
        std::optional<Saved> lastSave = std::nullopt;
        /// Why the latest save failed, if it did.
        std::optional<std::string> saveFailure = std::nullopt;
        /// The latest game that was left can be resumed.
        bool keptLastGame = false;
        /// The latest game that was left, if it was unfinished and is neither saved nor kept.
        std::optional<SavedGame> discardedGame = std::nullopt;
    };

    /// With a bot, which only the user can give, it takes its side again in a saved or resumed
    /// game.
    Referee(GameStore store, PlaySettings settings, bool hasBot = false);

    /// The journal is up to date before anything is shown.
    std::vector<Event> apply(const Command& command);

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

    /// Not while a friend on another machine is being played. NoteHelp is then refused.
    bool allowsHelp() const { return isOver() || !players().remoteSide(); }

    /// Warnings are on, or the computer is gentler than level 2.
    bool isForAChild() const;

    /// Each column's verdict, if those are on and ready.
    const Analysis* verdicts() const;

    /// Leaving with Unsaved::Discard would lose moves.
    bool hasProgressToLose() const {
        return state_.live.hasUnsavedProgress() && !state_.settings.autoSave;
    }

private:
    void handle(const PlaySettings& settings) { state_.settings = settings; }
    void handle(const Start& command);
    void handle(const Resume& command);
    void handle(const Restart& command);
    void handle(const Rematch& command);
    void handle(const Leave& command);
    void handle(const Interrupt& command);
    void handle(const Drop& command);
    void handle(const Undo& command);
    void handle(const Redo& command);
    void handle(const TakeBack& command);
    void handle(const Resign& command);
    void handle(const AskHint& command);
    void handle(const ShowVerdicts& command);
    void handle(const NoteHelp& command);
    void handle(const NoteReview& command);
    void handle(const CallComputer& command);
    void handle(const Rename& command);
    void handle(const Save& command);
    void handle(const Answer& answer);

    /// Which games are left to be resumed. One whose save failed always is.
    enum class Keeping { None, IfUnsaved, Always };
    Keeping keepingFor(Unsaved choice) const;
    void closeGame(Keeping keeping);
    LiveGame withBotReseated(LiveGame live) const;
    void openGame(LiveGame live);
    void introduceComputer();
    /// These do nothing unless the computer fits itself to the person.
    void fitComputer(LiveGame& live);
    void rememberOutcome();

    /// These refuse, and return false, unless it is that person's turn, or help is allowed.
    bool checkTurn(Seat seat = Seat::Here);
    bool checkHelp();
    /// Returns whether it did.
    bool warnOnceOf(int column);
    void positionChanged(Event event);
    void concede(const Result& concession, GameEnded event);
    void giveHintIfReady();
    void noteIfReviewed(const NoteReview& reviewed);
    bool needsAutoSave() const;
    void updateJournal();

    GameStore store_;
    bool hasBot_;
    State state_;
    Scoreboard scoreboard_;
    std::vector<NoteReview> reviewed_;
    int gameNumber_ = 0;
    /// Only the first end of a game moves the level.
    bool hasEnded_ = false;
    std::vector<Event> events_;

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
        /// The game had ended before it was resumed, and may have been counted then.
        bool isOldResult = false;
    };
    Turn turn_;
    int ticket_ = 0;
};

}  // namespace connect4::play
