// The calls that start a game and play it.

#include <map>

#include "api/calls.hpp"
#include "api/coaching.hpp"
#include "api/page_json.hpp"
#include "api/seating.hpp"
#include "players/name.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::api {
namespace {

std::shared_ptr<OpenGame> gameIn(Context& context, const Json& request) {
    return context.games.open(request.at("id").get<std::string>());
}

SavedGame playedNow(const Home& home, SavedGame saved) {
    const LocalTime now = home.clock();
    saved.date = now.date;
    saved.time = now.time;
    return saved;
}

/// The record of a finished game is looked for, because another program may have removed it.
bool isSaved(Context& context, const OpenGame& game) {
    const play::Referee& referee = game.controller.referee();
    const LiveGame& live = referee.state().live;
    if (!live.isSaved() || !live.isOver()) {
        return live.isSaved();
    }
    context.shelf.refresh(referee.store().archive());
    return !context.shelf.copiesOf(live.record()).empty();
}

Score savedTally(Context& context, const Players& players) {
    context.shelf.refresh(context.home.archive);
    return context.shelf.tallyOf(players);
}

/// `carried` is the tally so far, which counts if the saved games show fewer games than it has.
std::shared_ptr<OpenGame> started(Context& context, const LiveGame& live,
                                  const Score& carried = {}) {
    return context.games.start(
        live, std::ranges::max(savedTally(context, live.players()), carried, {}, &Score::games));
}

Json settled(Context& context, const std::shared_ptr<OpenGame>& game) {
    context.games.settle(game);
    Json state = gameStateJson(*game);
    state["isSaved"] = isSaved(context, *game);
    if (state.contains("problem") && state["isSaved"] == false) {
        state["file"] =
            formatRecord(playedNow(context.home, game->controller.referee().state().live.record()));
    }
    return state;
}

GameChoice choiceIn(const Json& request, const Progress& progress) {
    using enum GameChoice::Against;
    const auto against = request.at("against").get<std::string>();
    if (against != "person" && against != "computer") {
        throw std::invalid_argument("there is no such opponent");
    }
    GameChoice choice = usualChoice(against == "person" ? Person : Computer, progress);
    choice.names = request.value("names", choice.names);
    choice.level = readNumber(request.value("level", Json(autoLevel)), autoLevel, perfectLevel);
    choice.computerStarts = request.value("computerStarts", choice.computerStarts);
    choice.size = Size::parse(request.value("size", choice.size.toString()));
    return choice;
}

/// Gives each person the name of their colour in `named`, or against the computer its one person's.
void takeNames(Context& context, OpenGame& game, const Players& named) {
    Players players = game.controller.referee().players();
    const std::optional<Side> computer = named.onlyComputer();
    for (const Side side : {Side::First, Side::Second}) {
        if (!players[side].isComputer()) {
            players[side].name =
                named[computer ? opponent(*computer) : named.colourOf(players.colourOf(side))].name;
        }
    }
    const bool wasSaved = isSaved(context, game);
    game.sitting.apply(play::Rename{players});
    if (wasSaved) {
        game.sitting.apply(play::Save{});
    }
}

/// Gives the people in a game their names. If they had none, the games that they have played here
/// before get the names too, and one who plays the computer becomes the learner.
void rename(Context& context, OpenGame& game, const Json& names) {
    const play::Referee& referee = game.controller.referee();
    Players players = referee.players();
    const std::optional<Side> computer = players.onlyComputer();
    const play::Referee::State& state = referee.state();
    // A game that was only loaded has no tally if it is over, and has an origin if it is not.
    bool areNewcomers =
        state.bookmark && state.bookmark->tally && (referee.isOver() || !state.live.origin());
    for (const Side side : {Side::First, Side::Second}) {
        if (!players[side].isComputer()) {
            areNewcomers = areNewcomers && players[side].name.empty();
            players[side].name =
                parseNameIfAny(names.at(toJson(side).get<std::string>()).get<std::string>());
        }
    }
    players.requireDifferentNames();
    takeNames(context, game, players);
    if (!areNewcomers || (computer && !context.home.progressOrDefaults().owner().empty())) {
        return;
    }
    for (const std::string& id : context.games.earlierGamesOfUnnamed(game)) {
        takeNames(context, *context.games.open(id), players);
    }
    if (computer) {
        context.home.progressFile().change([&](Progress& progress) {
            progress.settings.names.front() = players[opponent(*computer)].name;
        });
    }
}

play::Command commandIn(const std::string& kind, const Json& request) {
    using namespace play;
    if (kind == "drop") {
        return Drop{readNumber(request.at("column"), 1, Size::maxSide)};
    }
    const std::map<std::string, Command> plain{{"undo", Undo{}},
                                               {"redo", Redo{}},
                                               {"save", Save{}},
                                               {"help", NoteHelp{}},
                                               {"rematch", Rematch{}}};
    const auto found = plain.find(kind);
    if (found == plain.end()) {
        throw std::invalid_argument("there is no such command");
    }
    return found->second;
}

/// The question for the computer's move, if it is the computer's turn. The page does not tell of a
/// proven loss, so that question is answered without a search.
std::optional<play::Question> questionOfMove(OpenGame& game) {
    const play::Referee& referee = game.controller.referee();
    if (const auto first = referee.question();
        first && first->kind == play::Question::Kind::Outlook) {
        game.sitting.apply(play::Answer{first->ticket, false});
    }
    return referee.state().live.isComputersTurn() ? referee.question() : std::nullopt;
}

/// A game by link has no journal, and its last link may be opened again on any day.
bool saveOnce(const Home& home, SavedGame saved, bool isWanted) {
    bool isSaved = false;
    home.archive.forEach([&](const NumberedGame& entry) {
        isSaved =
            isSaved || (entry.saved.game == saved.game && entry.saved.players == saved.players);
    });
    if (!isSaved && isWanted) {
        saved = playedNow(home, saved);
        // This looks again under the lock, in case another tab has just saved it.
        home.archive.addMissing({&saved, 1});
    }
    return isSaved || isWanted;
}

}  // namespace

