#include "match/score.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <utility>

namespace connect4 {

std::vector<Trial> trialsOf(const MatchReport& report, std::size_t player,
                            std::optional<std::size_t> against) {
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
    // A little over 1.96, since points come in steps.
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

std::vector<Ranked> rankingOf(const MatchReport& report) {
    std::vector<Ranked> ranking;
    ranking.reserve(report.entered);
    for (std::size_t player = 0; player < report.entered; ++player) {
        ranking.push_back({player, shareOf(trialsOf(report, player))});
    }
    const auto valueOf = [](const Ranked& entry) { return entry.share ? entry.share->value : -1; };
    std::ranges::stable_sort(ranking, std::greater(), valueOf);
    for (Ranked& entry : ranking) {
        if (entry.share && !report.isInterrupted) {
            const auto firstEqual = std::ranges::find(ranking, valueOf(entry), valueOf);
            entry.rank = static_cast<int>(firstEqual - ranking.begin()) + 1;
        }
    }
    return ranking;
}

}  // namespace connect4
