#pragma once

#include <memory>
#include <optional>

#include "screen/canvas.hpp"
#include "screen/input.hpp"
#include "screen/view.hpp"

namespace connect4::app {

/// How one kind of view stands on the canvas, and what a terminal must remember between two
/// pictures of it, such as how far it is scrolled.
class ViewLayout {
public:
    virtual ~ViewLayout() = default;

    /// The canvas's last row is taken by the keys.
    virtual void draw(Canvas& canvas, const View& view) = 0;

    /// What the input asks for. That may be several actions, or none if it only moves something
    /// here.
    virtual std::vector<Action> interpret(const Input& input, const View& view) = 0;

    /// Moves on with time.
    virtual void advance(const View& /*view*/) {}
    virtual bool isFalling() const { return false; }
    virtual bool isMoving() const { return false; }
};

std::unique_ptr<ViewLayout> boardLayout();
std::unique_ptr<ViewLayout> menuLayout();
std::unique_ptr<ViewLayout> gamesLayout();
std::unique_ptr<ViewLayout> textLayout();

inline std::unique_ptr<ViewLayout> layoutFor(View::Kind kind) {
    switch (kind) {
    case View::Kind::Board:
        return boardLayout();
    case View::Kind::Menu:
        return menuLayout();
    case View::Kind::Games:
        return gamesLayout();
    case View::Kind::Text:
        break;
    }
    return textLayout();
}

}  // namespace connect4::app
