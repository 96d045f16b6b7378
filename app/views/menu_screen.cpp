#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "text/unicode.hpp"
#include "training/drills.hpp"
#include "views/list_screen.hpp"
#include "views/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* rules =
    "Take turns to drop a disc. It falls to the lowest free cell.\nFour in a row wins: across, "
    "down "
    "or diagonally.\n\n"
    "\"Win in 3\" means with 3 more discs, whatever the answer. A threat is an empty cell that "
    "would make four. "
    "In a game you can have them marked, and have it explained who can win and why.\n\n"
    "A game that you leave unfinished is kept under Resume. A saved game can be replayed, reviewed "
    "and played on.";

struct PuzzleChoice {
    /// A theme's own name is too long for the menu.
    std::string_view label;
    Series::Kind kind = Series::Kind::Endless;
    std::optional<Theme> theme = std::nullopt;
};

constexpr std::array<PuzzleChoice, 7> puzzleChoices{
    {{"new"},
     {"daily", Series::Kind::Daily},
     {"mine", Series::Kind::OwnErrors},
     {.label = "two threats", .theme = Theme::TwoThreats},
     {.label = "stacked", .theme = Theme::StackedThreats},
     {.label = "no safe move", .theme = Theme::NoSafeMove},
     {.label = "defend", .theme = Theme::Defend}}};

class MenuScreen final : public ListScreen {
public:
    MenuScreen(Navigator& screens, std::uint64_t seed)
        : ListScreen(screens, "C O N N E C T   F O U R", "quit"), seed_(seed) {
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
            openAnalysis();
            screens().act(action);
        } else {
            ListScreen::act(action);
        }
    }

private:
    enum class Against { Person, Computer, Friend };

    ProgressFile progressFile() { return screens().store().progressFile(); }
    Date today() { return screens().store().today(); }
    const Settings& settings() { return screens().settings(); }
    const std::string& name() { return settings().names.front(); }
    const PuzzleChoice& puzzleChoice() const {
        return puzzleChoices.at(static_cast<std::size_t>(puzzleChoice_));
    }

    std::string learner() {
        try {
            return name().empty() ? usualLearner(progressFile()) : name();
        } catch (const std::runtime_error&) {
            return "";  // The screen that opens reads the same files, and says what is wrong.
        }
    }

    std::vector<Entry> entries() override {
        const auto opens = [this](NewScreen (*screen)(Navigator&)) {
            return [this, screen] { screens().open(screen(screens())); };
        };
        const int level = settings().level;
        return {
            {{.label = "Two players", .heading = "Playing"},
             [this] { startGame(Against::Person); }},
            {{"Play the computer",
              level == autoLevel ? "auto"
                                 : fmt::format("{} {}", level, levelName(level, settings().size))},
             [this] { startGame(Against::Computer); },
             [this](int step) { changeLevel(step); }},
            {{"Play a friend", joins_ ? "join" : "host"},
             [this] { startGame(Against::Friend); },
             [this](int /*step*/) { joins_ = !joins_; }},

            {{.label = "Load a game", .heading = "Saved games"}, opens(savedGamesScreen)},
            {{"Resume"}, opens(resumeScreen)},
            {{"Statistics"}, [this] { showStatistics(); }},

            {{.label = "Lessons", .heading = "Getting better"}, opens(lessonListScreen)},
            {{"Train"}, [this] { train(); }},
            {{"Progress"}, [this] { showProgress(); }},
            {{"Puzzle", std::string(puzzleChoice().label)},
             [this] { screens().open(exerciseScreen(screens(), chosenPuzzles())); },
             [this](int step) {
                 puzzleChoice_ = cycled(puzzleChoice_, step, 0, puzzleChoices.size() - 1);
             }},
            {{"Analysis board"}, [this] { openAnalysis(); }},

            {{.label = "Settings",
              .value = name().empty() ? "names, board" : excerpt(name(), 10),
              .heading = ""},
             opens(settingsScreen)},
            {{"Help"}, [this] { screens().open(textScreen(screens(), "How to play", rules)); }}};
    }

    void changeLevel(int step) {
        Settings changed = settings();
        changed.level = cycled(changed.level, step, autoLevel, perfectLevel);
        showProblem(screens().changeSettings(changed));
    }

    void openAnalysis() { screens().open(analysisScreen(screens(), Game(settings().size), 0, {})); }

    void showStatistics() {
        screens().open(reportScreen(screens(), "Statistics", [archive = progressFile().archive()] {
            return statisticsText(gatherStatistics(archive, ""), "");
        }));
    }

    void showProgress() {
        screens().open(reportScreen(
            screens(), "Progress", [name = learner(), file = progressFile(), day = today()] {
                const ProgressReport report = progressOf(name, file, day);
                return fmt::format("{}\n{}", progressInWords(report), adviceInWords(report));
            }));
    }

    /// Far enough on that the next visit repeats none of this one's.
    std::uint64_t nextSeed() { return seed_ += 1000; }

    void train() {
        const std::string who = learner();
        screens().open(
            exerciseScreen(screens(), workout(who, progressFile(), today(), nextSeed()), who));
    }

    std::unique_ptr<Series> chosenPuzzles() {
        if (puzzleChoice().kind == Series::Kind::Endless) {
            return endlessPuzzles(nextSeed(), {2, puzzleChoice().theme});
        }
        return puzzleChoice().kind == Series::Kind::Daily
                   ? dailyPuzzle(today(), {})
                   : ownErrors(learner(), progressFile(), today(), {});
    }

    void startGame(Against other) {
        if (other == Against::Friend && joins_) {
            screens().open(joiningScreen(screens()));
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

    std::uint64_t seed_;
    bool joins_ = false;
    int puzzleChoice_ = 0;
};

}  // namespace

NewScreen menuScreen(Navigator& screens, std::uint64_t puzzleSeed) {
    return std::make_unique<MenuScreen>(screens, puzzleSeed);
}

}  // namespace connect4::app
