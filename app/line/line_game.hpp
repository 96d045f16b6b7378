#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "io/console.hpp"
#include "line/board_view.hpp"
#include "play/referee.hpp"
#include "play/thinker.hpp"
#include "remote/remote_game.hpp"
#include "wording/invocation.hpp"

namespace connect4::app {

/// The game as a dialogue: lines become the referee's commands, and its events become text.
class LineGame {
public:
    LineGame(Console& console, Layout layout, play::Referee referee, play::Thinker thinker,
             Invocation invocation);

    /// Plays the game that `opening` starts, and on a terminal as many more as the players like.
    void run(const play::Command& opening, std::string heading = "");

    /// The same with a friend on another machine. Throws std::runtime_error if a guest can't go on.
    void run(const remote::Meeting& meeting);

    /// Carries out `command` and shows what came of it. `heading` is for a game that it starts.
    void send(const play::Command& command, std::string heading = "");

    void show(const std::vector<play::Event>& events);

    /// The board is shown before the next prompt, once any verdicts for it are ready.
    void showBoard() { boardIsDue_ = true; }
    void toggleLabels();

    Console& console() { return console_; }
    Layout layout() const { return layout_; }
    const play::Referee& referee() const { return referee_; }
    Engine& engine() { return thinker_.engine(); }
    /// Null unless a friend on another machine is being played.
    remote::RemoteGame* remote() { return remote_.get(); }

    /// For the player to move.
    std::string turnPrompt() const;

private:
    /// Calls `open`, which starts a game, and plays.
    void playFrom(const std::function<void()>& open);
    void playUntilLeft();
    /// Keeps the game even if the window or the pipe has gone, and with it the chance to say so.
    void interrupt(std::string_view explanation);

    void show(const play::GameStarted& event);
    void show(const play::ComputerSeated& event);
    void show(const play::ProvenLost& event);
    void show(const play::DiscDropped& event);
    void show(const play::MovesRetraced& event);
    void show(const play::GameEnded& event);
    void show(const play::Warned& event);
    void show(const play::LevelFitted& event);
    static void show(const play::NotRemembered& event);
    void show(const play::HintGiven& event);
    void show(const play::Refused& event);
    void show(const play::Saved& event);
    void show(const play::SaveFailed& event);
    static void show(const play::JournalFailed& event);
    void show(const play::GameKept& event);
    void show(const play::GameDiscarded& event);
    void show(const play::FriendNews& event);

    std::string tip() const;
    void showBoardIfDue();
    void showScore();
    std::string commandThatSetsUp(const SavedGame& record) const;

    Console& console_;
    Layout layout_;
    play::Referee referee_;
    std::unique_ptr<remote::RemoteGame> remote_;
    play::Thinker thinker_;
    Invocation invocation_;
    std::string heading_;
    bool tipIsDue_ = onTerminal();
    bool boardIsDue_ = false;
};

}  // namespace connect4::app
