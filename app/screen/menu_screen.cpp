#include <fmt/format.h>

#include "api/seating.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

class SavedGamesMenu final : public ListScreen {
public:
    explicit SavedGamesMenu(Navigator& screens) : ListScreen(screens, "Saved games") {}

private:
    std::vector<Row> rows() override {
        const auto count = [archive =
                                screens().store().archive()](const std::stop_token& /*stop*/) {
            return Report{statisticsText(gatherStatistics(archive, ""), "")};
        };
        return {{"Load a game", "", [this] { openSavedGames(screens()); }},
                {"Resume", "", [this] { openInterruptedGames(screens()); }},
                {"Statistics", "", [this, count] { openReport(screens(), "Statistics", count); }}};
    }
};

class MainMenu final : public ListScreen {
public:
    explicit MainMenu(Navigator& screens) : ListScreen(screens, "Connect Four", "quit") {
        setNotice(screens.readSettings());
    }

private:
    using Against = api::GameChoice::Against;

    const Settings& settings() const { return screens().settings(); }
    const std::string& name() const { return settings().names.front(); }

    Keys keys() override {
        const auto analyse = [this](const Input& paste) {
            openAnalysis(screens(), Game(settings().size), 0, {}).handle(paste);
        };
        Keys all = ListScreen::keys();
        all.insert(all.end() - 1, {"Paste", "", "Open a position on the analysis board", analyse});
        return all;
    }

    std::vector<Row> rows() override {
        const int level = settings().level;
        return {
            {"Start here", name().empty() ? "play and learn" : excerpt(name(), 12),
             [this] { startHere(screens()); }},
            {"Two players", "", [this] { startGame(Against::Person); }},
            {"Play the computer",
             level == autoLevel ? "auto"
                                : fmt::format("{} {}", level, levelName(level, settings().size)),
             [this] { startGame(Against::Computer); }, [this](int step) { changeLevel(step); }},
            {"Play a friend", joins_ ? "join" : "host",
             [this] { joins_ ? askForInvitation() : startGame(Against::Friend); },
             [this](int /*step*/) { joins_ = !joins_; }},
            {"Get better", "learn, train", [this] { openLearningMenu(screens()); }},
            {"Saved games", "load, resume",
             [this] { screens().open(std::make_unique<SavedGamesMenu>(screens())); }},
            {"Settings", "names, board", [this] { openSettings(screens()); }}};
    }

    void changeLevel(int step) {
        const int level = cycled(settings().level, step, autoLevel, perfectLevel);
        setNotice(screens().changeSettings([&](Settings& stored) { stored.level = level; }));
    }

    void askForInvitation() {
        openQuestion(screens(), "Play a friend",
                     "Type or paste your friend's invitation. The address and the code are enough.",
                     [this](const std::string& typed) {
                         openGame(screens(), play::Join{Invitation::parse(typed), name()});
                     });
    }

    void startGame(Against other) {
        const LiveGame live = api::newGame(api::usualChoice(other, screens().progress()));
        openGame(screens(),
                 other == Against::Friend ? play::Command(play::Host{live}) : play::Start{live});
    }

    bool joins_ = false;
};

}  // namespace

void openMainMenu(Navigator& screens) {
    screens.openHome(std::make_unique<MainMenu>(screens));
}

}  // namespace connect4::app
