// The ways to get better, and the path that goes through them by itself.

#include <fmt/format.h>

#include <array>

#include "api/seating.hpp"
#include "players/name.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* rules =
    "Take turns to drop a disc. It falls to the lowest free cell.\nFour in a row wins: across, "
    "down or diagonally.\n\n"
    "\"Win in 3\" means with 3 more discs, whatever the answer. A threat is an empty cell that "
    "would make four. In a game you can have them marked, and have it explained who can win and "
    "why.\n\n"
    "A game that you leave unfinished is kept under Resume. A saved game can be replayed, reviewed "
    "and played on.";

struct PuzzleChoice {
    /// A theme's own name is too long for the menu.
    std::string_view label;
    Series::Kind kind = Series::Kind::Puzzles;
    std::optional<Theme> theme = std::nullopt;
};

constexpr std::array<PuzzleChoice, 9> puzzleChoices{
    {{"new"},
     {"daily", Series::Kind::Daily},
     {"mine", Series::Kind::OwnErrors},
     {.label = "two threats", .theme = Theme::TwoThreats},
     {.label = "stacked", .theme = Theme::StackedThreats},
     {.label = "no safe move", .theme = Theme::NoSafeMove},
     {.label = "defend", .theme = Theme::Defend},
     {.label = "odd or even", .theme = Theme::OddEven},
     {.label = "following", .theme = Theme::Following}}};

class LearningMenu final : public ListScreen {
public:
    explicit LearningMenu(Navigator& screens) : ListScreen(screens, "Get better", "back") {}

private:
    std::vector<Entry> entries() override {
        const PuzzleChoice& choice = puzzleChoices.at(static_cast<std::size_t>(puzzleChoice_));
        return {
            {{"Lessons"}, [this] { screens().open(lessonListScreen(screens())); }},
            {{"Puzzle", std::string(choice.label)},
             [this, &choice] { open({.kind = choice.kind, .puzzles = {.theme = choice.theme}}); },
             [this](int step) {
                 puzzleChoice_ = cycled(puzzleChoice_, step, 0, puzzleChoices.size() - 1);
             }},
            {{"Train"}, [this] { open({Series::Kind::Workout}); }},
            {{"Beat level 10"}, [this] { open({Series::Kind::Opening}); }},
            {{"Progress"}, [this] { showProgress(); }},
            {{"Analysis board"},
             [this] {
                 screens().open(analysisScreen(screens(), Game(screens().settings().size), 0, {}));
             }},
            {{"How to play"},
             [this] { screens().open(textScreen(screens(), "How to play", rules)); }}};
    }

    void open(const api::SeriesChoice& choice) {
        screens().open(exerciseScreen(screens(), choice));
    }

    void showProgress() {
        const GameStore& store = screens().store();
        screens().open(reportScreen(
            screens(), "Progress",
            [name = screens().progress().owner(), file = store.progressFile(),
             day = store.today()](const std::stop_token& stop) {
                const ProgressReport report = progressOf(name, file, day, stop);
                return Report{
                    fmt::format("{}\n{}", progressInWords(report), nextStepInWords(report)),
                    report};
            }));
    }

    int puzzleChoice_ = 0;
};

/// Throws std::invalid_argument if that can't be the name.
void playTheLevelThatFits(Navigator& screens, const std::string& name) {
    api::GameChoice choice =
        api::usualChoice(api::GameChoice::Against::Computer, screens.progress());
    choice.names.front() = parseNameIfAny(name);
    choice.level = autoLevel;
    const LiveGame live = api::newGame(choice);
    const bool isNewName = choice.names.front() != screens.settings().names.front();
    // The game says so if the file can't be written.
    screens.changeSettings([&](Settings& stored) {
        stored.names.front() = isNewName ? choice.names.front() : stored.names.front();
        stored.level = autoLevel;
        stored.savesEveryGame = true;
    });
    openGame(screens, play::Start{live});
}

}  // namespace

NewScreen learningMenu(Navigator& screens) {
    return std::make_unique<LearningMenu>(screens);
}

void startHere(Navigator& screens) {
    const std::string name = screens.settings().names.front();
    if (!name.empty() && personKey(name) != "computer") {
        playTheLevelThatFits(screens, name);
        return;
    }
    screens.open(questionScreen(
        screens, "Start here",
        "You play the computer, which fits itself to you. Each game is kept, and after it you get "
        "one thing to learn.\n\nWhat is your name? You may leave it out.",
        "Your name",
        [&screens](const std::string& typed) { playTheLevelThatFits(screens, typed); }));
}

void takeNextStep(Navigator& screens, const ProgressReport& report) {
    if (const std::optional<api::SeriesChoice> choice = api::seriesThatFollows(report)) {
        screens.open(exerciseScreen(screens, *choice));
    } else {
        startHere(screens);
    }
}

}  // namespace connect4::app
