// The referee's part in who plays: names, the computer's seat, and the level "auto", which follows
// the person's results.

#include <cassert>
#include <stdexcept>
#include <utility>

#include "play/referee.hpp"
#include "players/level.hpp"
#include "training/progress_report.hpp"

namespace connect4::play {
namespace {

/// The computer's side, if a person faces it at the level "auto".
std::optional<Side> fittedSide(const Players& players) {
    const std::optional<Side> side = players.onlyComputer();
    return side && players[*side].fitted ? side : std::nullopt;
}

/// The name of the learner whose strength is changed by a game of the player called `name`.
std::string learnerFor(const std::string& name, const Progress& progress) {
    const std::string& heir = progress.settings.names.front();
    return name.empty() && progress.inheritsFromUnnamed(heir) ? heir : name;
}

}  // namespace

void Referee::handle(const Rename& command) {
    assert(command.players.first.level == players().first.level &&
           command.players.second.level == players().second.level);
    state_.live.setPlayers(command.players);
    scoreboard_.rename(players());
    if (state_.bookmark) {
        // A bookmark's tally belongs to the game, whatever its players are called.
        scoreboard_.setScore(state_.bookmark->tally.value_or(Score()));
    }
}

void Referee::handle(const CallComputer& command) {
    const bool wasFitted = fittedSide(players()).has_value();
    state_.live.callComputer(command.level);
    if (!wasFitted) {
        fitLevel(state_.live);
    }
    scoreboard_.seat(players());
    introduceComputer();
}

void Referee::introduceComputer() {
    events_.emplace_back(ComputerSeated{});
    const std::optional<Side> side = players().onlyComputer();
    turn_.outlookIsDue = side && players()[*side].level == perfectLevel && !players()[*side].fitted;
    ++ticket_;
}

void Referee::fitLevel(LiveGame& live) {
    Players seated = live.players();
    const std::optional<Side> side = fittedSide(seated);
    if (!side) {
        return;
    }
    try {
        const Progress progress = store_.progressFile().read();
        const Learner learner =
            progress.learner(learnerFor(seated[opponent(*side)].name, progress));
        const FineLevel level =
            levelThatFits(strengthOf(learner, store_.archive()).value_or(newcomersStrength));
        seated[*side].fitTo(level);
        live.setPlayers(seated);
        // Below level 1 the record still says level 1, so a win must not count as unaided.
        if (level.tenths < 10) {
            live.noteHelp();
        }
    } catch (const std::runtime_error& error) {
        events_.emplace_back(NotRemembered{error.what()});
    }
}

void Referee::updateStrength() {
    const std::optional<Side> side = fittedSide(players());
    if (std::exchange(hasEnded_, true) || !side) {
        return;
    }
    const std::string& name = players()[opponent(*side)].name;
    const FineLevel level = *players()[*side].fitted;
    try {
        Rating strength;
        store_.progressFile(name).change([&](Progress& progress) {
            Learner& learner = progress.activate(learnerFor(name, progress));
            const Rating before = strengthOf(learner, store_.archive()).value_or(newcomersStrength);
            strength = strengthAfter(before, result().pointsOf(opponent(*side)), level);
            learner.strength = strength;
        });
        events_.emplace_back(LevelFitted{level, levelThatFits(strength)});
    } catch (const std::runtime_error& error) {
        events_.emplace_back(NotRemembered{error.what()});
    }
}

}  // namespace connect4::play
