#include "screen/full_screen.hpp"

#include <fmt/format.h>

#include "screen/keys.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr int minWidth = 60;
constexpr int minHeight = 20;

View explanationOfKeys(const View& view) {
    View help{.kind = View::Kind::Text,
              .title = "Keys",
              .offers = {{Act::Next, "", "", false}, {Act::Back, "back", ""}}};
    for (const KeyHelp& key : keysOf(view)) {
        help.table += fmt::format("{:<14}{}\n", key.key, key.explanation);
    }
    return help;
}

}  // namespace

void FullScreen::refresh() {
    view_ = screens_.view();
    screens_.layout().advance(view_);
    layout_ = keyHelp_ ? keyHelp_.get() : &screens_.layout();
    if (keyHelp_) {
        view_ = explanationOfKeys(view_);
    }
}

void FullScreen::draw(Canvas& canvas) {
    screens_.setPlainSymbols(!canvas.abilities().unicode);
    refresh();
    tooSmall_ = canvas.width() < minWidth || canvas.height() < minHeight;
    if (tooSmall_) {
        canvas.writeWrapped(
            {0, 0, canvas.width(), canvas.height()},
            fmt::format("The window is too small: it needs {}x{}. Nothing is lost; q quits.",
                        minWidth, minHeight));
        return;
    }
    layout_->draw(canvas, view_);
    drawKeys(canvas);
}

bool FullScreen::hasKeysToExplain() const {
    return view_.kind != View::Kind::Text &&
           (!view_.field || (view_.kind == View::Kind::Games && view_.field->text.empty()));
}

void FullScreen::drawKeys(Canvas& canvas) const {
    std::vector<KeyHelp> keys = keysOf(view_);
    std::erase_if(keys, [](const KeyHelp& help) { return help.label.empty(); });
    if (hasKeysToExplain()) {
        keys.push_back({"?", "keys", ""});
    }
    const auto totalWidth = [&] {
        int width = -2;
        for (const KeyHelp& help : keys) {
            width += displayWidth(help.key) + displayWidth(help.label) + 3;
        }
        return width;
    };
    // The last two, which lead out and to the rest, always stay.
    while (totalWidth() > canvas.width()) {
        keys.erase(keys.end() - 3);
    }
    const int y = canvas.height() - 1;
    int x = (canvas.width() - totalWidth()) / 2;
    for (const KeyHelp& help : keys) {
        x = canvas.write(canvas.write(x, y, help.key, boldInk) + 1, y, help.label, mutedInk) + 2;
    }
}

void FullScreen::handle(const Input& input) {
    if (tooSmall_ || !isOpen()) {
        while (input.is('q') && isOpen()) {
            screens_.close();
        }
        return;
    }
    refresh();
    if (input.is('?') && hasKeysToExplain()) {
        keyHelp_ = textLayout();
        return;
    }
    for (const Action& action : layout_->interpret(input, view_)) {
        keyHelp_ ? keyHelp_.reset() : screens_.act(action);
    }
}

bool FullScreen::advance() {
    if (!isOpen()) {
        return false;
    }
    refresh();
    const bool hasMore = screens_.advance(layout_->isFalling());
    if (isOpen()) {
        refresh();
    }
    return hasMore || layout_->isMoving();
}

}  // namespace connect4::app
