#pragma once

// The settings and each learner's progress, and their text. docs/learning.md has the format.

#include <connect4/game.hpp>

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "players/level.hpp"
#include "players/rating.hpp"
#include "text/date.hpp"

namespace connect4 {

/// The settings of the full screen and the page.
struct Settings {
    /// The usual player and their usual opponent. Each name is from parseName(), or empty.
    std::array<std::string, 2> names;
    /// The computer's level, or autoLevel.
    int level = defaultLevel;
    bool computerStarts = false;
    Size size;
    /// By default the full screen saves a game only on request, and the page saves every game.
    bool savesEveryGame = false;
    bool savesEveryPageGame = true;
    bool warns = false;
    bool animates = true;
    bool playsSounds = true;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// An exercise in which the learner retries a mistake from one of their own games.
struct Drill {
    /// The last move is the mistake.
    Game game;
    /// How many times in a row the drill has been solved.
    int streak = 0;
    Date due{};
    /// True if the task is to keep the win or the draw, and not only to see a few moves ahead.
    bool isDeep = false;

    /// A position has one drill, whichever moves led to it or to its mirror image.
    Game position() const { return game.upTo(game.moveCount() - 1); }

    friend bool operator==(const Drill&, const Drill&) = default;
};

struct ThemeScore {
    int solved = 0;
    int tried = 0;

    friend bool operator==(const ThemeScore&, const ThemeScore&) = default;
};

/// A puzzle rating at the end of a day of training.
struct DaysRating {
    Date day{};
    Rating rating;

    friend bool operator==(const DaysRating&, const DaysRating&) = default;
};

/// The daily puzzle: when it was last tried and solved, and on how many days in a row up to then.
struct DailyRecord {
    Date tried{};
    Date solved{};
    int streak = 0;

    /// A streak lasts until the end of the day after the latest solved puzzle.
    int streakOn(Date day) const {
        using std::chrono::sys_days;
        return streak > 0 && (sys_days(day) - sys_days(solved)).count() <= 1 ? streak : 0;
    }

    friend bool operator==(const DailyRecord&, const DailyRecord&) = default;
};

/// What the opening trainer knows of a learner.
struct OpeningRecord {
    /// The most moves for which they have kept the win with no help, and their wins with no help.
    int best = 0;
    int wins = 0;
    /// Each of these games ends in a winning move that the learner has found.
    std::vector<Game> answers = {};

    friend bool operator==(const OpeningRecord&, const OpeningRecord&) = default;
};

struct Learner {
    /// Empty for whoever gives no name.
    std::string name;
    /// The rating from games at level auto, where the computer fits itself to the player.
    std::optional<Rating> strength = std::nullopt;
    /// These are in the order of training and not of date, because a clock may have been wrong.
    std::vector<DaysRating> puzzleRatings = {};
    /// The results of puzzles, by the name of their theme.
    std::map<std::string, ThemeScore, std::less<>> themes = {};
    std::vector<Drill> drills = {};
    DailyRecord daily = {};
    OpeningRecord opening = {};
    /// Comments and unknown fields, each ending in "\n". They are not safe to show.
    std::string otherLines = {};

    friend bool operator==(const Learner&, const Learner&) = default;
};

struct Progress {
    Settings settings;
    /// The names of the finished lessons. A lesson that is half done has an entry for each solved
    /// exercise instead, such as "block/2".
    std::set<std::string, std::less<>> lessons;
    /// Whoever was active last comes first.
    std::vector<Learner> learners;
    std::string otherLines;

    /// The name of the person whom the screens train: the one in the settings; or else "" if
    /// someone has trained with no name; or else that of whoever was active last.
    std::string owner() const;
    /// True if what was done with no name counts for this person. It does for the one in the
    /// settings, unless both they and someone with no name have progress of their own.
    bool inheritsFromUnnamed(const std::string& name) const;
    /// That person's progress, or a newcomer's if there is no such person.
    Learner learner(const std::string& name) const;
    /// That person's progress, to be changed. They are added if need be, and moved to the front.
    Learner& activate(const std::string& name);

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// `text` is UTF-8, and may be empty. Throws std::invalid_argument with "LINE: reason", where the
/// text's first line has the number `linesBefore` + 1.
Progress parseProgress(std::string_view text, int linesBefore = 0);
std::string formatProgress(const Progress& progress);

}  // namespace connect4
