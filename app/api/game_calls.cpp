// The calls that start a game and play it.

#include <algorithm>
#include <map>
#include <stdexcept>

#include "api/calls.hpp"
#include "api/page_json.hpp"
#include "api/seating.hpp"
#include "players/name.hpp"
#include "wording/coach_words.hpp"

namespace connect4::app::api {
namespace {

/// The record of a finished game is looked for, because another program may have removed it.
bool isSaved(Context& context, const OpenGame& game) {
    const LiveGame& live = game.live();
    if (!live.isSaved() || !live.isOver()) {
        return live.isSaved();
    }
    context.shelf.refresh(game.referee().store().archive());
    return !context.shelf.copiesOf(live.record()).empty();
}

Json allowedCommands(const OpenGame& game) {
    using namespace play;
    Json names = Json::array();
    for (const auto& [name, command] : {std::pair<const char*, Command>{"undo", Undo{}},
                                        {"redo", Redo{}},
                                        {"hint", AskHint{}},
                                        {"help", NoteHelp{}},
                                        {"rename", Rename{}},
                                        {"rematch", Rematch{}}}) {
        if (game.controller.allows(command)) {
            names.push_back(name);
        }
    }
    if (game.live().isPersonsTurn()) {
        names.push_back("drop");
    }
    return names;
}

/// The reply to every call that opens or changes a game.
Json gameStateJson(Context& context, const OpenGame& game) {
    const play::Referee& referee = game.referee();
    Json state = cardJson(game.live().record());
    state.update({{"id", game.id},
                  {"version", game.version()},
                  {"isComputersTurn", game.live().isComputersTurn()},
                  {"isForAChild", referee.isForAChild()},
                  {"warns", referee.state().settings.warns},
                  {"levelChange", game.sitting.levelChange()},
                  {"allows", allowedCommands(game)},
                  {"isSaved", isSaved(context, game)}});
    if (const Score score = referee.score(); game.earlierTally()) {
        state["tally"] = {{"first", score.first}, {"second", score.second}, {"ties", score.ties}};
    }
    using enum Remark::Kind;
    if (const Remark& remark = game.sitting.remark(); remark.kind == Problem) {
        state["problem"] = remark.text;
        if (state["isSaved"] == false) {
            state["file"] = formatRecord(playedAt(game.live().record(), context.home.clock()));
        }
    } else if (remark.kind == Warning || remark.kind == Refusal) {
        state["remark"] = stepJson({.text = remark.text,
                                    .diagram = remark.diagram.value_or(Diagram{referee.game()}),
                                    .tone = Step::Tone::Wrong,
                                    .column = remark.column});
    }
    return state;
}

/// The new game's tally is that of the players' saved games, or `carried` if that has more games.
Json startGame(Context& context, const LiveGame& live, const Score& carried = {}) {
    Bookmark bookmark;
    if (!live.isOver()) {
        bookmark.tally = std::ranges::max(context.savedGames().tallyOf(live.players()), carried, {},
                                          &Score::games);
    }
    return gameStateJson(context, *context.games.start(live, bookmark));
}

GameChoice readChoice(const Json& request, const Progress& progress) {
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

play::Command readCommand(const std::string& kind, const Json& request) {
    using namespace play;
    if (kind == "drop") {
        return Drop{readNumber(request.at("column"), 1, Size::maxSide)};
    }
    const std::map<std::string, Command> plain{{"undo", Undo{}},
                                               {"redo", Redo{}},
                                               {"save", Save{}},
                                               {"help", NoteHelp{}},
                                               {"rematch", Rematch{}}};
    if (!plain.contains(kind)) {
        throw std::invalid_argument("there is no such command");
    }
    return plain.at(kind);
}

/// Gives each person in the game the name that their colour has in `named`, or against the computer
/// the name of its opponent there. A game that was saved is saved again.
void copyNames(Context& context, const OpenGamePointer& game, const Players& named) {
    Players players = game->live().players();
    const std::optional<Side> computer = named.onlyComputer();
    for (const Side side : {Side::First, Side::Second}) {
        if (!players[side].isComputer()) {
            players[side].name =
                named[computer ? opponent(*computer) : named.colourOf(players.colourOf(side))].name;
        }
    }
    const bool wasSaved = isSaved(context, *game);
    context.games.apply(game, play::Rename{players});
    if (wasSaved) {
        context.games.apply(game, play::Save{});
    }
}

/// Gives the people in a game their names. If they had none, the games that they have played here
/// before get the names too, and a person who plays the computer becomes the learner.
void rename(Context& context, const OpenGamePointer& game, const Json& names) {
    Players players = game->live().players();
    const std::optional<Side> computer = players.onlyComputer();
    // The players of a game that was only loaded may be anybody. Such a game has no tally if it is
    // over, and has an origin if it is not.
    bool areNewcomers = game->earlierTally() && (game->live().isOver() || !game->live().origin());
    for (const Side side : {Side::First, Side::Second}) {
        if (!players[side].isComputer()) {
            areNewcomers = areNewcomers && players[side].name.empty();
            players[side].name = parseNameIfAny(names.at(fieldOf(side)).get<std::string>());
        }
    }
    players.requireDifferentNames();
    copyNames(context, game, players);
    if (!areNewcomers || (computer && !context.home.progressOrDefaults().owner().empty())) {
        return;
    }
    nameEarlierGames(context, players, game->earlierTally()->games());
    if (computer) {
        context.home.progressFile().change([&](Progress& progress) {
            progress.settings.names.front() = players[opponent(*computer)].name;
        });
    }
}

/// The question for the computer's move, if it is the computer's turn. The page does not announce
/// a proven loss, so the question about that is answered without a search.
std::optional<play::Question> moveQuestion(OpenGame& game) {
    const std::optional<play::Question> first = game.referee().question();
    if (first && first->kind == play::Question::Kind::Outlook) {
        game.sitting.apply(play::Answer{first->ticket, false});
    }
    return game.live().isComputersTurn() ? game.referee().question() : std::nullopt;
}

OpenGamePointer requestedGame(Context& context, const Json& request) {
    return context.games.open(request.at("id").get<std::string>());
}

Answer answerStart(Context& context, const Json& request) {
    if (request.contains("record")) {
        const NumberedGame entry = readRecord(request.at("record"));
        const OpenGamePointer opened = context.games.reopen(entry.saved);
        return opened ? gameStateJson(context, *opened) : startGame(context, LiveGame(entry));
    }
    if (request.contains("from")) {
        const SavedGame from = readUnfinishedLink(request.at("from"));
        return startGame(context, LiveGame::practice(from.game, from.players));
    }
    return startGame(context, newGame(readChoice(request, context.home.progressOrDefaults())));
}

Answer answerGame(Context& context, const Json& request) {
    return gameStateJson(context, *requestedGame(context, request));
}

Answer answerCommand(Context& context, const Json& request) {
    OpenGamePointer game = requestedGame(context, request);
    const auto kind = request.at("kind").get<std::string>();
    if (kind == "rename") {
        rename(context, game, request.at("names"));
    } else if (kind != "save" && request.at("version") != game->version()) {
        game->sitting.take({play::Refused{play::Refused::Reason::OutOfDate}});
    } else if (kind == "rematch" && game->controller.allows(play::Rematch{})) {
        // The next game gets an id of its own, so that this one stays as it ended.
        LiveGame next = game->live();
        next.rematch(game->referee().state().settings.colours);
        const Score tally = game->referee().score();
        game.reset();
        return startGame(context, next, {tally.second, tally.first, tally.ties});
    } else {
        const play::Command command = readCommand(kind, request);
        game->sitting.setRemark({});
        context.games.apply(game, command);
        // The referee has forgotten the warning that it gave in an earlier request.
        if (request.value("insists", false) &&
            game->sitting.remark().kind == Remark::Kind::Warning) {
            context.games.apply(game, command);
        }
    }
    return gameStateJson(context, *game);
}

Answer answerThink(Context& context, const Json& request) {
    const OpenGamePointer game = requestedGame(context, request);
    std::optional<play::Question> question = moveQuestion(*game);
    if (!question) {
        return gameStateJson(context, *game);
    }
    // Each request has a referee of its own, so only the id can tell the thinker of a new game.
    question->gameNumber = static_cast<int>(std::hash<std::string>()(game->id));
    return Searching([&context, question = *question, id = game->id,
                      version = game->version()](const std::stop_token& stop) -> Finishing {
        return [&context, id, version, answer = context.thinker.answer(question, stop)] {
            const OpenGamePointer later = context.games.open(id);
            if (const auto asked = moveQuestion(*later); asked && later->version() == version) {
                context.games.apply(later, play::Answer{asked->ticket, answer.value});
            }
            return gameStateJson(context, *later);
        };
    });
}

Answer answerHint(Context& context, const Json& request) {
    const OpenGamePointer game = requestedGame(context, request);
    if (!game->controller.allows(play::AskHint{})) {
        throw std::invalid_argument("there is no hint just now");
    }
    context.games.apply(game, play::NoteHelp{});
    return Searching([&context, position = game->live().game(), players = game->sitting.players(),
                      isForAChild = game->referee().isForAChild(),
                      version = game->version()](const std::stop_token& stop) {
        const Hint hint = context.thinker.engine().hint(position, stop);
        if (stop.stop_requested()) {
            return Finishing();
        }
        Json reply{{"version", version}};
        using enum HintStep::Kind;
        for (const HintStep::Kind kind : {Nudge, Column, Reason}) {
            reply["steps"].push_back(
                stepJson(illustrateHint({hint, kind, isForAChild}, position, players)));
        }
        return replyWith(reply);
    });
}

}  // namespace

void nameEarlierGames(Context& context, const Players& named, int tallied) {
    for (const std::string& id :
         context.games.earlierGamesOfUnnamed(named.onlyComputer().has_value(), tallied)) {
        copyNames(context, context.games.open(id), named);
    }
}

Calls gameCalls() {
    return {{"start", answerStart},
            {"game", answerGame},
            {"command", answerCommand},
            {"think", answerThink},
            {"hint", answerHint}};
}

}  // namespace connect4::app::api
