#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "screen/canvas.hpp"
#include "screen/keys.hpp"

namespace connect4::app {

class Navigator;

/// The animation that is running on a screen. A win is celebrated once its disc has landed.
enum class Motion { None, Falling, Celebrating };

/// One screen on the Navigator's stack. It draws itself, and lists its keys with what they do.
class Screen {
public:
    virtual ~Screen() = default;

    /// Called when the screen comes to the top, for the first time or again. Any background job has
    /// been cancelled by then.
    virtual void enter() {}
    /// Lets time pass on the top screen. It is called before each key and each picture.
    virtual Motion update() { return Motion::None; }
    /// Called once the picture is on the terminal, for work that may keep the player waiting.
    /// A screen that is under an overlay must open no other. Returns true if the picture has
    /// changed.
    virtual bool afterShowing(Motion /*motion*/, bool /*isUnderOverlay*/) { return false; }
    /// Takes in one piece of news from a friend, even under another screen. Returns true if there
    /// was any.
    virtual bool catchUp() { return false; }
    /// The latest news that came while this screen was covered, for the top screen to show; or "".
    virtual std::string missedNews() const { return ""; }

    /// Draws the screen, with its banner and its main keys at the bottom.
    void show(Canvas& canvas);
    /// Does what the input asks for, if anything. Returns false, having done nothing, if the input
    /// must wait for the player's turn.
    bool handle(const Input& input);

protected:
    explicit Screen(Navigator& screens) : screens_(screens) {}

    /// Draws on all but the last row of the canvas.
    virtual void draw(Canvas& canvas) = 0;
    /// The keys that work now. If an action throws std::invalid_argument, that becomes the notice.
    virtual Keys keys() = 0;
    /// Sees each input before the keys do, to scroll or to turn a click into a key.
    virtual Input interpret(const Input& input) = 0;
    /// False where `?` is an ordinary character, or the bottom line already says everything.
    virtual bool hasKeyHelp() { return !hasKey("Type"); }
    /// The text that is shown in reverse video above the keys.
    virtual std::string banner() const { return notice_; }
    /// What the key that leads out of the screen does.
    virtual void leave();

    Navigator& screens() const { return screens_; }
    bool hasKey(std::string_view name);
    /// These two keys call leave(). The second is for a screen on which letters are text.
    Binding backKey(std::string label = "back", const std::string& help = "Go back");
    Binding escapeKey(std::string label = "back", std::string help = "Go back");

    /// A sentence about the last key, such as why it was refused. The next key clears it.
    const std::string& notice() const { return notice_; }
    void setNotice(std::string notice) { notice_ = std::move(notice); }

private:
    Navigator& screens_;
    std::string notice_;
};

}  // namespace connect4::app
