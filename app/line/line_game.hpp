#pragma once

#include <memory>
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
    void run(const play::Command& opening, std::string_view heading = "");

    /// Carries out `command` and prints its events. `heading` goes above a game that it starts.
    void send(const play::Command& command, std::string_view heading = "") {
        show(controller_.apply(command), heading);
    }
    /// Takes in one piece of news from the friend, and prints it.
    void catchUp() { show(controller_.catchUp()); }

    /// Has the board printed before the next prompt, once any verdicts for it are ready.
    void showBoard() { boardIsDue_ = true; }
    void toggleLabels();

    Console& console() { return console_; }
    Layout layout() const { return layout_; }
    const play::Controller& controller() const { return controller_; }
    const play::Referee& referee() const { return controller_.referee(); }
    Engine& engine() { return thinker_.engine(); }

private:
    class EventPrinter;

    void playUntilLeft();
    /// Prints what a friend has said or done while another prompt than the game's was open.
    void showNotes();
    /// Keeps the game to be resumed, even if the output has gone and nothing can be printed.
    void interrupt(std::string_view explanation);
    void show(const play::Events& events, std::string_view heading = "");
    void showBoardIfDue();

    Console& console_;
    Layout layout_;
    play::Controller controller_;
    play::Thinker thinker_;
    Invocation invocation_;
    bool tipIsDue_ = onTerminal();
    bool boardIsDue_ = false;
};

}  // namespace connect4::app
