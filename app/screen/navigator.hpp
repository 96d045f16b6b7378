#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "controller/controller.hpp"
#include "io/worker.hpp"
#include "play/thinker.hpp"
#include "screen/screen.hpp"

namespace connect4::app {

/// The stack of open screens, and what they share: the controller, the settings and the worker.
class Navigator {
public:
    /// If `mayAnimate` is false, animation starts switched off, whatever the settings say.
    Navigator(play::Controller& controller, play::Thinker& thinker, bool mayAnimate,
              std::uint64_t puzzleSeed);

    // For the terminal's loop. draw() and afterShowing() need an open screen, and follow advance().

    bool isOpen() const { return !screens_.empty(); }
    /// Once one input waits for the player's turn, all later ones do, so that they keep their
    /// order.
    void handle(const Input& input);
    /// Lets time pass, and does the next thing that is ready. Returns true if it should be called
    /// again soon.
    bool advance();
    void draw(Canvas& canvas);
    /// As Screen::afterShowing(), for the top screen that is no overlay.
    bool afterShowing();

    // For the screens.

    Screen& open(std::unique_ptr<Screen> screen);
    /// Opens the screen that closeToHome() goes back to.
    void openHome(std::unique_ptr<Screen> screen);
    /// Opens a screen that starts no job and opens no other. The screen under it is not disturbed:
    /// its job goes on, and it is not entered again.
    void openOverlay(std::unique_ptr<Screen> screen);
    void close();
    void closeToHome();
    bool hasHome() const { return hasHome_; }
    /// As Screen::missedNews(), from the screens under the top one.
    std::string missedNews() const;

    play::Controller& controller() { return controller_; }
    const GameStore& store() const { return controller_.referee().store(); }
    Worker& worker() { return worker_; }
    /// Only the worker's jobs may use the thinker and its engine.
    play::Thinker& thinker() { return thinker_; }
    Engine& engine() { return thinker_.engine(); }

    /// The players with symbols that this terminal can show: B and Y, if it has only ASCII.
    Players shown(Players players) const;

    const Settings& settings() const { return settings_; }
    /// What the progress file holds now, with this window's settings. A file that can't be read
    /// counts as empty, because the screen that needs the file says what is wrong.
    Progress progress() const;
    /// Returns any problem with the file, as a sentence. Options on the command line hold, whatever
    /// the settings say.
    std::string readSettings();
    /// Applies `edit` to this window's settings and to those in the file, which another window may
    /// have changed, so `edit` must assign only what the player chose. Returns any problem.
    std::string changeSettings(const std::function<void(Settings&)>& edit);

    /// The seeds are far enough apart that no visit repeats the puzzles of an earlier one.
    std::uint64_t nextSeed() { return seed_ += 1000; }

    bool animates() const { return animates_; }
    void setAnimates(bool animates) { animates_ = animates; }

private:
    void adopt(const Settings& settings);
    /// Returns false if the screen was only an overlay.
    bool closeTop();

    play::Controller& controller_;
    play::Thinker& thinker_;
    play::PlaySettings commandLine_;
    Settings settings_;
    bool mayAnimate_;
    bool animates_ = false;
    std::uint64_t seed_;
    bool hasUnicode_ = true;
    bool isTooSmall_ = false;
    std::vector<std::unique_ptr<Screen>> screens_;
    /// A screen may close itself, so it is kept here until its function has returned.
    std::vector<std::unique_ptr<Screen>> closed_;
    bool hasHome_ = false;
    bool hasOverlay_ = false;
    Motion motion_ = Motion::None;
    std::deque<Input> waiting_;
    // The worker comes last, so that its job has ended before any screen is destroyed.
    Worker worker_{wake};
};

}  // namespace connect4::app
