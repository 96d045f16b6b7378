#include "screen/navigator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

Navigator::Navigator(play::Controller& controller, play::Thinker& thinker, bool mayAnimate,
                     std::uint64_t puzzleSeed)
    : controller_(controller),
      thinker_(thinker),
      commandLine_(controller.referee().state().settings),
      mayAnimate_(mayAnimate),
      seed_(puzzleSeed) {
    adopt({});
}

void Navigator::handle(const Input& input) {
    constexpr std::size_t mostWaiting = 256;
    if (isTooSmall_ || !isOpen()) {
        while (input.is('q') && isOpen()) {
            close();
        }
    } else if (waiting_.empty() ? !screens_.back()->handle(input) : waiting_.size() < mostWaiting) {
        waiting_.emplace_back(input).hasWaited = true;
    }
}

bool Navigator::advance() {
    closed_.clear();
    if (!isOpen()) {
        return false;
    }
    // A finished search is held back while a disc falls, unless the player is waiting for it.
    if (screens_.back()->update() != Motion::Falling || !waiting_.empty()) {
        worker_.deliver();
    }
    const bool tookInput = !waiting_.empty() && screens_.back()->handle(waiting_.front());
    if (tookInput) {
        waiting_.pop_front();
    }
    // A screen that has news may close others, so the loop over them must end with that screen.
    const bool hasMore = tookInput || std::ranges::any_of(screens_, &Screen::catchUp);
    motion_ = isOpen() ? screens_.back()->update() : Motion::None;
    return hasMore || motion_ != Motion::None;
}

bool Navigator::afterShowing() {
    return waiting_.empty() &&
           screens_.end()[hasOverlay_ ? -2 : -1]->afterShowing(motion_, hasOverlay_);
}

void Navigator::draw(Canvas& canvas) {
    constexpr int minWidth = 60;
    constexpr int minHeight = 20;
    hasUnicode_ = canvas.abilities().unicode;
    isTooSmall_ = canvas.width() < minWidth || canvas.height() < minHeight;
    if (isTooSmall_) {
        canvas.writeWrapped(
            {0, 0, canvas.width(), canvas.height()},
            fmt::format("The window is too small: it needs {}x{}. Nothing is lost; q quits.",
                        minWidth, minHeight));
    } else {
        screens_.back()->show(canvas);
    }
}

Screen& Navigator::open(std::unique_ptr<Screen> screen) {
    worker_.cancel();
    Screen& opened = *screens_.emplace_back(std::move(screen));
    opened.enter();
    return opened;
}

void Navigator::openHome(std::unique_ptr<Screen> screen) {
    hasHome_ = true;
    open(std::move(screen));
}

void Navigator::openOverlay(std::unique_ptr<Screen> screen) {
    hasOverlay_ = true;
    screens_.push_back(std::move(screen));
}

void Navigator::close() {
    if (closeTop() && isOpen()) {
        screens_.back()->enter();
    }
}

void Navigator::closeToHome() {
    while (screens_.size() > (hasHome_ ? 1U : 0U)) {
        closeTop();
    }
}

bool Navigator::closeTop() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    if (std::exchange(hasOverlay_, false)) {
        return false;
    }
    worker_.cancel();
    return true;
}

std::string Navigator::missedNews() const {
    std::string news;
    for (const auto& screen : std::span(screens_).first(screens_.size() - 1)) {
        news += screen->missedNews();
    }
    return news;
}

Players Navigator::shown(Players players) const {
    if (!hasUnicode_ && !isAscii(players.symbols())) {
        players.setSymbols(players.coloursAreSwapped ? "YB" : "BY");
    }
    return players;
}

Progress Navigator::progress() const {
    Progress stored;
    try {
        stored = store().progressFile().read();
    } catch (const std::runtime_error&) {
        stored = {};
    }
    stored.settings = settings_;
    return stored;
}

std::string Navigator::readSettings() {
    try {
        adopt(store().progressFile().read().settings);
        return "";
    } catch (const std::runtime_error& error) {
        return asSentence(error.what());
    }
}

std::string Navigator::changeSettings(const std::function<void(Settings&)>& edit) {
    edit(settings_);
    adopt(settings_);
    try {
        store().progressFile().change([&](Progress& progress) { edit(progress.settings); });
        return "";
    } catch (const std::runtime_error& error) {
        return notRememberedInWords(error.what());
    }
}

void Navigator::adopt(const Settings& settings) {
    settings_ = settings;
    animates_ = mayAnimate_ && settings.animates;
    controller_.apply(play::PlaySettings{commandLine_.autoSave || settings.savesEveryGame,
                                         commandLine_.warns || settings.warns,
                                         Players::Colours::OfPeople});
}

}  // namespace connect4::app
