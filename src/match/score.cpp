#include "match/score.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

namespace connect4 {

std::vector<Trial> trialsOf(const MatchReport& report, std::size_t player,
                            std::optional<std::size_t> against) {
    // Pairs of games that get the same key belong to the same trial.
    std::map<int, std::pair<std::string, Trial>> pairs;
    for (const MatchGame& entry : report.games) {
        const Side side = entry.first == player ? Side::First : Side::Second;
        if (entry.playerOf(side) == player &&
            (!against || entry.playerOf(opponent(side)) == against)) {
            auto& [key, trial] = pairs[entry.number / 2];
            if (report.rules.hasOpenings) {
                key = entry.game.upTo(entry.given).moveString();
            } else {
                key += entry.game.moveString() + ' ';
            }
            trial = {trial.games + 1, trial.points + entry.result.pointsOf(side)};
        }
    }
    std::map<std::string, Trial> alike;
    for (const auto& [number, pair] : pairs) {
        alike[pair.first].games += pair.second.games;
        alike[pair.first].points += pair.second.points;
    }
    std::vector<Trial> trials(alike.size());
    std::ranges::transform(alike, trials.begin(), [](const auto& entry) { return entry.second; });
    return trials;
}

std::optional<Measured> shareOf(std::span<const Trial> trials) {
    if (trials.empty()) {
        return std::nullopt;
    }
    double games = 0;
    double points = 0;
    double squares = 0;
    for (const Trial& trial : trials) {
        games += trial.games;
        points += trial.points;
        squares += trial.points * trial.points / trial.games;
    }
    // This is a little over the usual 1.96 for 95%, because points come in steps.
    constexpr double deviations = 2;
    constexpr double added = deviations * deviations;
    const auto count = static_cast<double>(trials.size());
    const double share = points / games;
    const double centre = (count * share + added / 2) / (count + added);
    const double variance =
        (count * squares / games + added / 2) / (count + added) - centre * centre;
    const double margin = deviations * std::sqrt(variance / (count + added));
    return Measured{share, std::clamp(centre - margin, 0.0, share),
                    std::clamp(centre + margin, share, 1.0)};
}

Results independentResults(std::span<const Trial> trials) {
    Results results;
    for (const Trial& trial : trials) {
        const int games = std::min(trial.games, 2);
        const auto halfPoints =
            static_cast<int>(std::lround(2 * games * trial.points / trial.games));
        results.wins += halfPoints / 2;
        results.draws += halfPoints % 2;
        results.losses += games - (halfPoints + 1) / 2;
    }
    return results;
}

void scoreAndRank(MatchReport& report) {
    for (std::size_t index = 0; Standing & player : report.players) {
        const std::vector<Trial> trials = trialsOf(report, index++);
        player.score = shareOf(trials);
        player.trials = trials.size();
    }
    for (Standing& player : report.players) {
        const auto isAhead = [&](const Standing& other) {
            return other.score && other.score->value > player.score->value;
        };
        if (player.score && report.entered > 2 && !report.isInterrupted) {
            player.rank = 1 + static_cast<int>(std::ranges::count_if(report.players, isAhead));
        }
    }
}

}  // namespace connect4
