#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "controller/controller.hpp"
#include "io/worker.hpp"
#include "play/thinker.hpp"
#include "views/view.hpp"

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

    /// Takes in one piece of news from a friend. Returns whether there was any.
    virtual bool advance() { return false; }

    /// For what may keep the player waiting. Returns whether the view has changed.
    virtual bool afterShowing(bool /*isSettled*/) { return false; }
};

struct FrontEnd {
    /// A page can take and give files. A guest's page runs on the host's machine, where it keeps
    /// nothing.
    enum class Kind { Terminal, Page, GuestsPage };

    Kind kind = Kind::Terminal;
    /// As for a Worker.
    std::function<void()> wake = {};
    bool mayAnimate = true;
};

/// All that a front end with screens talks to: it gives the view of the top one of a stack, and
/// takes the actions on it.
class Navigator {
public:
    Navigator(play::Controller& controller, play::Thinker& thinker, const FrontEnd& frontEnd,
              std::uint64_t puzzleSeed);

    // For the front end.

    bool isOpen() const { return !screens_.empty(); }
    View view() const { return screens_.back()->view(); }
    /// Different for each screen that has been opened.
    int screenNumber() const { return numbers_.back(); }
    /// Open, or set aside.
    bool hasScreen(int number) const;

    /// For a browser's Back and Forward: the top screen is kept as it is, to be brought back. Bring
    /// all back before the next action, which might change a game under them.
    void setAside();
    /// Returns false if there is none.
    bool bringBack();

    /// One that is not offered does nothing. Once one waits for the player's turn, all do, so that
    /// they are done in order.
    void act(const Action& action);

    void dropWaitingActions() { waiting_.clear(); }

    /// Does the next thing that is ready, and returns whether there may be more. While the front
    /// end `isAnimating`, a finished search is held back, unless the player is waiting for it.
    bool advance(bool isAnimating = false);
    /// Call it once a view has been seen, and again when it `isSettled`: a win has had its moment.
    bool afterShowing(bool isSettled) { return screens_.back()->afterShowing(isSettled); }

    /// For a front end that can show nothing but ASCII: B and Y stand in for other symbols.
    void setPlainSymbols(bool plain) { plainSymbols_ = plain; }

    // For the screens.

    FrontEnd::Kind frontEnd() const { return frontEnd_; }
    play::Controller& controller() { return controller_; }
    const play::Referee& referee() const { return controller_.referee(); }
    const GameStore& store() const { return referee().store(); }
    Worker& worker() { return worker_; }
    /// Only the worker's jobs may use these.
    play::Thinker& thinker() { return thinker_; }
    Engine& engine() { return thinker_.engine(); }

    Players shown(Players players) const;

    const Settings& settings() const { return settings_; }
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
    FrontEnd::Kind frontEnd_;
    bool mayAnimate_;
    std::uint64_t seed_;
    bool animates_ = false;
    bool plainSymbols_ = false;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<int> numbers_;
    std::vector<std::pair<int, std::unique_ptr<Screen>>> setAside_;
    int opened_ = 0;
    /// A screen may close itself, so it is kept until its function has returned.
    std::vector<std::unique_ptr<Screen>> closed_;
    bool hasHome_ = false;
    std::deque<Action> waiting_;
    // Last, so that its job has ended before any screen goes.
    Worker worker_;
};

}  // namespace connect4::app
