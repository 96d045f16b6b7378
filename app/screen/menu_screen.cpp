#include <fmt/format.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "training/drills.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* rules =
    "Take turns to drop a disc. It falls to the lowest free\n"
    "cell. Four in a row wins: across, down or diagonally.\n"
    "\n"
    "Play with the digits, the arrows and Enter, or the mouse.\n"
    "The main keys are always at the bottom; ? lists them all.\n"
    "\n"
    "\"Win in 3\" means with 3 more discs, whatever the answer.\n"
    "A threat is an empty cell that would make four. In a game,\n"
    "t marks them, and x explains who can win and why.\n"
    "\n"
    "A game that you leave unfinished is kept under Resume.\n"
    "A saved game can be replayed, reviewed and played on.\n";

/// A theme's own name is too long for the menu.
constexpr std::array<std::string_view, 7> puzzleChoices{
    "new", "daily", "mine", "two threats", "stacked", "no safe move", "defend"};
constexpr int firstThemeChoice = 3;

class MenuScreen final : public ListScreen {
public:
    MenuScreen(ScreenStack& screens, std::uint64_t seed, HostOptions hosting)
        : ListScreen(screens, "C O N N E C T   F O U R", "quit"),
          seed_(seed),
          hosting_(std::move(hosting)) {
        try {
            settings_ = progressFile().read().settings;
        } catch (const std::runtime_error& error) {
            showProblem(asSentence(error.what()));
        }
        screens.adopt(settings_);
    }

    void handle(const Input& input) override {
        if (input.key != Input::Key::Paste) {
            ListScreen::handle(input);
            return;
        }
        std::unique_ptr<Screen> board = analysisScreen(screens(), Game(settings_.size), 0, {});
        board->handle(input);
        screens().open(std::move(board));
    }

private:
    enum class Against { Person, Computer, Friend };

    ProgressFile progressFile() { return screens().referee().store().progressFile(); }
    Date today() { return screens().referee().store().today(); }
    const std::string& name() const { return settings_.names.front(); }

    std::string learner() {
        try {
            return name().empty() ? usualLearner(progressFile()) : name();
        } catch (const std::runtime_error&) {
            return "";  // The screen that opens reads the same files, and says what is wrong.
        }
    }

    std::vector<Row> rows() override {
        ScreenStack& stack = screens();
        const int level = settings_.level;
        return {
            {.label = "Two players",
             .open = [this] { startGame(Against::Person); },
             .heading = "Playing"},
            {"Play the computer", [this] { startGame(Against::Computer); },
             level == autoLevel ? "auto"
                                : fmt::format("{} {}", level, levelName(level, settings_.size)),
             [this](int step) {
                 settings_.level = cycled(settings_.level, step, autoLevel, perfectLevel);
                 showProblem(remember());
             }},
            {"Play a friend", [this] { startGame(Against::Friend); }, joins_ ? "join" : "host",
             [this](int /*step*/) { joins_ = !joins_; }},

            {.label = "Load a game",
             .open = [&stack] { stack.open(savedGamesScreen(stack)); },
             .heading = "Saved games"},
            {"Resume", [&stack] { stack.open(resumeScreen(stack)); }},
            {"Statistics", [this] { showStatistics(); }},

            {.label = "Lessons",
             .open = [&stack] { stack.open(lessonListScreen(stack)); },
             .heading = "Getting better"},
            {"Train", [this] { train(); }},
            {"Progress", [this] { showProgress(); }},
            {"Puzzle", [this] { screens().open(exerciseScreen(screens(), chosenPuzzles())); },
             std::string(puzzleChoices.at(static_cast<std::size_t>(puzzleChoice_))),
             [this](int step) {
                 puzzleChoice_ = cycled(puzzleChoice_, step, 0, puzzleChoices.size() - 1);
             }},
            {"Analysis board",
             [this] { screens().open(analysisScreen(screens(), Game(settings_.size), 0, {})); }},

            {.label = "Settings",
             .open = [this] { openSettings(); },
             .value = name().empty() ? "names, board" : excerpt(name(), 10),
             .heading = ""},
            {"Help", [&stack] { stack.open(textScreen(stack, "How to play", rules)); }}};
    }

    /// Returns any problem.
    std::string remember() {
        screens().adopt(settings_);
        try {
            progressFile().change([&](Progress& progress) { progress.settings = settings_; });
            return "";
        } catch (const std::runtime_error& error) {
            return fmt::format("This can't be remembered: {}.", error.what());
        }
    }

    void openSettings() {
        screens().open(settingsScreen(screens(), settings_, [this] { return remember(); }));
    }

    void showStatistics() {
        screens().open(reportScreen(screens(), "Statistics", [archive = progressFile().archive()] {
            return statisticsText(gatherStatistics(archive, ""), "");
        }));
    }

    void showProgress() {
        screens().open(reportScreen(
            screens(), "Progress", [name = learner(), book = progressFile(), day = today()] {
                const ProgressReport report = progressOf(name, book, day);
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
        const std::string_view choice = puzzleChoices.at(static_cast<std::size_t>(puzzleChoice_));
        if (choice == "daily") {
            return dailyPuzzle(today(), {});
        }
        if (choice == "mine") {
            return ownErrors(learner(), progressFile(), today(), {});
        }
        const auto theme =
            choice == "new"
                ? std::nullopt
                : std::optional(static_cast<Theme>(puzzleChoice_ - firstThemeChoice + 1));
        return endlessPuzzles(nextSeed(), {2, theme});
    }

    void startGame(Against other) {
        Players players;
        const Side own =
            other == Against::Computer && settings_.computerStarts ? Side::Second : Side::First;
        players[own].name = name();
        if (other == Against::Computer) {
            players.seatComputer(opponent(own), settings_.level);
        } else if (other == Against::Friend) {
            players.second.seat = Seat::Remote;
        } else {
            players.second.name = settings_.names.back();
        }
        try {
            players.requireDifferentNames();
        } catch (const std::invalid_argument& error) {
            showProblem(asSentence(error.what()));
            return;
        }
        const LiveGame live(Game(settings_.size), players);
        if (other != Against::Friend) {
            openGame(screens(), play::Start{live});
        } else if (joins_) {
            screens().open(joiningScreen(screens(), name()));
        } else {
            openLobby(screens(),
                      [&](play::Referee& referee) { return hostGame(referee, live, hosting_); });
        }
    }

    std::uint64_t seed_;
    HostOptions hosting_;
    Settings settings_;
    bool joins_ = false;
    int puzzleChoice_ = 0;
};

}  // namespace

std::unique_ptr<Screen> menuScreen(ScreenStack& screens, std::uint64_t puzzleSeed,
                                   const HostOptions& hosting) {
    return std::make_unique<MenuScreen>(screens, puzzleSeed, hosting);
}

}  // namespace connect4::app
