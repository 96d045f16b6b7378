#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "controller/controller.hpp"
#include "io/worker.hpp"
#include "play/thinker.hpp"
#include "screen/layout.hpp"

namespace connect4::app {

/// The state behind one view.
class Screen {
public:
    virtual ~Screen() = default;

    /// It has come to the top, for the first time or again. Any background job was cancelled.
    virtual void enter() {}

    virtual View view() const = 0;
    /// The action is one that the view offers.
    virtual void act(const Action& action) = 0;

    /// Takes in one piece of news from a friend, even under another screen. Returns true if there
    /// was any.
    virtual bool advance() { return false; }
    /// The news since this screen was last on top, for the screens over it to show.
    virtual std::vector<std::string> newsUnderneath() const { return {}; }

    /// For what may keep the player waiting. Returns whether the view has changed.
    virtual bool afterShowing(bool /*isSettled*/) { return false; }

    /// Each screen has a layout of its own, so that one that is returned to is as it was left.
    ViewLayout& layout();

private:
    std::unique_ptr<ViewLayout> layout_;
};

/// The stack of open screens, and what they share: the controller, the settings and the worker.
class Navigator {
public:
    /// Unless it `mayAnimate`, animation starts switched off, whatever the settings say.
    Navigator(play::Controller& controller, play::Thinker& thinker, bool mayAnimate,
              std::uint64_t puzzleSeed);

    // For the full screen.

    bool isOpen() const { return !screens_.empty(); }
    View view() const;
    ViewLayout& layout() { return screens_.back()->layout(); }

    /// One that is not offered does nothing. Once one waits for the player's turn, all do, so that
    /// they are done in order.
    void act(const Action& action);

    /// Does the next thing that is ready, and returns whether there may be more. While the board
    /// `isAnimating`, a finished search is held back, unless the player is waiting for it.
    bool advance(bool isAnimating = false);
    /// Call it once a view has been seen, and again when it `isSettled`: a win has had its moment.
    bool afterShowing(bool isSettled) { return screens_.back()->afterShowing(isSettled); }

    /// For a terminal that can show nothing but ASCII: B and Y stand in for other symbols.
    void setPlainSymbols(bool plain) { plainSymbols_ = plain; }

    // For the screens.

    play::Controller& controller() { return controller_; }
    const play::Referee& referee() const { return controller_.referee(); }
    const GameStore& store() const { return referee().store(); }
    Worker& worker() { return worker_; }
    /// Only the worker's jobs may use these.
    play::Thinker& thinker() { return thinker_; }
    Engine& engine() { return thinker_.engine(); }

    Players shown(Players players) const;

    const Settings& settings() const { return settings_; }
    /// What the progress file holds now, with these settings. A file that can't be read counts as
    /// empty, because the screen that needs it says what is wrong.
    Progress progress() const;
    /// These return any problem with the file, as a sentence. What was asked for on the command
    /// line holds, whatever the settings say.
    std::string readSettings();
    /// `edit` is applied to these settings and to those now in the file, which another window may
    /// have changed. So it must assign only what the player chose.
    std::string changeSettings(const std::function<void(Settings&)>& edit);

    /// Far enough on that the next visit repeats none of this one's puzzles.
    std::uint64_t nextSeed() { return seed_ += 1000; }

    bool animates() const { return animates_; }
    void setAnimates(bool animates) { animates_ = animates; }

    void open(std::unique_ptr<Screen> screen);
    /// Opens the screen that closeToHome() goes back to.
    void openHome(std::unique_ptr<Screen> screen);
    void close();
    /// Closes all but the home screen.
    void closeToHome();
    bool hasHome() const { return hasHome_; }

private:
    void adopt(const Settings& settings);
    void closeTop();
    /// Returns false if it must wait.
    bool tryToDo(const Action& action);

    play::Controller& controller_;
    play::Thinker& thinker_;
    play::PlaySettings askedFor_;
    Settings settings_;
    bool mayAnimate_;
    std::uint64_t seed_;
    bool animates_ = false;
    bool plainSymbols_ = false;
    std::vector<std::unique_ptr<Screen>> screens_;
    /// A screen may close itself, so it is kept until its function has returned.
    std::vector<std::unique_ptr<Screen>> closed_;
    bool hasHome_ = false;
    std::deque<Action> waiting_;
    // Last, so that its job has ended before any screen goes.
    Worker worker_{wake};
};

}  // namespace connect4::app
