#include "play/auto_level.hpp"

#include "training/progress_report.hpp"

namespace connect4::play {
namespace {

/// Whom a game of the person with that name counts for.
std::string learnerFor(const std::string& name, const Progress& progress) {
    const std::string& heir = progress.settings.names.front();
    return name.empty() && progress.inheritsFromUnnamed(heir) ? heir : name;
}

}  // namespace

std::optional<Side> fittedSide(const Players& players) {
    const std::optional<Side> side = players.onlyComputer();
    return side && players[*side].fitted ? side : std::nullopt;
}

void fitLevel(LiveGame& live, const GameStore& store) {
    Players players = live.players();
    const Side side = fittedSide(players).value();
    const Progress progress = store.progressFile().read();
    const Learner learner = progress.learner(learnerFor(players[opponent(side)].name, progress));
    const FineLevel level =
        levelThatFits(strengthOf(learner, store.archive()).value_or(newcomersStrength));
    players[side].fitTo(level);
    live.setPlayers(players);
    // Below level 1 the record still says level 1, so a win must not count as unaided.
    if (level.tenths < 10) {
        live.noteHelp();
    }
}

FineLevel rememberResult(const LiveGame& live, const GameStore& store) {
    const Side side = fittedSide(live.players()).value();
    const std::string& name = live.players()[opponent(side)].name;
    Rating strength;
    store.progressFile(name).change([&](Progress& progress) {
        Learner& learner = progress.activate(learnerFor(name, progress));
        strength =
            strengthAfter(strengthOf(learner, store.archive()).value_or(newcomersStrength),
                          live.result().pointsOf(opponent(side)), *live.players()[side].fitted);
        learner.strength = strength;
    });
    return levelThatFits(strength);
}

}  // namespace connect4::play
