#pragma once

#include <memory>

#include "screen/layout.hpp"
#include "screen/navigator.hpp"

namespace connect4::app {

/// Lays out the navigator's views, and turns keys into its actions.
class FullScreen {
public:
    explicit FullScreen(Navigator& screens) : screens_(screens) {}

    bool isOpen() const { return screens_.isOpen(); }

    void draw(Canvas& canvas);
    void handle(const Input& input);
    /// Lets time pass. Returns whether it wants to be called again soon.
    bool advance();
    /// For what may keep the player waiting. Returns whether the picture has changed.
    bool afterShowing() {
        return !layout_->isFalling() && screens_.afterShowing(!layout_->isMoving());
    }

private:
    /// Brings the view and its layout up to date. A screen must be open.
    void refresh();
    void drawKeys(Canvas& canvas) const;
    /// Otherwise `?` is a key like any other.
    bool hasKeysToExplain() const;

    Navigator& screens_;
    View view_;
    /// The layout of `view_`. It belongs to the top screen, or is `keyHelp_`.
    ViewLayout* layout_ = nullptr;
    /// Over the screen, while `?` explains its keys.
    std::unique_ptr<ViewLayout> keyHelp_;
    bool tooSmall_ = false;
};

}  // namespace connect4::app
