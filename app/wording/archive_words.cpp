#include "wording/archive_words.hpp"

#include <fmt/format.h>

#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr Table::Align right = Table::Align::Right;

std::string withLevel(const Player& player, const std::string& name) {
    return player.level ? fmt::format("{}, level {}", name, player.levelAsShown()) : name;
}

std::string dateOf(const SavedGame& saved, DateForm form) {
    if (form == DateForm::Iso) {
        return isoDate(saved.date);
    }
    const bool withTime = form == DateForm::WordsWithTime && !saved.time.empty();
    return dateInWords(saved.date) + (withTime ? " at " + excerpt(saved.time, 12) : "");
}

std::string whyNotFoundByOtherPlayer(const SavedGame& saved) {
    const std::string& name = saved.players[opponent(saved.keySide())].nameOrSymbol();
    if (saved.result().winner) {
        return fmt::format("{} lost to {}, and a game is found by its winner", name,
                           saved.keyName());
    }
    return fmt::format("{} played {}, and {} is found by its first player", name, saved.keyName(),
                       saved.result().isOver() ? "a tie" : "an unfinished game");
}

std::string section(std::string_view title, const Table& table) {
    return table.empty() ? "" : fmt::format("\n{}\n{}", title, table.toString());
}

}  // namespace

std::string pairing(const Players& players) {
    const auto describe = [](const Player& player) {
        return withLevel(player, addressOf(player, player.symbol));
    };
    return fmt::format("{}{} against {}", describe(players.first), players.first.level ? "," : "",
                       describe(players.second));
}

std::string gameTitle(const NumberedGame& entry) {
    return fmt::format("Game {}, saved {}", entry.number,
                       dateOf(entry.saved, DateForm::WordsWithTime));
}

std::string shortResult(const SavedGame& saved) {
    if (saved.result().winner) {
        return saved.keyName() + " won";
    }
    return saved.result().isOver() ? "tie" : "unfinished";
}

std::string whoseItIs(const SavedGame& saved) {
    const std::string& other = saved.players[opponent(saved.keySide())].nameOrSymbol();
    if (saved.result().winner) {
        return fmt::format("{} beat {}", saved.keyName(), other);
    }
    return fmt::format("{} {} {}", saved.keyName(),
                       saved.result().isOver() ? "tied with" : "is playing", other);
}

GameList::GameList(DateForm dateForm)
    : dateForm_(dateForm),
      table_({{"Game", right}, {"Date"}, {"First"}, {"Second"}, {"Moves", right}, {"Result"}}) {}

void GameList::add(const NumberedGame& entry) {
    const SavedGame& saved = entry.saved;
    const Players& players = saved.players;
    table_.add({std::to_string(entry.number), dateOf(saved, dateForm_),
                withLevel(players.first, players.first.nameOrSymbol()),
                withLevel(players.second, players.second.nameOrSymbol()),
                std::to_string(saved.game.moveCount()), shortResult(saved)});
}

std::string savedWhere(const play::Saved& saved) {
    return fmt::format("Saved {}as game {} in {}.", saved.receipt.replaced ? "again " : "",
                       saved.receipt.number, printable(saved.file.native()));
}

std::string saveConfirmation(const play::Saved& saved, const Invocation& invocation) {
    const std::string& name = saved.record.keyName();
    // A name that starts with a dash would be taken for an option.
    const std::string load =
        saved.receipt.keyIsShared || name.starts_with('-')
            ? fmt::format("load --game {}", saved.receipt.number)
            : fmt::format("load {} {}", shellQuoted(name), isoDate(saved.record.date));
    return fmt::format("{}\nTo load it: {}", savedWhere(saved),
                       invocation.command(load, saved.file));
}

std::string howToResume(const Invocation& invocation) {
    return "To come back to this game: " + invocation.command("resume") +
           (invocation.bot.empty() ? "" : " --bot " + shellQuoted(invocation.bot));
}

std::string howToRejoin(const play::CanRejoin& way, const Invocation& invocation) {
    const Invocation anywhere{.usualFile = invocation.usualFile};
    return "To come back to this game: " +
           anywhere.command(fmt::format("join {}{}", way.invitation.toString(),
                                        way.savesTo.empty() ? "" : " --save"),
                            way.savesTo);
}

std::string whatWasSought(const Query& query) {
    std::string dates;
    for (const Date date : query.dates) {
        dates += (dates.empty() ? " on " : " or ") + dateInWords(date);
    }
    return (query.name.empty() ? "" : " for " + excerpt(query.name)) + dates;
}

std::string gamesText(const Archive& archive, const Query& query) {
    GameList list(query.dates.size() > 1 ? DateForm::Words : DateForm::Iso);
    forEachGameOf(archive, query, [&](const NumberedGame& entry) { list.add(entry); });
    return list.table().empty()
               ? fmt::format("There is no saved game{} in {}.\n", whatWasSought(query),
                             printable(archive.path().native()))
               : list.table().toString();
}

std::string noMatch(const Query& query, const Lookup& lookup, const Archive& archive) {
    std::string misses;
    const auto list = [&](const std::deque<NumberedGame>& games, auto describe) {
        for (const NumberedGame& entry : games) {
            misses += fmt::format("\n  game {}, {}: {}", entry.number,
                                  dateInWords(entry.saved.date), describe(entry.saved));
        }
    };
    list(lookup.playedButNotKey, whyNotFoundByOtherPlayer);
    list(lookup.otherDates, whoseItIs);
    if (misses.empty()) {
        list(lookup.otherNames, whoseItIs);
    }
    if (query.dates.empty() && parseWholeNumber(query.name)) {
        misses += "\nTo open a game by its number, use load --game N.";
    } else if (query.dates.empty() && query.name.find_first_of("0123456789") != std::string::npos) {
        misses += "\nGive the name first, then a date such as Monday, 27 March or 2019-03-27.";
    }
    return fmt::format(
        "there is no game{} in {}{}{}", whatWasSought(query), printable(archive.path().native()),
        misses.starts_with("\n ") ? "\nThe nearest, which load --game N opens:" : "", misses);
}

std::string statisticsText(const Statistics& statistics, const std::string& name) {
    if (statistics.players.empty()) {
        return fmt::format("There is no finished game{} to count.\n", whatWasSought({name, {}}));
    }
    const auto number = [](int value) { return std::to_string(value); };
    Table players(
        {{"Player"}, {"Games", right}, {"Wins", right}, {"Draws", right}, {"Losses", right}});
    for (const Tally& tally : statistics.players) {
        players.add({tally.player, number(tally.games()), number(tally.wins), number(tally.draws),
                     number(tally.losses)});
    }
    Table pairs({{"Player"}, {"Against"}, {"Wins", right}, {"Draws", right}, {"Losses", right}});
    for (const Tally& tally : statistics.headToHead) {
        pairs.add({tally.player, tally.opponent, number(tally.wins), number(tally.draws),
                   number(tally.losses)});
    }
    Table levels({{"Player"},
                  {"Level", right},
                  {"Wins", right},
                  {"Assisted wins", right},
                  {"Draws", right},
                  {"Losses", right}});
    for (const Tally& tally : statistics.levels) {
        levels.add({tally.player, number(tally.level), number(tally.wins),
                    number(tally.assistedWins), number(tally.draws), number(tally.losses)});
    }
    return players.toString() + section("Head to head", pairs) +
           section("Against the computer", levels);
}

}  // namespace connect4::app
