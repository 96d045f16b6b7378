// The ways to get better, and the path that goes through them by itself.

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "players/name.hpp"
#include "training/drills.hpp"
#include "views/list_screen.hpp"
#include "views/screens.hpp"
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
    Series::Kind kind = Series::Kind::Endless;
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

std::string learnerOn(Navigator& screens) {
    const std::string& name = screens.settings().names.front();
    try {
        return name.empty() ? usualLearner(screens.store().progressFile()) : name;
    } catch (const std::runtime_error&) {
        return "";  // The screen that opens reads the same files, and says what is wrong.
    }
}

void openWorkout(Navigator& screens, const std::string& learner) {
    const GameStore& store = screens.store();
    screens.open(exerciseScreen(
        screens, workout(learner, store.progressFile(), store.today(), screens.nextSeed()),
        learner));
}

void openPuzzles(Navigator& screens, const PuzzleChoice& choice) {
    const GameStore& store = screens.store();
    if (choice.kind == Series::Kind::Endless) {
        const bool hasLength = !choice.theme || canBeSet(*choice.theme, 2);
        screens.open(exerciseScreen(
            screens, endlessPuzzles(screens.nextSeed(),
                                    {hasLength ? std::optional(2) : std::nullopt, choice.theme})));
    } else if (choice.kind == Series::Kind::Daily) {
        screens.open(exerciseScreen(screens, dailyPuzzle(store.today(), {}, store.progressFile())));
    } else {
        screens.open(exerciseScreen(
            screens, ownErrors(learnerOn(screens), store.progressFile(), store.today(), {})));
    }
}

class LearningMenu final : public ListScreen {
public:
    explicit LearningMenu(Navigator& screens) : ListScreen(screens, "Get better", "back") {}

private:
    std::vector<Entry> entries() override {
        const PuzzleChoice& choice = puzzleChoices.at(static_cast<std::size_t>(puzzleChoice_));
        return {
            {{"Lessons"}, [this] { screens().open(lessonListScreen(screens())); }},
            {{"Puzzle", std::string(choice.label)},
             [this, &choice] { openPuzzles(screens(), choice); },
             [this](int step) {
                 puzzleChoice_ = cycled(puzzleChoice_, step, 0, puzzleChoices.size() - 1);
             }},
            {{"Train"}, [this] { openWorkout(screens(), learnerOn(screens())); }},
            {{"Progress"}, [this] { showProgress(); }},
            {{"Analysis board"},
             [this] {
                 screens().open(analysisScreen(screens(), Game(screens().settings().size), 0, {}));
             }},
            {{"How to play"},
             [this] { screens().open(textScreen(screens(), "How to play", rules)); }}};
    }

    void showProgress() {
        const GameStore& store = screens().store();
        screens().open(reportScreen(screens(), "Progress",
                                    [name = learnerOn(screens()), file = store.progressFile(),
                                     day = store.today()](const std::stop_token& stop) {
                                        const ProgressReport report =
                                            progressOf(name, file, day, stop);
                                        return Report{fmt::format("{}\n{}", progressInWords(report),
                                                                  nextStepInWords(report)),
                                                      report};
                                    }));
    }

    int puzzleChoice_ = 0;
};

/// Throws std::invalid_argument if that can't be the name.
void playTheLevelThatFits(Navigator& screens, const std::string& name) {
    const Settings& settings = screens.settings();
    Players players;
    const Side own = settings.computerStarts ? Side::Second : Side::First;
    players[own].name = parseNameIfAny(name);
    players.seatComputer(opponent(own), autoLevel);
    players.requireDifferentNames();
    const bool isNewName = players[own].name != settings.names.front();
    // The game says so if the file can't be written.
    screens.changeSettings([&](Settings& stored) {
        stored.names.front() = isNewName ? players[own].name : stored.names.front();
        stored.level = autoLevel;
        stored.savesEveryGame = true;
    });
    openGame(screens, play::Start{LiveGame(Game(settings.size), players)});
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
    switch (report.next) {
    case ProgressReport::Next::Learn:
        screens.open(lessonScreen(screens, *report.lesson));
        break;
    case ProgressReport::Next::Train:
        openWorkout(screens, report.learner.name);
        break;
    case ProgressReport::Next::Practise:
        openPuzzles(screens, {.label = "", .theme = themeOn(report.lesson->topic)});
        break;
    case ProgressReport::Next::Daily:
        openPuzzles(screens, {"", Series::Kind::Daily});
        break;
    case ProgressReport::Next::Play:
        startHere(screens);
        break;
    }
}

}  // namespace connect4::app