Answer calls::start(Context& context, const Json& request) {
    OpenGames& games = context.games;
    if (request.contains("record")) {
        const NumberedGame entry = readRecord(request.at("record"));
        return settled(context, games.load(entry, savedTally(context, entry.saved.players)));
    }
    if (request.contains("from")) {
        const SavedGame from = readLink(request.at("from"));
        if (from.game.isOver()) {
            throw std::invalid_argument("that game is over");
        }
        return settled(context, started(context, LiveGame::practice(from.game, from.players)));
    }
    return settled(context,
                   started(context, newGame(choiceIn(request, context.home.progressOrDefaults()))));
}

Answer calls::game(Context& context, const Json& request) {
    return settled(context, gameIn(context, request));
}

Answer calls::command(Context& context, const Json& request) {
    std::shared_ptr<OpenGame> game = gameIn(context, request);
    const auto kind = request.at("kind").get<std::string>();
    const bool isAboutTheBoard = kind != "rename" && kind != "save";
    if (isAboutTheBoard && request.at("version") != game->version()) {
        game->sitting.take({play::Refused{play::Refused::Reason::OutOfDate}});
    } else if (kind == "rename") {
        rename(context, *game, request.at("names"));
    } else if (kind == "rematch" && game->controller.allows(play::Rematch{})) {
        // The next game gets an id of its own, so that this one stays as it ended.
        const LiveGame next = rematchOf(game->controller.referee().state().live.record());
        const Score tally = game->controller.referee().score();
        game.reset();
        game = started(context, next, {tally.second, tally.first, tally.ties});
    } else {
        const play::Command command = commandIn(kind, request);
        game->sitting.setRemark({});
        game->sitting.apply(command);
        if (request.value("insists", false) &&
            game->sitting.remark().kind == Remark::Kind::Warning) {
            game->sitting.apply(command);
        }
    }
    return settled(context, game);
}

Answer calls::think(Context& context, const Json& request) {
    const std::shared_ptr<OpenGame> game = gameIn(context, request);
    std::optional<play::Question> question = questionOfMove(*game);
    if (!question) {
        return settled(context, game);
    }
    // Each request has a referee of its own, so only the id tells the thinker of another game.
    question->gameNumber = static_cast<int>(std::hash<std::string>()(game->id));
    return Searching([&context, question = *question, id = game->id,
                      version = game->version()](const std::stop_token& stop) -> Finishing {
        return [&context, id, version, answer = context.thinker.answer(question, stop)] {
            const std::shared_ptr<OpenGame> later = context.games.open(id);
            if (const auto asked = questionOfMove(*later); asked && later->version() == version) {
                later->sitting.apply(play::Answer{asked->ticket, answer.value});
            }
            return settled(context, later);
        };
    });
}

Answer calls::hint(Context& context, const Json& request) {
    const std::shared_ptr<OpenGame> game = gameIn(context, request);
    const play::Referee& referee = game->controller.referee();
    if (!game->controller.allows(play::AskHint{})) {
        throw std::invalid_argument("there is no hint just now");
    }
    game->sitting.apply(play::NoteHelp{});
    context.games.settle(game);
    return Searching([&context, position = referee.game(), players = game->sitting.players(),
                      isForAChild = referee.isForAChild(),
                      version = game->version()](const std::stop_token& stop) {
        Json reply{{"version", version}};
        for (const Step& step :
             hintSteps(context.thinker.engine(), position, players, isForAChild, stop)) {
            reply["steps"].push_back(stepJson(step));
        }
        return replyWith(reply);
    });
}

Answer calls::keep(Context& context, const Json& request) {
    const SavedGame saved = readRecord(request.at("record")).saved;
    if (saved.roomGame.empty() || saved.players.first.level || saved.players.second.level) {
        throw std::invalid_argument("that is no game from a room");
    }
    const Archive& archive = context.home.archive;
    if (request.value("saves", false)) {
        archive.keepCopy(saved);
    }
    const std::optional<NumberedGame> copy = archive.copyOf(saved);
    return Json{{"isSaved", copy && copy->saved.standsAs(saved)}};
}

Answer calls::turn(Context& context, const Json& request) {
    // Anyone can write a link, so it can't claim a win over the computer, or one without moves.
    Json link = request.at("link");
    for (const char* const field : {"first-level", "second-level", "resigned", "forfeit"}) {
        link.erase(field);
    }
    SavedGame saved = readLink(link);
    saved.players.requireDifferentNames();
    const Settings settings = context.home.progressOrDefaults().settings;
    if (request.contains("column")) {
        saved.game.play(readNumber(request.at("column"), 1, Size::maxSide));
    }
    const Json saves = request.value("saves", Json());
    const bool isWanted = saves == "always" || (settings.savesEveryPageGame &&
                                                (saves == "ifKept" || request.contains("column")));
    Json reply = cardJson(saved);
    try {
        reply["isSaved"] = saved.game.isOver() && saveOnce(context.home, saved, isWanted);
    } catch (const std::runtime_error& error) {
        reply["isSaved"] = false;
        reply["problem"] = asSentence("not saved: " + std::string(error.what()));
    }
    return reply;
}

}  // namespace connect4::app::api
