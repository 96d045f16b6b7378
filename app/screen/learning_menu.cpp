// The ways to get better, and Start here, which leads the learner through them.

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "api/seating.hpp"
#include "players/name.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"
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
    const char* label;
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

class LessonMenu final : public ListScreen {
public:
    explicit LessonMenu(Navigator& screens) : ListScreen(screens, "Lessons (* taken)") {}

private:
    void enter() override {
        try {
            progress_ = screens().store().progressFile().read();
        } catch (const std::runtime_error& error) {
            setNotice(asSentence(error.what()));
        }
        if (opened_ == nullptr || opened_->isTaken(progress_)) {
            const Lesson* const next =
                opened_ == nullptr ? firstLessonNotTaken(progress_) : opened_->next();
            choose(next == nullptr ? 0 : next->number() - 1);
        }
    }

    std::vector<Row> rows() override {
        std::vector<Row> all;
        for (const Lesson& lesson : allLessons()) {
            const char tick = lesson.isTaken(progress_) ? '*' : ' ';
            all.push_back({fmt::format("{:2} {} {}", lesson.number(), tick, lesson.title), "",
                           [this, &lesson] {
                               opened_ = &lesson;
                               openExercises(screens(), {Series::Kind::Lesson, &lesson});
                           }});
        }
        return all;
    }

    Progress progress_;
    const Lesson* opened_ = nullptr;
};

class LearningMenu final : public ListScreen {
public:
    explicit LearningMenu(Navigator& screens) : ListScreen(screens, "Get better") {}

private:
    std::vector<Row> rows() override {
        const PuzzleChoice& choice = puzzleChoices.at(static_cast<std::size_t>(puzzleChoice_));
        const Series::Choice puzzles{.kind = choice.kind, .puzzles = {.theme = choice.theme}};
        return {
            {"Lessons", "", [this] { screens().open(std::make_unique<LessonMenu>(screens())); }},
            {"Puzzle", choice.label, [this, puzzles] { openExercises(screens(), puzzles); },
             [this](int step) {
                 puzzleChoice_ = cycled(puzzleChoice_, step, 0, puzzleChoices.size() - 1);
             }},
            {"Train", "", [this] { openExercises(screens(), {Series::Kind::Workout}); }},
            {"Beat level 10", "", [this] { openExercises(screens(), {Series::Kind::Opening}); }},
            {"Progress", "", [this] { showProgress(); }},
            {"Analysis board", "",
             [this] { openAnalysis(screens(), Game(screens().settings().size), 0, {}); }},
            {"How to play", "", [this] { openText(screens(), "How to play", rules); }}};
    }

    void showProgress() {
        // The report is made again on each return to it, which may be on another day.
        const auto make = [name = screens().progress().owner(),
                           file = screens().store().progressFile(),
                           &store = screens().store()](const std::stop_token& stop) {
            const ProgressReport report = progressOf(name, file, store.today(), stop);
            return Report{progressInWords(report) + '\n' + nextStepInWords(report), report};
        };
        openReport(screens(), "Progress", make);
    }

    int puzzleChoice_ = 0;
};

/// Throws std::invalid_argument if the learner can't have that name.
void playTheLevelThatFits(Navigator& screens, const std::string& name) {
    api::GameChoice choice =
        api::usualChoice(api::GameChoice::Against::Computer, screens.progress());
    choice.names.front() = parseNameIfAny(name);
    choice.level = autoLevel;
    const LiveGame live = api::newGame(choice);
    const bool isNewName = choice.names.front() != screens.settings().names.front();
    // If the file can't be written, the game will say so.
    screens.changeSettings([&](Settings& stored) {
        stored.names.front() = isNewName ? choice.names.front() : stored.names.front();
        stored.level = autoLevel;
        stored.savesEveryGame = true;
    });
    openGame(screens, play::Start{live});
}

}  // namespace

void openLearningMenu(Navigator& screens) {
    screens.open(std::make_unique<LearningMenu>(screens));
}

void startHere(Navigator& screens) {
    const std::string name = screens.settings().names.front();
    if (!name.empty() && personKey(name) != "computer") {
        playTheLevelThatFits(screens, name);
        return;
    }
    openQuestion(
        screens, "Start here",
        "You play the computer, which fits itself to you. Each game is kept, and after it you get "
        "one thing to learn.\n\nWhat is your name? You may leave it out.",
        [&screens](const std::string& typed) { playTheLevelThatFits(screens, typed); });
}

void takeNextStep(Navigator& screens, const ProgressReport& report) {
    if (const std::optional<Series::Choice> choice = api::seriesThatFollows(report)) {
        openExercises(screens, *choice);
    } else {
        startHere(screens);
    }
}

}  // namespace connect4::app
