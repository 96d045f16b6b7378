#include "wording/match_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "players/level.hpp"
#include "rules/solved_size.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/review_words.hpp"
#include "wording/table.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string shortName(const Standing& player) {
    constexpr std::size_t longest = 30;
    const std::vector<std::string_view> characters = splitCharacters(player.contestant.name);
    // Two commands differ most often at their ends.
    return characters.size() <= longest
               ? player.contestant.name
               : "..." + std::string(characters[characters.size() - longest + 3].begin(),
                                     characters.back().end());
}

std::string standingsTable(const MatchReport& report) {
    using enum Table::Align;
    std::vector<Table::Column> columns{
        {"player"}, {"won", Right}, {"drawn", Right}, {"lost", Right}, {"score", Right}};
    if (report.rules.grades) {
        columns.insert(columns.end(), {{"perfect", Right}, {"good", Right}});
    }
    Table table(columns);
    for (const Standing& player : report.players) {
        const Results& results = player.results;
        const auto share = [&](int moves) {
            return player.graded > 0 ? percent(1.0 * moves / player.graded) : "-";
        };
        std::vector<std::string> cells{shortName(player),
                                       std::to_string(results.wins),
                                       std::to_string(results.draws),
                                       std::to_string(results.losses),
                                       percent(shareOf(results).value),
                                       share(player.perfect),
                                       share(player.good)};
        cells.resize(columns.size());
        table.add(cells);
    }
    return table.toString();
}

std::string comparison(const Standing& one, const Standing& other) {
    const Measured share = shareOf(one.results);
    const auto rating = [](double part) {
        const std::optional<double> difference = ratingDifference(part);
        return difference ? fmt::format("{:+}", std::lround(*difference))
                          : fmt::format("{}infinity", part > 0 ? '+' : '-');
    };
    const std::string verdict =
        share.lowest > 0.5 || share.highest < 0.5
            ? fmt::format("The stronger is {}.", shortName(share.value > 0.5 ? one : other))
            : "Neither is clearly stronger. More --games would narrow it.";
    return fmt::format(
        "{}\nFor {}, with 95% confidence intervals:\n  score   {} ({} to {})\n  rating  {} ({} to "
        "{})\n",
        verdict, shortName(one), percent(share.value), percent(share.lowest),
        percent(share.highest), rating(share.value), rating(share.lowest), rating(share.highest));
}

std::string levelInWords(const MatchReport& report) {
    const Measured& level = *report.level;
    const int nearest = nearestLevel(level.value);
    const std::string named =
        fmt::format("level {} ({})", nearest, levelName(nearest, report.rules.size));
    if (level.highest < 1) {
        return fmt::format("{} is weaker than {}.\n", shortName(report.players[0]), named);
    }
    const auto within = [](double value) { return std::clamp<double>(value, 1, perfectLevel); };
    return fmt::format("{} is equal to {}.\nWith 95% confidence it is between {:.1f} and {:.1f}.\n",
                       shortName(report.players[0]), named, within(level.lowest),
                       within(level.highest));
}

std::string gradingNote(const MatchReport& report) {
    return std::string("Perfect moves had the best exact score. Good moves kept the outcome.\n") +
           (isSolvedExactly(report.rules.size)
                ? ""
                : "Off 7x6, only the later moves can be proven, and only those count.\n");
}

std::string blundersOf(const Standing& player, const Invocation& invocation) {
    std::string text = player.blunders.empty()
                           ? ""
                           : fmt::format("\nThe worst blunders of {}:\n", shortName(player));
    for (const ReviewedMove& move : player.blunders) {
        text += fmt::format("  {}\n", commandThatShows(move, invocation));
        const std::string words = wrapped(blunderInWords(move), 72);
        for (const std::string_view line : splitLines(words)) {
            text += fmt::format("      {}\n", line);
        }
    }
    return text;
}

std::string forfeitsOf(const MatchReport& report, std::size_t player) {
    constexpr int mostShown = 3;
    std::string text;
    int count = 0;
    std::vector<std::string> reasons;
    for (int number = 0; const MatchGame& entry : report.games) {
        ++number;
        if (!entry.forfeit || entry.playerOf(entry.game.turn()) != player) {
            continue;
        }
        ++count;
        if (reasons.size() < mostShown && std::ranges::count(reasons, entry.forfeit->reason) == 0) {
            reasons.push_back(entry.forfeit->reason);
            text +=
                fmt::format("  {}\n", forfeitInWords(fmt::format("In game {}, after {}, it", number,
                                                                 entry.game.moveString()),
                                                     *entry.forfeit));
        }
    }
    return count == 0 ? ""
                      : fmt::format("\nGames forfeited by {}: {}.\n{}",
                                    shortName(report.players[player]), count, text);
}

}  // namespace

std::string matchInWords(const MatchReport& report, const Invocation& invocation) {
    std::string text = fmt::format(
        "{} game{} on {}, with --seed {}.\n\n{}{}\n{}", report.games.size(),
        report.games.size() == 1 ? "" : "s", report.rules.size.toString(), report.rules.seed,
        standingsTable(report), report.rules.grades ? gradingNote(report) : "",
        report.level ? levelInWords(report) : comparison(report.players[0], report.players[1]));
    for (std::size_t player = 0; player < report.players.size(); ++player) {
        text += forfeitsOf(report, player) + blundersOf(report.players[player], invocation);
    }
    return text;
}

std::string blunderInWords(const ReviewedMove& move) {
    return fmt::format("{} {}", remarkHeadline(move, {}), bestInWords(move.analysis));
}

std::string commandThatShows(const ReviewedMove& move, const Invocation& invocation) {
    const Size size = move.before.size();
    return invocation.command(fmt::format("analyze {}{}", move.before.moveString(),
                                          size == Size() ? "" : " --size " + size.toString()));
}

}  // namespace connect4::app
