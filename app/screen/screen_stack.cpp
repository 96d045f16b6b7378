#include "screen/screen_stack.hpp"

#include <fmt/format.h>

#include "screen/screens.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr int minWidth = 60;
constexpr int minHeight = 20;

std::string explanationOf(const std::vector<KeyHelp>& keys) {
    std::string text;
    for (const KeyHelp& help : keys) {
        text += fmt::format("{:<14}{}\n", help.key, help.explanation);
    }
    return text;
}

}  // namespace

std::vector<play::Event> ScreenStack::apply(const play::Command& command) {
    std::vector<play::Event> events = remote_ ? remote_->apply(command) : referee_.apply(command);
    if (!referee_.state().inPlay || !referee_.players().remoteSide()) {
        remote_.reset();
    }
    return events;
}

void ScreenStack::adopt(const Settings& settings) {
    animates_ = mayAnimate_ && settings.animates;
    referee_.apply(play::PlaySettings{askedFor_.autoSave || settings.savesEveryGame,
                                      askedFor_.warns || settings.warns,
                                      Players::Colours::OfPeople});
}

void ScreenStack::open(std::unique_ptr<Screen> screen) {
    worker_.cancel();
    screens_.push_back(std::move(screen));
    screens_.back()->enter();
}

void ScreenStack::openHome(std::unique_ptr<Screen> screen) {
    hasHome_ = true;
    open(std::move(screen));
}

void ScreenStack::close() {
    closeTop();
    if (isOpen()) {
        screens_.back()->enter();
    }
}

void ScreenStack::closeToHome() {
    while (screens_.size() > (hasHome_ ? 1U : 0U)) {
        closeTop();
    }
}

void ScreenStack::closeTop() {
    worker_.cancel();
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
}

void ScreenStack::draw(Canvas& canvas) {
    tooSmall_ = canvas.width() < minWidth || canvas.height() < minHeight;
    if (tooSmall_) {
        canvas.writeWrapped(
            {0, 0, canvas.width(), canvas.height()},
            fmt::format("The window is too small: it needs {}x{}. Nothing is lost; q quits.",
                        minWidth, minHeight));
        return;
    }
    screens_.back()->draw(canvas);
    drawKeys(canvas);
}

void ScreenStack::drawKeys(Canvas& canvas) const {
    std::vector<KeyHelp> keys = screens_.back()->keys();
    std::erase_if(keys, [](const KeyHelp& help) { return help.label.empty(); });
    if (screens_.back()->hasKeysToExplain()) {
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

void ScreenStack::handle(const Input& input) {
    if (tooSmall_ || !isOpen()) {
        while (input.is('q') && isOpen()) {
            closeTop();
        }
    } else if (input.is('?') && screens_.back()->hasKeysToExplain()) {
        open(textScreen(*this, "Keys", explanationOf(screens_.back()->keys())));
    } else {
        screens_.back()->handle(input);
    }
}

bool ScreenStack::advance() {
    closed_.clear();
    worker_.deliver();
    return isOpen() && screens_.back()->advance();
}

}  // namespace connect4::app
