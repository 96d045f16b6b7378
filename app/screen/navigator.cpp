#include "screen/navigator.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <stdexcept>

#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

ViewLayout& Screen::layout() {
    if (!layout_) {
        layout_ = layoutFor(view().kind);
    }
    return *layout_;
}

Navigator::Navigator(play::Controller& controller, play::Thinker& thinker, bool mayAnimate,
                     std::uint64_t puzzleSeed)
    : controller_(controller),
      thinker_(thinker),
      askedFor_(referee().state().settings),
      mayAnimate_(mayAnimate),
      seed_(puzzleSeed) {
    adopt({});
}

void Navigator::act(const Action& action) {
    constexpr std::size_t mostWaiting = 256;
    if (waiting_.size() < mostWaiting && (!waiting_.empty() || !tryToDo(action))) {
        waiting_.push_back(action);
    }
}

bool Navigator::tryToDo(const Action& action) {
    const View shown = isOpen() ? view() : View();
    const Offer* const offer = shown.offerOf(action.act);
    if (offer != nullptr && !offer->waitsForTurn) {
        screens_.back()->act(action);
    }
    return offer == nullptr || !offer->waitsForTurn;
}

bool Navigator::advance(bool isAnimating) {
    closed_.clear();
    if (!isAnimating || !waiting_.empty()) {
        worker_.deliver();
    }
    if (!waiting_.empty() && tryToDo(waiting_.front())) {
        waiting_.pop_front();
        return true;
    }
    // A screen that has news may close others, so the search ends with it.
    return std::ranges::any_of(screens_, &Screen::advance);
}

View Navigator::view() const {
    View view = screens_.back()->view();
    for (const auto& screen : std::span(screens_).first(screens_.size() - 1)) {
        std::ranges::copy(screen->newsUnderneath(), std::back_inserter(view.log));
    }
    return view;
}

Players Navigator::shown(Players players) const {
    if (plainSymbols_ && !isAscii(players.symbols())) {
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
    controller_.apply(play::PlaySettings{askedFor_.autoSave || settings.savesEveryGame,
                                         askedFor_.warns || settings.warns,
                                         Players::Colours::OfPeople});
}

void Navigator::open(std::unique_ptr<Screen> screen) {
    worker_.cancel();
    screens_.push_back(std::move(screen));
    screens_.back()->enter();
}

void Navigator::openHome(std::unique_ptr<Screen> screen) {
    hasHome_ = true;
    open(std::move(screen));
}

void Navigator::close() {
    closeTop();
    if (isOpen()) {
        screens_.back()->enter();
    }
}

void Navigator::closeToHome() {
    while (screens_.size() > (hasHome_ ? 1U : 0U)) {
        closeTop();
    }
}

void Navigator::closeTop() {
    worker_.cancel();
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
}

}  // namespace connect4::app
