#include "archive/progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "archive/lines.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::string_view progressHeader = "connect4 progress v1";
constexpr std::array progressFields{
    "name",      "other-name", "level",  "computer",    "size",          "save",        "warn",
    "animation", "lessons",    "player", "game-rating", "puzzle-rating", "theme",       "drill",
    "daily",     "page-save",  "sound",  "deep-drill",  "opening",       "opening-move"};

/// Reads the words of a field's value, one after another. Throws std::invalid_argument.
class ValueWords {
public:
    explicit ValueWords(std::string_view value)
        : words_(splitWords(value)), next_(words_.begin()) {}

    std::string_view word() {
        if (isAtEnd()) {
            throw std::invalid_argument("the line is cut short");
        }
        return *next_++;
    }

    int number(int lowest = 0) {
        constexpr int highest = 100'000'000;
        const std::string_view text = word();
        const bool isNegative = text.starts_with('-');
        const int magnitude = parseWholeNumber(text.substr(isNegative ? 1 : 0)).value_or(highest);
        const int value = isNegative ? -magnitude : magnitude;
        if (magnitude >= highest || value < lowest) {
            throw std::invalid_argument(
                fmt::format("'{}' is not a number that fits here", excerpt(text)));
        }
        return value;
    }

    Rating rating() { return {number(-9999), number(1)}; }

    bool isAtEnd() const { return next_ == words_.end(); }

    /// All the words that are left, with a space between them.
    std::string rest() { return joined({std::exchange(next_, words_.end()), words_.end()}, " "); }

    bool flag(std::string_view yes = "yes", std::string_view no = "no") {
        const std::string given = lowerAscii(word());
        if (given != yes && given != no) {
            throw std::invalid_argument(fmt::format("the value must be {} or {}", yes, no));
        }
        return given == yes;
    }

private:
    std::vector<std::string_view> words_;
    std::vector<std::string_view>::iterator next_;
};

std::string nameOrNone(std::string_view value) {
    return value.empty() ? "" : parseStoredName(value);
}

void requireProgressHeader(std::string_view line) {
    const std::string words = lowerAscii(joinWords(line, " "));
    if (words != progressHeader) {
        throw std::invalid_argument(
            words.starts_with(progressHeader.substr(0, progressHeader.size() - 1))
                ? "the file needs a newer connect4"
                : fmt::format("the file does not start with '{}'", progressHeader));
    }
}

auto findLearner(auto& learners, const std::string& name) {
    return std::ranges::find(learners, personKey(name),
                             [](const Learner& learner) { return personKey(learner.name); });
}

/// Reads the lines after the header. It throws std::invalid_argument rather than drop any part of a
/// line, because the whole file is written again from what was read.
class FieldReader {
public:
    explicit FieldReader(Progress& progress) : progress_(progress) {}

    void read(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) {
            const std::string first = lowerAscii(line.substr(0, line.find_first_of(" \t=;")));
            if (std::ranges::count(progressFields, first) > 0) {
                throw std::invalid_argument(fmt::format("'{}' needs a colon after it", first));
            }
            keep(line);
            return;
        }
        const std::string field = lowerAscii(trim(line.substr(0, colon)));
        const std::string_view value = line.substr(colon + 1);
        // A name may hold a '#', so it takes no comment.
        if (readName(field, trim(value))) {
            return;
        }
        const std::string_view uncommented = value.substr(0, value.find('#'));
        ValueWords words(uncommented);
        if (!readSetting(field, words) && !readLearnersField(field, words)) {
            keep(line);
        } else if (!words.isAtEnd()) {
            throw std::invalid_argument(
                fmt::format("'{}' is more than the field holds; a comment starts with #",
                            excerpt(words.rest())));
        } else if (uncommented != value) {
            keep(value.substr(uncommented.size()));
        }
    }

