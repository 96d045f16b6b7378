// The calls about the learner: their settings, their progress, and the exercises that they do.

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include "api/calls.hpp"
#include "api/exercises.hpp"
#include "api/page_json.hpp"
#include "players/name.hpp"
#include "training/drills.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::api {
namespace {

constexpr std::array<std::pair<const char*, bool Settings::*>, 5> switches{
    {{"computerStarts", &Settings::computerStarts},
     {"savesEveryGame", &Settings::savesEveryPageGame},
     {"warns", &Settings::warns},
     {"animates", &Settings::animates},
     {"playsSounds", &Settings::playsSounds}}};

/// The page's names for the kinds of series, in the order of Series::Kind.
constexpr std::array<std::string_view, 6> seriesNames{"puzzles", "daily",  "mistakes",
                                                      "workout", "lesson", "opening"};

Json settingsJson(const Progress& progress) {
    const Settings& settings = progress.settings;
    Json object{{"name", progress.owner()},
                {"otherName", settings.names.back()},
                {"level", settings.level},
                {"size", settings.size.toString()}};
    for (const auto& [name, field] : switches) {
        object[name] = settings.*field;
    }
    return object;
}

Json lessonsJson(const Progress& progress) {
    Json lessons = Json::array();
    for (const Lesson& lesson : allLessons()) {
        lessons.push_back({{"name", lesson.name()},
                           {"title", lesson.title},
                           {"isTaken", lesson.isTaken(progress)},
                           {"board", boardJson({lesson.steps.front().game()})}});
    }
    return lessons;
}

Json themesJson() {
    Json themes = Json::array();
    for (const Theme theme : allThemes) {
        Json lengths = Json::array();
        for (int length = 1; length <= longestPuzzle; ++length) {
            if (canBeSet(theme, length)) {
                lengths.push_back(length);
            }
        }
        themes.push_back(
            {{"name", themeName(theme)}, {"title", themeTitle(theme)}, {"lengths", lengths}});
    }
    return themes;
}

Json seriesJson(const Series::Choice& choice) {
    Json object{{"kind", seriesNames.at(static_cast<std::size_t>(choice.kind))}};
    if (choice.lesson != nullptr) {
        object["lesson"] = choice.lesson->name();
    }
    if (choice.puzzles.theme) {
        object["theme"] = themeName(*choice.puzzles.theme);
    }
    return object;
}

Series::Choice readSeries(const Json& series) {
    const auto name = std::ranges::find(seriesNames, series.at("kind").get<std::string>());
    if (name == seriesNames.end()) {
        throw std::invalid_argument("there are no such exercises");
    }
    Series::Choice choice{static_cast<Series::Kind>(name - seriesNames.begin())};
    // The parsers' own messages are about the command line.
    try {
        if (choice.kind == Series::Kind::Lesson) {
            choice.lesson = &parseLesson(series.at("lesson").get<std::string>());
        } else if (series.contains("theme")) {
            choice.puzzles.theme = parseTheme(series.at("theme").get<std::string>());
        }
    } catch (const std::invalid_argument&) {
        throw std::invalid_argument(choice.kind == Series::Kind::Lesson
                                        ? "there is no such lesson"
                                        : "there are no such puzzles");
    }
    if (series.contains("length")) {
        choice.puzzles.length = readNumber(series.at("length"), 1, longestPuzzle);
    }
    if (const auto& [length, theme] = choice.puzzles;
        length && theme && !canBeSet(*theme, *length)) {
        throw std::invalid_argument("no puzzle of that kind has that length");
    }
    return choice;
}

/// A drill keeps the colours of the game that it comes from.
Players playersOf(const Exercise& exercise) {
    Players players;
    if (exercise.source && exercise.source->saved.players.coloursAreSwapped) {
        players.setSymbols("YB");
    }
    return players;
}

/// All that readExercise() needs to rebuild the exercise. The page sends it back unread.
Json puzzleJson(const Exercise& exercise) {
    const Puzzle& puzzle = exercise.puzzle;
    SavedGame position;
    position.game = puzzle.game;
    position.players = playersOf(exercise);
    if (puzzle.opening) {
        return {{"link", linkJson(position)},
                {"aim", puzzle.opening->aim.moveString()},
                {"seed", puzzle.opening->seed}};
    }
    return {{"link", linkJson(position)},
            {"goal", static_cast<int>(puzzle.goal)},
            {"length", puzzle.length},
            {"solution", puzzle.solution},
            {"topic", static_cast<int>(puzzle.topic)},
            {"number", exercise.number},
            {"played", exercise.played.value_or(0)}};
}

Exercise readExercise(const Json& fields, const Series::Choice& choice) {
    if (const Lesson* const lesson = choice.lesson) {
        return lessonExercise(
            *lesson, readNumber(fields.at("number"), 1, static_cast<int>(lesson->steps.size())));
    }
    if (choice.kind == Series::Kind::Opening && fields.contains("aim")) {
        return openingExercise({Game::fromMoves(fields.at("aim").get<std::string>()),
                                readNumber(fields.at("seed"), 0, std::numeric_limits<int>::max())});
    }
    using Goal = Puzzle::Goal;
    Exercise exercise{
        {readLink(fields.at("link")).game,
         static_cast<Goal>(readNumber(fields.at("goal"), 0, static_cast<int>(Goal::KeepOutcome))),
         readNumber(fields.at("length"), 0, longestPuzzle),
         readNumber(fields.at("solution"), 0, Size::maxSide),
         static_cast<Topic>(readNumber(fields.at("topic"), 0, static_cast<int>(Topic::Traps)))}};
    const Puzzle& puzzle = exercise.puzzle;
    if (const int played = readNumber(fields.at("played"), 0, Size::maxSide);
        puzzle.game.canPlay(played)) {
        exercise.played = played;
        exercise.puzzle.showsAnswers = puzzle.goal == Goal::KeepOutcome;
    }
    if (puzzle.game.isOver() || (puzzle.game.moves().empty() && puzzle.topic == Topic::Following) ||
        (puzzle.length == 0) != (puzzle.goal == Goal::KeepOutcome) ||
        ((choice.kind == Series::Kind::OwnErrors || choice.kind == Series::Kind::Opening) &&
         !exercise.played)) {
        throw std::invalid_argument("that is not a valid exercise");
    }
    return exercise;
}

Json attemptJson(const Exercise& exercise, const Attempt& attempt, const Players& players) {
    const PuzzleAttempt& state = attempt.state;
    return {{"step", stepJson(attempt.step)},
            {"board", boardJson({state.game()})},
            {"task", exercise.isExample() ? "" : puzzleTask(state, players)},
            {"isSolved", state.isSolved()},
            {"isClean", state.isClean()},
            {"cleanMoves", state.cleanMoves()}};
}

Json exerciseJson(Exercise exercise, Engine& engine) {
    const Players players = playersOf(exercise);
    Json object{{"puzzle", puzzleJson(exercise)},
                {"players", playersJson(players)},
                {"isExample", exercise.isExample()},
                {"isDrill", exercise.played.has_value()},
                {"wasSolved", exercise.wasSolved},
                {"theme", exercise.isAPuzzle() ? themeTitle(exercise.puzzle.theme()) : ""}};
    if (exercise.source) {
        object["source"] = {{"players", playersJson(exercise.source->saved.players)},
                            {"date", isoDate(exercise.source->saved.date)}};
        exercise.source.reset();  // The page names the game itself, so the step must not.
    }
    const Players named = namedByColour(players);
    object["start"] = attemptJson(exercise, attemptAt(engine, exercise, {}, named, {}), named);
    return object;
}

Json creditJson(const Credit& credit) {
    Json object{{"streak", credit.streak}, {"isFirstWin", credit.isFirstWin}};
    if (credit.rating) {
        object["rating"] = {{"before", credit.rating->first}, {"after", credit.rating->second}};
    }
    if (credit.daysUntilDue) {
        object["daysUntilDue"] = *credit.daysUntilDue;
    }
    return object;
}

Answer answerOverview(Context& context, const Json& /*request*/) {
    const Home& home = context.home;
    const Date today = home.clock().date;
    Json reply;
    Progress stored;
    std::optional<Rating> strength;
    try {
        stored = home.progressFile().read();
        strength = strengthOf(stored.learner(stored.owner()), home.archive);
    } catch (const std::runtime_error& error) {
        reply["problem"] = asSentence(error.what());
    }
    const Learner learner = stored.learner(stored.owner());
    reply["today"] = isoDate(today);
    reply["settings"] = settingsJson(stored);
    reply["fittedLevel"] = levelThatFits(strength.value_or(newcomersStrength)).toString();
    reply["rating"] = learner.puzzleRatings.empty() ? Json() : Json(puzzleRatingOf(learner).value);
    reply["streak"] = learner.daily.streakOn(today);
    reply["dailyIsSolved"] = learner.daily.streak > 0 && learner.daily.solved == today;
    reply["lessons"] = lessonsJson(stored);
    reply["themes"] = themesJson();
    for (int level = 1; level <= perfectLevel; ++level) {
        reply["levels"].push_back(levelName(level, stored.settings.size));
    }
    for (const auto& [id, entry] : context.games.inProgress()) {
        if (!entry.current.result().isOver() && !reply.contains("unfinished")) {
            reply["unfinished"] = inProgressJson(id, entry);
        }
    }
    return reply;
}

Answer answerSettings(Context& context, const Json& request) {
    // Only what the request names is written, so a change from another tab holds too.
    const Json& change = request.at("change");
    Players newcomer;
    newcomer.seatComputer(Side::Second, autoLevel);
    context.home.progressFile().change([&](Progress& stored) {
        Settings& chosen = stored.settings;
        if (change.contains("name")) {
            const std::string name = parseNameIfAny(change.value("name", ""));
            const bool hasRecord = std::ranges::any_of(stored.learners, [&](const Learner& other) {
                return personKey(other.name) == personKey(name);
            });
            newcomer.first.name = stored.owner().empty() && !hasRecord ? name : "";
            if (request.value("isSamePerson", false) && !hasRecord) {
                Learner& learner = stored.activate(stored.owner());
                // The saved games keep the old name, so what they show is carried over here.
                learner.strength = strengthOf(learner, context.home.archive);
                learner.name = name;
            }
            chosen.names.front() = name;
            // This person is now the learner, even if the new name is empty.
            stored.activate(chosen.names.front());
        }
        chosen.names.back() = parseNameIfAny(change.value("otherName", chosen.names.back()));
        chosen.level =
            readNumber(change.value("level", Json(chosen.level)), autoLevel, perfectLevel);
        chosen.size = Size::parse(change.value("size", chosen.size.toString()));
        for (const auto& [name, field] : switches) {
            chosen.*field = change.value(name, chosen.*field);
        }
    });
    // A learner who inherits the progress that was made with no name inherits those games too.
    if (!newcomer.first.name.empty() && !newcomer.haveSameName()) {
        nameEarlierGames(context, newcomer);
    }
    return answerOverview(context, request);
}

Answer answerProgress(Context& context, const Json& /*request*/) {
    const ProgressFile file = context.home.progressFile();
    return Searching([file, name = file.read().owner(),
                      today = context.home.clock().date](const std::stop_token& stop) {
        const ProgressReport report = progressOf(name, file, today, stop);
        if (stop.stop_requested()) {
            return Finishing();
        }
        Json reply = toJson(report, "");
        const std::optional<Series::Choice> next = seriesThatFollows(report);
        reply["next"] = next ? seriesJson(*next) : Json();
        return replyWith(reply);
    });
}

Answer answerExercises(Context& context, const Json& request) {
    constexpr std::uint64_t seedsForARound = 1000;
    const Series::Choice choice = readSeries(request.at("series"));
    return Searching([&context, choice, file = context.home.progressFile(),
                      learner = context.home.progressOrDefaults().owner(),
                      today = context.home.clock().date,
                      seed = context.puzzleSeed += seedsForARound](const std::stop_token& stop) {
        Engine& engine = context.thinker.engine();
        Series series = seriesFor(choice, {file, today, learner}, seed);
        const bool hasNoEnd = choice.kind == Series::Kind::OwnErrors;
        Json all = Json::array();
        for (; !hasNoEnd || std::ssize(all) < puzzlesInARound; series.pass()) {
            const std::optional<Exercise> exercise = series.current(engine, stop);
            if (!exercise) {
                break;
            }
            all.push_back(exerciseJson(*exercise, engine));
        }
        return replyWith({{"day", isoDate(today)}, {"exercises", all}});
    });
}

Answer answerAttempt(Context& context, const Json& request) {
    constexpr std::size_t mostTries = 200;
    const Series::Choice choice = readSeries(request.at("series"));
    const Exercise exercise = readExercise(request.at("puzzle"), choice);
    const Players players = namedByColour(readLink(request.at("puzzle").at("link")).players);
    // The daily puzzle is that of the day on which it was opened.
    const Date day = choice.kind == Series::Kind::Daily
                         ? parseFixedDate(request.at("day").get<std::string>())
                         : context.home.clock().date;
    std::vector<int> tries;
    for (const Json& column : request.at("tries")) {
        tries.push_back(readNumber(column, askForHint, Size::maxSide));
    }
    if (tries.size() > mostTries) {
        throw std::invalid_argument("that is too many tries; go on to the next exercise");
    }
    return Searching([=, &context](const std::stop_token& stop) -> Finishing {
        return [=, &context,
                tried = attemptAt(context.thinker.engine(), exercise, tries, players, stop)] {
            const Home& home = context.home;
            const Progress stored = home.progressOrDefaults();
            // An earlier day's puzzle is not recorded once a later one has been tried. Today's
            // always is, or a clock that was once ahead would block it.
            const bool isOvertaken = choice.kind == Series::Kind::Daily &&
                                     day != home.clock().date &&
                                     day < stored.learner(stored.owner()).daily.tried;
            const ProgressFile file =
                isOvertaken ? ProgressFile(home.archive, ProgressFile::Access::ReadOnly)
                            : home.progressFile();
            Series series = seriesFor(choice, {file, day, stored.owner()}, 0);
            series.resume(exercise, tried.hadSlipped);
            Json reply = attemptJson(exercise, tried, players);
            if (const std::optional<std::string> failure = series.note(tried.state)) {
                reply["problem"] = notRememberedInWords(*failure);
            }
            reply["credit"] = creditJson(series.credit());
            return reply;
        };
    });
}

}  // namespace

Calls learningCalls() {
    return {{"overview", answerOverview},
            {"settings", answerSettings},
            {"progress", answerProgress},
            {"exercises", answerExercises},
            {"attempt", answerAttempt}};
}

}  // namespace connect4::app::api
