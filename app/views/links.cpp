#include "views/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "players/name.hpp"
#include "text/encoding.hpp"
#include "text/number.hpp"
#include "text/pieces.hpp"
#include "views/screens.hpp"

namespace connect4::app {
namespace {

void openGameInProgress(Navigator& screens) {
    const std::vector<InterruptedGame> games = screens.store().interruptedGames();
    const auto latest = std::ranges::find_if(games, [](const InterruptedGame& game) {
        return !game.hosting && !game.current.result().isOver();
    });
    if (latest != games.end()) {
        openGame(screens, play::Resume{*latest});
        return;
    }
    Players players;
    players.first.name = screens.settings().names.front();
    players.second.name = screens.settings().names.back();
    players.requireDifferentNames();
    openGame(screens, play::Start{LiveGame(Game(screens.settings().size), players)});
}

}  // namespace

std::string linkTo(std::string_view kind, const Game& game) {
    return fmt::format("{}={}{}", kind, game.moveString(),
                       game.size() == Size() ? "" : "&size=" + game.size().toString());
}

std::string linkToTurn(const Game& game, const Players& players) {
    std::string link = linkTo("turn", game);
    link += players.first.name.empty() ? "" : "&first=" + percentEncoded(players.first.name);
    return link +
           (players.second.name.empty() ? "" : "&second=" + percentEncoded(players.second.name));
}

bool openLink(Navigator& screens, std::string_view link) {
    std::map<std::string_view, std::string_view> values;
    for (const std::string_view part : wordsOf(link, "&")) {
        const std::size_t end = std::min(part.find('='), part.size());
        values.emplace(part.substr(0, end), part.substr(std::min(end + 1, part.size())));
    }
    const auto gameAt = [&](std::string_view key) {
        return Game::fromMoves(values[key],
                               values.contains("size") ? Size::parse(values["size"]) : Size());
    };
    const auto nameAt = [&](std::string_view key) {
        return values[key].empty() ? "" : parseStoredName(percentDecoded(values[key]));
    };
    if (values.contains("play")) {
        openGameInProgress(screens);
    } else if (values.contains("pos")) {
        const Game game = gameAt("pos");
        screens.open(analysisScreen(screens, game, game.moveCount(), {}));
    } else if (values.contains("review")) {
        SavedGame saved;
        saved.game = gameAt("review");
        saved.opening =
            std::min(parseWholeNumber(values["opening"]).value_or(0), saved.game.moveCount());
        if (saved.game.moves().empty()) {
            throw std::invalid_argument("there is no move to review");
        }
        openReview(screens, saved);
    } else if (values.contains("turn")) {
        Players players;
        players.first.name = nameAt("first");
        players.second.name = nameAt("second");
        players.requireDifferentNames();
        screens.open(turnScreen(screens, gameAt("turn"), players, values.contains("moved")));
    } else if (values.contains("learn")) {
        screens.open(lessonScreen(screens, parseLesson(values["learn"])));
    } else if (values["puzzle"] == "daily") {
        const GameStore& store = screens.store();
        screens.open(exerciseScreen(screens, dailyPuzzle(store.today(), {}, store.progressFile())));
    } else {
        return false;
    }
    return true;
}

}  // namespace connect4::app
