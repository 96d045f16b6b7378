#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "coach/coach.hpp"
#include "coach/opponent.hpp"
#include "match/keeper.hpp"
#include "match/scoreboard.hpp"
#include "screen/canvas.hpp"
#include "screen/input.hpp"
#include "screen/worker.hpp"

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
    /// It is about to be closed for good.
    virtual void leave() {}

    /// The canvas's last row is taken by the keys.
    virtual void draw(Canvas& canvas) = 0;
    virtual void handle(const Input& input) = 0;
    virtual std::vector<KeyHelp> keys() const = 0;
    virtual bool hasKeysToExplain() const { return true; }

    /// Moves on with time. Returns whether it is animating, and so wants to be called again soon.
    virtual bool advance() { return false; }
};

/// What the screens share. Only the worker's jobs may touch the opponent and the coach.
struct Services {
    Keeper keeper;
    Opponent opponent;
    std::filesystem::path journalFolder;
    bool animate = true;
    bool autoSave = false;
    Coach coach{};
    Scoreboard scoreboard{};
    /// Why the latest save failed, if it did.
    std::string saveFailure{};
    /// The latest save that worked, to tell of once the terminal is restored.
    std::optional<std::pair<Archive::Receipt, SavedGame>> lastSave{};
};

/// The stack of screens. The top one is shown and gets the keys.
class Stage {
public:
    Stage(Services& services, std::function<void()> wake)
        : services_(services), worker_(std::move(wake)) {}

    Services& services() { return services_; }
    Worker& worker() { return worker_; }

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

private:
    void closeTop();
    void drawKeys(Canvas& canvas) const;

    Services& services_;
    std::vector<std::unique_ptr<Screen>> screens_;
    /// A screen may close itself, so it is kept until its function has returned.
    std::vector<std::unique_ptr<Screen>> closed_;
    bool hasHome_ = false;
    bool tooSmall_ = false;
    // Last, so that its job has ended before any screen goes.
    Worker worker_;
};

}  // namespace connect4::app
