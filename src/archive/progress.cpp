#include "archive/progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "archive/lines.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::string_view progressHeader = "connect4 progress v1";

/// The words of a field's value, one after another.
class ValueWords {
public:
    explicit ValueWords(std::string_view value) : words_(splitWords(value)) {}

    std::string_view word() {
        if (next_ == words_.size()) {
            throw std::invalid_argument("the line is cut short");
        }
        return words_[next_++];
    }

    int number(int lowest = 0) {
        constexpr int highest = 100'000'000;
        const std::string_view text = word();
        const bool isNegative = text.starts_with('-');
        const int size = parseWholeNumber(text.substr(isNegative ? 1 : 0)).value_or(highest);
        if (size >= highest || (isNegative ? -size : size) < lowest) {
            throw std::invalid_argument(
                fmt::format("'{}' is not a number that fits here", excerpt(text)));
        }
        return isNegative ? -size : size;
    }

    Rating rating() { return {number(-9999), number(1)}; }

    bool is(std::string_view yes, std::string_view no) {
        const std::string given = lowerAscii(word());
        if (given != yes && given != no) {
            throw std::invalid_argument(fmt::format("the value must be {} or {}", yes, no));
        }
        return given == yes;
    }

private:
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

std::string nameOrNone(std::string_view value) {
    return value.empty() ? "" : parseName(value);
}

/// These return whether the field is theirs.
bool readSharedField(Progress& progress, std::string_view field, std::string_view value) {
    Settings& settings = progress.settings;
    ValueWords words(value);
    if (field == "name" || field == "other-name") {
        settings.names.at(field == "name" ? 0 : 1) = nameOrNone(value);
    } else if (field == "level") {
        settings.level = parseLevelOrAuto(value);
    } else if (field == "computer") {
        settings.computerStarts = words.is("first", "second");
    } else if (field == "size") {
        settings.size = Size::parse(value);
    } else if (field == "save") {
        settings.savesEveryGame = words.is("yes", "no");
    } else if (field == "warn") {
        settings.warns = words.is("yes", "no");
    } else if (field == "animation") {
        settings.animates = words.is("yes", "no");
    } else if (field == "lessons") {
        for (const std::string_view lesson : splitWords(value)) {
            progress.lessons.insert(printable(lesson));
        }
    } else {
        return false;
    }
    return true;
}

bool readLearnersField(Learner& learner, std::string_view field, ValueWords words) {
    if (field == "game-rating") {
        learner.strength = words.rating();
    } else if (field == "puzzle-rating") {
        const Date day = parseFixedDate(words.word());
        learner.puzzleRatings[day] = words.rating();
    } else if (field == "theme") {
        ThemeScore& score = learner.themes[printable(words.word())];
        score.solved = words.number();
        score.tried = words.number(score.solved);
    } else if (field == "drill") {
        const Size size = Size::parse(words.word());
        learner.drills.push_back(
            {Game::fromMoves(words.word(), size), words.number(), parseFixedDate(words.word())});
        if (learner.drills.back().game.moves().empty()) {
            throw std::invalid_argument("a drill needs a move");
        }
    } else {
        return false;
    }
    return true;
}

void requireProgressHeader(std::string_view line) {
    const std::string words = fmt::to_string(fmt::join(splitWords(lowerAscii(line)), " "));
    if (words != progressHeader) {
        throw std::invalid_argument(
            words.starts_with(progressHeader.substr(0, progressHeader.size() - 1))
                ? "the file needs a newer connect4"
                : fmt::format("the file does not start with '{}'", progressHeader));
    }
}

auto placeOfLearner(auto& learners, const std::string& name) {
    return std::ranges::find(learners, personKey(name),
                             [](const Learner& learner) { return personKey(learner.name); });
}

void readNote(Progress& progress, std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::string field =
        colon == std::string_view::npos ? "" : lowerAscii(trim(line.substr(0, colon)));
    const std::string_view value = trim(line.substr(colon + 1));
    if (field == "player") {
        progress.learners.push_back({nameOrNone(value)});
        if (placeOfLearner(progress.learners, progress.learners.back().name) !=
            progress.learners.end() - 1) {
            throw std::invalid_argument("that player is given twice");
        }
    } else if (!readSharedField(progress, field, value) &&
               (progress.learners.empty() ||
                !readLearnersField(progress.learners.back(), field, ValueWords(value)))) {
        (progress.learners.empty() ? progress.otherLines : progress.learners.back().otherLines) +=
            fmt::format("{}\n", line);
    }
}

}  // namespace

Learner Progress::learner(const std::string& name) const {
    const auto found = placeOfLearner(learners, name);
    return found == learners.end() ? Learner{name} : *found;
}

Learner& Progress::activate(const std::string& name) {
    auto found = placeOfLearner(learners, name);
    if (found == learners.end()) {
        found = learners.insert(found, Learner{name});
    }
    std::rotate(learners.begin(), found, found + 1);
    return learners.front();
}

Progress parseProgress(std::string_view text) {
    Progress progress;
    bool hasHeader = false;
    LineCursor lines(text);
    while (const std::optional<Line> line = lines.next()) {
        try {
            if (hasHeader || line->isComment()) {
                readNote(progress, line->text);
            } else {
                requireProgressHeader(line->text);
                hasHeader = true;
            }
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(fmt::format("{}: {}", line->number, error.what()));
        }
    }
    return progress;
}

std::string formatProgress(const Progress& progress) {
    std::string text = fmt::format("{}\n", progressHeader);
    const auto field = [&](std::string_view name, const auto&... words) {
        text += trim((fmt::format("{}:", name) + ... + fmt::format(" {}", words)));
        text += '\n';
    };
    const auto yesOrNo = [](bool value) { return value ? "yes" : "no"; };
    const Settings& settings = progress.settings;
    field("name", settings.names[0]);
    field("other-name", settings.names[1]);
    field("level", settings.level == autoLevel ? "auto" : std::to_string(settings.level));
    field("computer", settings.computerStarts ? "first" : "second");
    field("size", settings.size.toString());
    field("save", yesOrNo(settings.savesEveryGame));
    field("warn", yesOrNo(settings.warns));
    field("animation", yesOrNo(settings.animates));
    field("lessons", fmt::to_string(fmt::join(progress.lessons, " ")));
    text += progress.otherLines;
    for (const Learner& learner : progress.learners) {
        text += '\n';
        field("player", learner.name);
        if (learner.strength) {
            field("game-rating", learner.strength->value, learner.strength->deviation);
        }
        for (const auto& [day, rating] : learner.puzzleRatings) {
            field("puzzle-rating", isoDate(day), rating.value, rating.deviation);
        }
        for (const auto& [theme, score] : learner.themes) {
            field("theme", theme, score.solved, score.tried);
        }
        for (const Drill& drill : learner.drills) {
            field("drill", drill.game.size().toString(), drill.game.moveString(), drill.streak,
                  isoDate(drill.due));
        }
        text += learner.otherLines;
    }
    return text;
}

}  // namespace connect4
