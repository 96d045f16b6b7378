#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/worker.hpp"
#include "play/referee.hpp"
#include "play/thinker.hpp"
#include "remote/remote_game.hpp"
#include "screen/canvas.hpp"
#include "screen/input.hpp"

namespace connect4::app {

struct KeyHelp {
    std::string key;
    /// One word, for the bar at the bottom. Empty to show the key only under `?`.
    std::string_view label;
    std::string_view explanation;
};

class Screen {
public:
    virtual ~Screen() = default;

    /// It has come to the top, for the first time or again. Any background job was cancelled.
    virtual void enter() {}

    /// The canvas's last row is taken by the keys.
    virtual void draw(Canvas& canvas) = 0;
    virtual void handle(const Input& input) = 0;
    virtual std::vector<KeyHelp> keys() const = 0;
    /// Otherwise `?` is a key like any other.
    virtual bool hasKeysToExplain() const { return true; }

    /// Moves on with time. Returns whether it is animating, and so wants to be called again soon.
    virtual bool advance() { return false; }

    /// For what may keep the player waiting. Returns whether the picture has changed.
    virtual bool afterShowing() { return false; }
};

/// The stack of screens. The top one is shown and gets the keys.
class ScreenStack {
public:
    ScreenStack(play::Referee& referee, play::Thinker& thinker, bool animate)
        : referee_(referee),
          thinker_(thinker),
          askedFor_(referee.state().settings),
          mayAnimate_(animate) {
        adopt({});
    }

    play::Referee& referee() { return referee_; }
    /// Gives the referee a command, by way of the friend's game if there is one.
    std::vector<play::Event> apply(const play::Command& command);

    /// Null unless a friend on another machine is being played, or waited for.
    remote::RemoteGame* remote() const { return remote_.get(); }
    void meet(const remote::Meeting& meeting) { remote_ = meeting(referee_); }

    /// Only the worker's jobs may use it.
    play::Thinker& thinker() { return thinker_; }
    Worker& worker() { return worker_; }

    /// What was asked for at the start holds, whatever the settings say.
    void adopt(const Settings& settings);

    bool animates() const { return animates_; }
    void setAnimates(bool animates) { animates_ = animates; }

    void open(std::unique_ptr<Screen> screen);
    /// Opens the screen that closeToHome() goes back to.
    void openHome(std::unique_ptr<Screen> screen);
    void close();
    /// Closes all but the home screen.
    void closeToHome();
    bool hasHome() const { return hasHome_; }
    bool isOpen() const { return !screens_.empty(); }

    void draw(Canvas& canvas);
    void handle(const Input& input);
    /// Delivers the worker's result and lets time pass. Returns whether something is animating.
    bool advance();
    bool afterShowing() { return screens_.back()->afterShowing(); }

private:
    void closeTop();
    void drawKeys(Canvas& canvas) const;

    play::Referee& referee_;
    std::unique_ptr<remote::RemoteGame> remote_;
    play::Thinker& thinker_;
    play::PlaySettings askedFor_;
    bool mayAnimate_;
    bool animates_ = false;
    std::vector<std::unique_ptr<Screen>> screens_;
    /// A screen may close itself, so it is kept until its function has returned.
    std::vector<std::unique_ptr<Screen>> closed_;
    bool hasHome_ = false;
    bool tooSmall_ = false;
    // Last, so that its job has ended before any screen goes.
    Worker worker_;
};

}  // namespace connect4::app
