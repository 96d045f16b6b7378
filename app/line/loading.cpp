#include "line/loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "io/output.hpp"
#include "line/dialogue.hpp"
#include "line/saving.hpp"
#include "text/number.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// Nothing if the player gives up.
std::optional<std::vector<Date>> askForDates(Sitting& sitting) {
    while (true) {
        const std::string answer = sitting.console.ask("On what date? (Enter for any) ");
        if (lowerAscii(answer) == "quit" || lowerAscii(answer) == "cancel") {
            return std::nullopt;
        }
        try {
            return answer.empty() ? std::vector<Date>()
                                  : possibleDates(answer, sitting.keeper.today());
        } catch (const std::invalid_argument& error) {
            sitting.console.say(asSentence(error.what()));
        }
    }
}

void showResult(Sitting& sitting, const SavedGame& saved) {
    const Game& game = saved.game;
    sitting.console.showParagraph(
        game.isOver() ? sitting.console.style().bold(announcement(game, saved.players)) + '\n'
                      : fmt::format("The game is unfinished: {} is to move.\n",
                                    saved.players[game.turn()].nameOrSymbol()));
}

void showStep(Sitting& sitting, const SavedGame& saved, int count) {
    const Game game = saved.game.upTo(count);
    if (count > 0) {
        sitting.console.showParagraph(fmt::format("Move {} of {}: {}\n", count,
                                                  saved.game.moveCount(),
                                                  lastMoveInWords(game, saved.players)));
    }
    showPosition(sitting, game, saved.players);
}

/// The words after `load`, which people type as they would in a shell.
struct LoadRequest {
    bool replay = false;
    std::optional<int> number;
    bool hasOtherOption = false;
    std::string words;

    explicit LoadRequest(std::string_view details) {
        std::vector<std::string_view> split = splitWords(details);
        replay = std::erase(split, "--replay") > 0;
        if (split.size() == 2 && split[0] == "--game") {
            number = parseWholeNumber(split[1]);
        }
        hasOtherOption = !number && std::ranges::any_of(split, [](std::string_view word) {
            return word.starts_with("--");
        });
        words = fmt::to_string(fmt::join(split, " "));
        const bool quoted = words.starts_with('"') || words.starts_with('\'');
        if (const std::size_t close = quoted ? words.rfind(words.front()) : 0; close > 0) {
            words.erase(close, 1).erase(0, 1);
        }
    }
};

std::optional<NumberedGame> chooseGame(Sitting& sitting, const LoadRequest& request) {
    if (request.hasOtherOption) {
        sitting.console.say("Here, load takes a name and a date, or --game N; and --replay.");
        return std::nullopt;
    }
    try {
        if (request.number) {
            return sitting.keeper.archive().at(*request.number);
        }
        const std::optional<Query> query =
            completeQuery(sitting, Query::parse(request.words, sitting.keeper.today()));
        return query ? findGame(sitting, *query) : std::nullopt;
    } catch (const std::system_error&) {
        throw;  // The console itself has failed.
    } catch (const std::runtime_error& error) {
        warn(error.what());
    } catch (const std::invalid_argument& error) {
        warn(error.what());
    }
    return std::nullopt;
}

}  // namespace

std::optional<Query> completeQuery(Sitting& sitting, Query query) {
    if (query.name.empty()) {
        query = Query::parse(
            sitting.console.ask("Who won? (for a tie or an unfinished game, who went first) "),
            sitting.keeper.today());
    }
    if (query.name.empty()) {
        return std::nullopt;
    }
    if (query.dates.empty()) {
        const std::optional<std::vector<Date>> dates = askForDates(sitting);
        if (!dates) {
            return std::nullopt;
        }
        query.dates = *dates;
    }
    return query;
}

std::optional<NumberedGame> findGame(Sitting& sitting, const Query& query) {
    const Lookup lookup = lookUp(sitting.keeper.archive(), query);
    if (lookup.matches.empty()) {
        throw std::runtime_error(noMatch(query, lookup, sitting.keeper.archive()));
    }
    if (lookup.matches.size() == 1) {
        return lookup.matches.front();
    }
    GameList list(DateForm::Words);
    std::vector<int> numbers;
    for (const NumberedGame& entry : lookup.matches) {
        list.add(entry);
        numbers.push_back(entry.number);
    }
    sitting.console.showParagraph(list.table().toString());
    if (!onTerminal()) {
        throw std::runtime_error(
            fmt::format("{} games match; choose one with load --game N", numbers.size()));
    }
    const std::optional<std::size_t> choice = sitting.console.askWhich("Which game?", numbers);
    return choice ? std::optional(lookup.matches[*choice]) : std::nullopt;
}

void introduceGame(Sitting& sitting, const NumberedGame& entry) {
    sitting.console.showParagraph(fmt::format(
        "{}\n{}\n", sitting.console.style().bold(gameTitle(entry)), pairing(entry.saved.players)));
}

void showEnding(Sitting& sitting, const SavedGame& saved) {
    showPosition(sitting, saved.game, saved.players);
    showResult(sitting, saved);
}

void replayGame(Sitting& sitting, const SavedGame& saved) {
    int count = 0;
    showStep(sitting, saved, count);
    while (count < saved.game.moveCount()) {
        std::string answer;
        if (onTerminal()) {
            sitting.console.startParagraph();
            answer =
                lowerAscii(sitting.console.ask("Enter for the next move, or back, end or quit: "));
        }
        const auto means = [&](std::string_view word) {
            return !answer.empty() && word.starts_with(answer);
        };
        if (means("quit")) {
            return;
        }
        if (means("end")) {
            count = saved.game.moveCount();
        } else {
            count = means("back") ? std::max(count - 1, 0) : count + 1;
        }
        showStep(sitting, saved, count);
    }
    showResult(sitting, saved);
}

void loadAtPrompt(Sitting& sitting, std::string_view details) {
    const LoadRequest request(details);
    const std::optional<NumberedGame> entry = chooseGame(sitting, request);
    if (!entry) {
        return;
    }
    if (!request.replay && !entry->saved.game.isOver()) {
        if (mayReplaceGame(sitting)) {
            sitting.match = Match(*entry);
            introduceGame(sitting, *entry);
            showNewGame(sitting);
        }
        return;
    }
    introduceGame(sitting, *entry);
    (request.replay ? replayGame : showEnding)(sitting, entry->saved);
    returnToGame(sitting);
}

}  // namespace connect4::app
