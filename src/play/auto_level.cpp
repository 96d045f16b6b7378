#include "play/auto_level.hpp"

namespace connect4::play {

std::optional<Side> fittedSide(const Players& players) {
    const std::optional<Side> side = players.onlyComputer();
    return side && players[*side].fitted ? side : std::nullopt;
}

void fitLevel(Match& match, const GameStore& store) {
    Players players = match.players();
    const Side side = fittedSide(players).value();
    const Learner learner = store.notebook().read().learner(players[opponent(side)].name);
    const FineLevel level = levelThatFits(learner.strength.value_or(newcomersStrength));
    players[side].fitTo(level);
    match.setPlayers(players);
    // The record can only say level 1, and a win would not be one against that.
    if (level.tenths < 10) {
        match.noteHelp();
    }
}

FineLevel rememberResult(const Match& match, const GameStore& store) {
    const Side side = fittedSide(match.players()).value();
    const std::string& name = match.players()[opponent(side)].name;
    const std::optional<Side> winner = match.result().winner;
    const double points = (winner != side ? 0.5 : 0) + (winner == opponent(side) ? 0.5 : 0);
    Rating strength;
    store.notebook(name).change([&](Notes& notes) {
        Learner& learner = notes.activate(name);
        strength = strengthAfter(learner.strength.value_or(newcomersStrength), points,
                                 *match.players()[side].fitted);
        learner.strength = strength;
    });
    return levelThatFits(strength);
}

}  // namespace connect4::play
