#include <fmt/format.h>

#include <stdexcept>

#include "api/seating.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SavedGamesMenu final : public ListScreen {
public:
    explicit SavedGamesMenu(Navigator& screens) : ListScreen(screens, "Saved games", "back") {}

private:
    std::vector<Entry> entries() override {
        const auto statistics = [archive =
                                     screens().store().archive()](const std::stop_token& /*stop*/) {
            return Report{statisticsText(gatherStatistics(archive, ""), "")};
        };
        return {{{"Load a game"}, [this] { screens().open(savedGamesScreen(screens())); }},
                {{"Resume"}, [this] { screens().open(resumeScreen(screens())); }},
                {{"Statistics"}, [this, statistics] {
                     screens().open(reportScreen(screens(), "Statistics", statistics));
                 }}};
    }
};

class MenuScreen final : public ListScreen {
public:
    explicit MenuScreen(Navigator& screens) : ListScreen(screens, "Connect Four", "quit") {
        showProblem(screens.readSettings());
    }

    View view() const override {
        View view = ListScreen::view();
        view.offers.insert(view.offers.end() - 1,
                           {Act::Paste, "", "Open a position on the analysis board", false});
        return view;
    }

    void act(const Action& action) override {
        if (action.act == Act::Paste) {
            screens().open(analysisScreen(screens(), Game(settings().size), 0, {}));
            screens().act(action);
        } else {
            ListScreen::act(action);
        }
    }

private:
    using Against = api::GameChoice::Against;

    const Settings& settings() { return screens().settings(); }
    const std::string& name() { return settings().names.front(); }

    std::vector<Entry> entries() override {
        const int level = settings().level;
        return {
            {{"Start here", name().empty() ? "play and learn" : excerpt(name(), 12)},
             [this] { startHere(screens()); }},
            {{"Two players"}, [this] { startGame(Against::Person); }},
            {{"Play the computer",
              level == autoLevel ? "auto"
                                 : fmt::format("{} {}", level, levelName(level, settings().size))},
             [this] { startGame(Against::Computer); },
             [this](int step) { changeLevel(step); }},
            {{"Play a friend", joins_ ? "join" : "host"},
             [this] { joins_ ? askForInvitation() : startGame(Against::Friend); },
             [this](int /*step*/) { joins_ = !joins_; }},
            {{"Get better", "learn, train"}, [this] { screens().open(learningMenu(screens())); }},
            {{"Saved games", "load, resume"},
             [this] { screens().open(std::make_unique<SavedGamesMenu>(screens())); }},
            {{"Settings", "names, board"}, [this] { screens().open(settingsScreen(screens())); }}};
    }

    void changeLevel(int step) {
        const int level = cycled(settings().level, step, autoLevel, perfectLevel);
        showProblem(screens().changeSettings([&](Settings& stored) { stored.level = level; }));
    }

    void askForInvitation() {
        screens().open(questionScreen(
            screens(), "Play a friend",
            "Type or paste your friend's invitation. The address and the code are enough.",
            "Invitation", [this](const std::string& typed) {
                openGame(screens(), play::Join{Invitation::parse(typed), name()});
            }));
    }

    void startGame(Against other) {
        try {
            const LiveGame live = api::newGame(api::usualChoice(other, screens().progress()));
            openGame(screens(), other == Against::Friend ? play::Command(play::Host{live})
                                                         : play::Start{live});
        } catch (const std::invalid_argument& error) {
            showProblem(asSentence(error.what()));
        }
    }

    bool joins_ = false;
};

}  // namespace

NewScreen menuScreen(Navigator& screens) {
    return std::make_unique<MenuScreen>(screens);
}

}  // namespace connect4::app
