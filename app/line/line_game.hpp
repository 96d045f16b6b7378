#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "controller/controller.hpp"
#include "io/console.hpp"
#include "line/board_view.hpp"
#include "play/thinker.hpp"
#include "wording/invocation.hpp"

namespace connect4::app {

/// The game as a dialogue: lines become the controller's commands, and its events become text.
class LineGame {
public:
    LineGame(Console& console, Layout layout, play::Referee referee,
             std::unique_ptr<room::Network> network, play::Thinker thinker, Invocation invocation);

    /// Plays the game that `opening` starts, and on a terminal as many more as the players like.
    /// Throws std::runtime_error if a guest can't go on.
    void run(const play::Command& opening, std::string heading = "");

    /// Carries out `command` and shows what came of it. `heading` is for a game that it starts.
    void send(const play::Command& command, std::string heading = "");

    /// Takes in one piece of news from the friend, and shows it.
    void catchUp() { show(controller_.catchUp()); }

    /// The board is shown before the next prompt, once any verdicts for it are ready.
    void showBoard() { boardIsDue_ = true; }
    void toggleLabels();

    Console& console() { return console_; }
    Layout layout() const { return layout_; }
    const play::Controller& controller() const { return controller_; }
    const play::Referee& referee() const { return referee_; }
    Engine& engine() { return thinker_.engine(); }

    /// For the player to move.
    std::string turnPrompt() const;

private:
    void playUntilLeft();
    /// Shows what a friend has said or done while another prompt than the game's was open.
    void showNotes();
    /// Keeps the game even if the window or the pipe has gone, and with it the chance to say so.
    void interrupt(std::string_view explanation);

    void show(const play::Events& events);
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
    void show(const play::CanRejoin& event);

    std::string tip() const;
    void showBoardIfDue();
    void showScore();
    std::string commandThatSetsUp(const SavedGame& record) const;

    Console& console_;
    Layout layout_;
    play::Controller controller_;
    const play::Referee& referee_ = controller_.referee();
    play::Thinker thinker_;
    Invocation invocation_;
    std::string heading_;
    bool tipIsDue_ = onTerminal();
    bool boardIsDue_ = false;
};

}  // namespace connect4::app