private:
    // Each of the next three functions returns false if the field is not of its kind.

    bool readName(const std::string& field, std::string_view value) {
        if (field == "player") {
            progress_.learners.push_back({nameOrNone(value)});
            requireOnce("player " + personKey(progress_.learners.back().name), "that player");
        } else if (field == "name" || field == "other-name") {
            requireOnce(field, field);
            progress_.settings.names.at(field == "name" ? 0 : 1) = nameOrNone(value);
        } else {
            return false;
        }
        return true;
    }

    bool readSetting(const std::string& field, ValueWords& words) {
        Settings& settings = progress_.settings;
        if (field == "level") {
            settings.level = parseLevelOrAuto(words.rest());
        } else if (field == "computer") {
            settings.computerStarts = words.flag("first", "second");
        } else if (field == "size") {
            settings.size = Size::parse(words.rest());
        } else if (field == "save") {
            settings.savesEveryGame = words.flag();
        } else if (field == "page-save") {
            settings.savesEveryPageGame = words.flag();
        } else if (field == "sound") {
            settings.playsSounds = words.flag();
        } else if (field == "warn") {
            settings.warns = words.flag();
        } else if (field == "animation") {
            settings.animates = words.flag();
        } else if (field == "lessons") {
            while (!words.isAtEnd()) {
                progress_.lessons.insert(printable(words.word()));
            }
        } else {
            return false;
        }
        requireOnce(field, field);
        return true;
    }

    bool readLearnersField(const std::string& field, ValueWords& words) {
        if (progress_.learners.empty()) {
            return false;
        }
        Learner& learner = progress_.learners.back();
        std::string which;  // For a field that may be repeated, this tells its lines apart.
        if (field == "game-rating") {
            learner.strength = words.rating();
        } else if (field == "puzzle-rating") {
            learner.puzzleRatings.push_back({parseFixedDate(words.word()), words.rating()});
            which = ' ' + isoDate(learner.puzzleRatings.back().day);
        } else if (field == "theme") {
            const std::string theme = printable(words.word());
            const int solved = words.number();
            learner.themes[theme] = {solved, words.number(solved)};
            which = ' ' + theme;
        } else if (field == "daily") {
            learner.daily.tried = parseFixedDate(words.word());
            if (!words.isAtEnd()) {
                learner.daily = {learner.daily.tried, parseFixedDate(words.word()),
                                 words.number(1)};
            }
        } else if (field == "drill" || field == "deep-drill") {
            const Size size = Size::parse(words.word());
            const Game game = Game::fromMoves(words.word(), size);
            if (game.moves().empty()) {
                throw std::invalid_argument("a drill needs a move");
            }
            learner.drills.push_back(
                {game, words.number(), parseFixedDate(words.word()), field != "drill"});
            which = fmt::format(" {} {}", size.toString(), game.moveString());
        } else if (field == "opening") {
            learner.opening.best = words.number();
            learner.opening.wins = words.number();
        } else if (field == "opening-move") {
            const Game game = Game::fromMoves(words.word());
            if (game.turn() == Side::First || game.isOver()) {
                throw std::invalid_argument(
                    "the last move must be the first player's, and not end the game");
            }
            learner.opening.answers.push_back(game);
            which = ' ' + game.moveString();
        } else {
            return false;
        }
        requireOnce(fmt::format("{} {}{}", progress_.learners.size(), field, which), field + which);
        return true;
    }

    void requireOnce(std::string key, std::string_view what) {
        if (!given_.insert(std::move(key)).second) {
            throw std::invalid_argument(fmt::format("{} is given twice", what));
        }
    }

    /// Keeps a comment or an unknown field, to be written back.
    void keep(std::string_view line) {
        std::vector<Learner>& learners = progress_.learners;
        std::string& kept = learners.empty() ? progress_.otherLines : learners.back().otherLines;
        kept += fmt::format("{}\n", line);
    }

    Progress& progress_;
    std::set<std::string> given_;
};

void appendField(std::string& text, std::string_view name, const auto&... words) {
    text += trim((fmt::format("{}:", name) + ... + fmt::format(" {}", words)));
    text += '\n';
}

