// The referee's part in a game with a distant friend. The room decides what happens, and the
// referee follows it, so that the game can be shown and saved like any other.

#include <algorithm>
#include <stdexcept>

#include "play/referee.hpp"

namespace connect4::play {

Events Referee::openFromRoom(SavedGame game, std::span<const SavedGame> earlier, const Score& tally,
                             const std::optional<SavedGame>& origin) {
    // Closing the game in play saves it, and the games before it were saved when it was opened.
    if (const auto shown = std::ranges::find(earlier, state_.live.roomGame(), &SavedGame::roomGame);
        state_.inPlay && shown != earlier.end()) {
        earlier = {shown + 1, earlier.end()};
    }
    closeGame(Keeping::None);
    for (const SavedGame& missed : state_.settings.autoSave ? earlier : earlier.first(0)) {
        try {
            store_.archive().keepCopy(missed);
        } catch (const std::runtime_error& error) {
            state_.saveFailure = error.what();
            events_.emplace_back(SaveFailed{missed, error.what()});
        }
    }
    std::optional<NumberedGame> copy;
    try {
        copy = store_.archive().copyOf(game);
    } catch (const std::runtime_error&) {
        copy.reset();  // The next save will report what is wrong with the file.
    }
    if (!copy && origin && tally == Score()) {
        copy = {0, *origin};
    }
    game.otherLines = copy ? copy->saved.otherLines : "";
    LiveGame live(NumberedGame{0, game});
    live.setOrigin(copy);
    state_.showsVerdicts = false;
    openGame(std::move(live));
    scoreboard_.setScore(tally);
    return finishCommand();
}

Events Referee::stepTowards(const SavedGame& room) {
    LiveGame& live = state_.live;
    live.setPlayers(room.players);
    const std::vector<int>& moves = room.game.moves();
    const auto next = std::ranges::mismatch(moves, game().moves()).in1;
    const auto shared = static_cast<int>(next - moves.begin());
    if (shared < game().moveCount() || (isOver() && !live.record().standsAs(room))) {
        live.takeBackTo(shared);
        positionChanged(MovesRetraced{});
    } else if (next != moves.end()) {
        const bool byOther = !live.isPersonsTurn();
        live.play(*next);
        positionChanged(DiscDropped{byOther});
    } else if (room.concession && !isOver()) {
        concede(*room.concession, {});
    }
    return finishCommand();
}

}  // namespace connect4::play
