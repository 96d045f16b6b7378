#include "wording/match_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "players/level.hpp"
#include "rules/solved_size.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/plural.hpp"
#include "wording/review_words.hpp"
#include "wording/table.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::vector<std::string> rowOf(const MatchReport& report, const Standing& player) {
    const std::optional<Measured>& score = player.score;
    std::vector<std::string> cells{
        (player.rank ? fmt::format("{}. ", *player.rank) : "") + player.contestant.name,
        std::to_string(player.results.wins), std::to_string(player.results.draws),
        std::to_string(player.results.losses), score ? percent(score->value) : "-"};
    if (report.entered > 2) {
        cells.push_back(
            score ? fmt::format("{:.0f} to {:.0f}%", 100 * score->lowest, 100 * score->highest)
                  : "-");
    }
    if (report.rules.grades) {
        for (const int moves : {player.perfect, player.good}) {
            cells.push_back(player.graded > 0 ? percent(1.0 * moves / player.graded) : "-");
        }
    }
    return cells;
}

std::string standingsTable(const MatchReport& report) {
    using enum Table::Align;
    std::vector<Table::Column> columns{
        {"player"}, {"won", Right}, {"drawn", Right}, {"lost", Right}, {"score", Right}};
    std::vector<Standing> players = report.players;
    if (report.entered > 2) {
        columns.push_back({"95% interval", Right});
        std::ranges::stable_sort(players, std::greater(), [](const Standing& player) {
            return player.score ? player.score->value : -1;
        });
    }
    if (report.rules.grades) {
        columns.insert(columns.end(), {{"perfect", Right}, {"good", Right}});
    }
    Table table(columns);
    std::string disqualified;
    for (const Standing& player : players) {
        if (player.disqualification) {
            disqualified +=
                fmt::format("  {} {}.\n", player.contestant.name, player.disqualification->reason);
        } else {
            table.add(rowOf(report, player));
        }
    }
    return table.toString() +
           (disqualified.empty()
                ? ""
                : "\nDisqualified for never making a move. Their games count for nobody.\n" +
                      disqualified + '\n');
}

/// Says how many trials the confidence intervals rest on.
std::string evidenceNote(const MatchReport& report) {
    // The first game's first player has results, which a disqualified player has not.
    const Standing& player = report.players[report.games.front().first];
    const std::size_t trials = player.trials;
    if (!report.rules.hasOpenings) {
        return fmt::format(
            "Games count in pairs, and a pair that repeats another is no new evidence.\n"
            "{} had {}.\n",
            player.contestant.name, countOf(trials, "different pair"));
    }
    return fmt::format(
        "The intervals rest on {}, because a repeated one adds no evidence{}.\n",
        countOf(trials, "different opening"),
        !report.isInterrupted && 2 * trials < static_cast<std::size_t>(report.rules.games)
            ? ".\nThis board has no others, so more --games would not narrow the interval"
            : "");
}

/// Gives the bot's whole command if its name holds only the end of it, and how long its moves took.
std::string notesOnBot(const Standing& player) {
    const Contestant& bot = player.contestant;
    std::string text =
        bot.name.starts_with("...") ? fmt::format("{} is: {}\n", bot.name, bot.command) : "";
    if (std::vector<double> seconds = player.seconds; !seconds.empty()) {
        std::ranges::sort(seconds);
        text += fmt::format("Moves of {}: median {:.1f} ms, slowest {:.1f} ms.\n", bot.name,
                            1000 * seconds[seconds.size() / 2], 1000 * seconds.back());
    }
    return text;
}

/// A score of 0% or 100% gives no finite rating, so an interval can be open at either end.
std::string ratingInWords(const Measured& share) {
    const std::optional<double> lowest = ratingDifference(share.lowest);
    const std::optional<double> highest = ratingDifference(share.highest);
    if (lowest && highest) {
        return fmt::format("{:+} ({:+} to {:+})", std::lround(*ratingDifference(share.value)),
                           std::lround(*lowest), std::lround(*highest));
    }
    if (lowest || highest) {
        return fmt::format("at {} {:+}", lowest ? "least" : "most",
                           std::lround(lowest ? *lowest : *highest));
    }
    return "unknown";
}

std::string comparison(const MatchReport& report) {
    const Standing& one = report.players[0];
    const Standing& other = report.players[1];
    const Measured share = one.score.value();
    const std::string verdict =
        share.lowest > 0.5 || share.highest < 0.5
            ? fmt::format("The stronger is {}.", (share.value > 0.5 ? one : other).contestant.name)
            : "Neither is clearly stronger.";
    return fmt::format(
        "{}\nFor {}, with 95% confidence intervals:\n  score   {} ({} to {})\n  rating  {}\n",
        verdict, one.contestant.name, percent(share.value), percent(share.lowest),
        percent(share.highest), ratingInWords(share));
}

std::string levelInWords(const MatchReport& report) {
    const Measured& level = *report.level;
    const int nearest = nearestLevel(level.value);
    const std::string named =
        fmt::format("level {} ({})", nearest, levelName(nearest, report.rules.size));
    if (level.highest < 1) {
        return fmt::format("{} is weaker than {}.\n", report.players[0].contestant.name, named);
    }
    const auto within = [](double value) { return std::clamp<double>(value, 1, perfectLevel); };
    return fmt::format("{} is equal to {}.\nWith 95% confidence it is between {:.1f} and {:.1f}.\n",
                       report.players[0].contestant.name, named, within(level.lowest),
                       within(level.highest));
}

std::string gradingNote(const MatchReport& report) {
    return std::string("Perfect moves had the best exact score. Good moves kept the outcome.\n") +
           (isSolvedExactly(report.rules.size)
                ? ""
                : "On this size, only the later moves can be solved, and only those count.\n");
}

std::string blundersOf(const Standing& player, const Invocation& invocation) {
    std::string text = player.blunders.empty()
                           ? ""
                           : fmt::format("\nThe worst blunders of {}:\n", player.contestant.name);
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
        if (!entry.forfeit || entry.playerToMove() != player) {
            continue;
        }
        ++count;
        if (reasons.size() < mostShown && std::ranges::count(reasons, entry.forfeit->reason) == 0) {
            reasons.push_back(entry.forfeit->reason);
            text += fmt::format(
                "  {}\n",
                forfeitInWords(
                    fmt::format("In game {}, after {}, it", number,
                                entry.game.moves().empty() ? "no move" : entry.game.moveString()),
                    *entry.forfeit));
        }
    }
    return count == 0 ? ""
                      : fmt::format("\nGames forfeited by {}: {}.\n{}",
                                    report.players[player].contestant.name, count, text);
}

}  // namespace

std::string matchInWords(const MatchReport& report, const Invocation& invocation) {
    if (report.games.empty()) {
        return report.isInterrupted
                   ? "The match was interrupted before both games of any opening were finished.\n"
                   : "";
    }
    std::string text = fmt::format(
        "{}{} on {}, with --seed {}.\n\n{}{}\n", report.isInterrupted ? "Interrupted after " : "",
        countOf(report.games.size(), "game"), report.rules.size.toString(), report.rules.seed,
        standingsTable(report), report.rules.grades ? gradingNote(report) : "");
    if (report.entered <= 2) {
        text += report.level ? levelInWords(report) : comparison(report);
    } else if (report.isInterrupted) {
        text += "Nobody is ranked, because the players have not met the same opponents yet.\n";
    }
    text += evidenceNote(report);
    for (const Standing& player : report.players) {
        text += player.contestant.level ? "" : notesOnBot(player);
    }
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
