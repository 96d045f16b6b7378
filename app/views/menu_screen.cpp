#include <fmt/format.h>

#include <stdexcept>

#include "text/unicode.hpp"
#include "views/list_screen.hpp"
#include "views/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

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
    enum class Against { Person, Computer, Friend };

    const Settings& settings() { return screens().settings(); }
    const std::string& name() { return settings().names.front(); }

    std::vector<Entry> entries() override {
        const int level = settings().level;
        return {
            {{.label = "Start here",
              .value = name().empty() ? "play and learn" : excerpt(name(), 12),
              .takesLinks = false},
             [this] { startHere(screens()); }},
            {{"Two players"}, [this] { startGame(Against::Person); }},
            {{"Play the computer",
              level == autoLevel ? "auto"
                                 : fmt::format("{} {}", level, levelName(level, settings().size))},
             [this] { startGame(Against::Computer); },
             [this](int step) { changeLevel(step); }},
            friendEntry(),
            {{"Get better", "learn, train"}, [this] { screens().open(learningMenu(screens())); }},
            {{"Saved games", "load, resume"},
             [this] { screens().open(savedGamesMenu(screens())); }},
            {{"Settings", "names, board"}, [this] { screens().open(settingsScreen(screens())); }}};
    }

    Entry friendEntry() {
        if (!screens().controller().hasNetwork()) {
            return {{"Play a friend", "by link"},
                    [this] { screens().open(turnScreen(screens(), Game(settings().size), {})); }};
        }
        return {{.label = "Play a friend", .value = joins_ ? "join" : "host", .takesLinks = false},
                [this] { startGame(Against::Friend); },
                [this](int /*step*/) { joins_ = !joins_; }};
    }

    void changeLevel(int step) {
        const int level = cycled(settings().level, step, autoLevel, perfectLevel);
        showProblem(screens().changeSettings([&](Settings& stored) { stored.level = level; }));
    }

    void startGame(Against other) {
        if (other == Against::Friend && joins_) {
            screens().open(questionScreen(
                screens(), "Play a friend",
                "Type or paste your friend's invitation. The address and the code are enough.",
                "Invitation", [this](const std::string& typed) {
                    openGame(screens(), play::Join{Invitation::parse(typed), name()});
                }));
            return;
        }
        Players players;
        const Side own =
            other == Against::Computer && settings().computerStarts ? Side::Second : Side::First;
        players[own].name = name();
        if (other == Against::Computer) {
            players.seatComputer(opponent(own), settings().level);
        } else if (other == Against::Friend) {
            players.second.seat = Seat::Remote;
        } else {
            players.second.name = settings().names.back();
        }
        try {
            players.requireDifferentNames();
        } catch (const std::invalid_argument& error) {
            showProblem(asSentence(error.what()));
            return;
        }
        const LiveGame live(Game(settings().size), players);
        openGame(screens(),
                 other == Against::Friend ? play::Command(play::Host{live}) : play::Start{live});
    }

    bool joins_ = false;
};

class SavedGamesMenu final : public ListScreen {
public:
    explicit SavedGamesMenu(Navigator& screens) : ListScreen(screens, "Saved games", "back") {}

private:
    std::vector<Entry> entries() override {
        const auto statistics = [archive =
                                     screens().store().archive()](const std::stop_token& /*stop*/) {
            return Report{statisticsText(gatherStatistics(archive, ""), "")};
        };
        std::vector<Entry> all{
            {{"Load a game"}, [this] { screens().open(savedGamesScreen(screens())); }},
            {{"Resume"}, [this] { screens().open(resumeScreen(screens())); }},
            {{"Statistics"}, [this, statistics] {
                 screens().open(reportScreen(screens(), "Statistics", statistics));
             }}};
        if (screens().frontEnd() == FrontEnd::Kind::Page) {
            all.push_back(
                {{"Export or import"}, [this] { screens().open(transferScreen(screens())); }});
        }
        return all;
    }
};

}  // namespace

NewScreen menuScreen(Navigator& screens) {
    return std::make_unique<MenuScreen>(screens);
}

NewScreen savedGamesMenu(Navigator& screens) {
    return std::make_unique<SavedGamesMenu>(screens);
}

}  // namespace connect4::app