void appendLearner(std::string& text, const Learner& learner) {
    appendField(text, "player", learner.name);
    if (learner.strength) {
        appendField(text, "game-rating", learner.strength->value, learner.strength->deviation);
    }
    for (const auto& [day, rating] : learner.puzzleRatings) {
        appendField(text, "puzzle-rating", isoDate(day), rating.value, rating.deviation);
    }
    for (const auto& [theme, score] : learner.themes) {
        appendField(text, "theme", theme, score.solved, score.tried);
    }
    for (const Drill& drill : learner.drills) {
        appendField(text, drill.isDeep ? "deep-drill" : "drill", drill.game.size().toString(),
                    drill.game.moveString(), drill.streak, isoDate(drill.due));
    }
    if (const auto& [tried, solved, streak] = learner.daily; tried.ok()) {
        appendField(text, "daily", isoDate(tried),
                    streak == 0 ? "" : fmt::format("{} {}", isoDate(solved), streak));
    }
    if (learner.opening.best > 0 || learner.opening.wins > 0) {
        appendField(text, "opening", learner.opening.best, learner.opening.wins);
    }
    for (const Game& game : learner.opening.answers) {
        appendField(text, "opening-move", game.moveString());
    }
    text += learner.otherLines;
}

}  // namespace

std::string Progress::owner() const {
    const bool isKnown = !settings.names.front().empty() || learners.empty() ||
                         findLearner(learners, "") != learners.end();
    return isKnown ? settings.names.front() : learners.front().name;
}

bool Progress::inheritsFromUnnamed(const std::string& name) const {
    return personKey(name) == personKey(settings.names.front()) &&
           (findLearner(learners, name) == learners.end() ||
            findLearner(learners, "") == learners.end());
}

Learner Progress::learner(const std::string& name) const {
    if (const auto found = findLearner(learners, name); found != learners.end()) {
        return *found;
    }
    const auto unnamed = inheritsFromUnnamed(name) ? findLearner(learners, "") : learners.end();
    Learner newcomer = unnamed == learners.end() ? Learner() : *unnamed;
    newcomer.name = name;
    return newcomer;
}

Learner& Progress::activate(const std::string& name) {
    if (findLearner(learners, name) == learners.end()) {
        Learner newcomer = learner(name);
        if (inheritsFromUnnamed(name)) {
            std::erase_if(learners, [](const Learner& other) { return other.name.empty(); });
        }
        learners.push_back(std::move(newcomer));
    }
    const auto found = findLearner(learners, name);
    std::rotate(learners.begin(), found, found + 1);
    return learners.front();
}

Progress parseProgress(std::string_view text, int linesBefore) {
    Progress progress;
    FieldReader fields(progress);
    bool hasHeader = false;
    LineCursor lines(text);
    while (const std::optional<Line> line = lines.next()) {
        try {
            if (hasHeader || line->isComment()) {
                fields.read(line->text);
            } else {
                requireProgressHeader(line->text);
                hasHeader = true;
            }
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(
                fmt::format("{}: {}", linesBefore + line->number, error.what()));
        }
    }
    return progress;
}

std::string formatProgress(const Progress& progress) {
    std::string text = fmt::format("{}\n", progressHeader);
    const auto yesOrNo = [](bool value) { return value ? "yes" : "no"; };
    const Settings& settings = progress.settings;
    appendField(text, "name", settings.names[0]);
    appendField(text, "other-name", settings.names[1]);
    appendField(text, "level",
                settings.level == autoLevel ? "auto" : std::to_string(settings.level));
    appendField(text, "computer", settings.computerStarts ? "first" : "second");
    appendField(text, "size", settings.size.toString());
    appendField(text, "save", yesOrNo(settings.savesEveryGame));
    appendField(text, "warn", yesOrNo(settings.warns));
    appendField(text, "animation", yesOrNo(settings.animates));
    if (!settings.savesEveryPageGame) {
        appendField(text, "page-save", "no");
    }
    if (!settings.playsSounds) {
        appendField(text, "sound", "no");
    }
    appendField(text, "lessons", fmt::to_string(fmt::join(progress.lessons, " ")));
    text += progress.otherLines;
    for (const Learner& learner : progress.learners) {
        text += '\n';
        appendLearner(text, learner);
    }
    return text;
}

}  // namespace connect4
