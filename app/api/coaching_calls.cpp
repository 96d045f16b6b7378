// The calls about a position or a finished game, which the page names by a link.

#include "api/calls.hpp"
#include "api/coaching.hpp"
#include "api/page_json.hpp"
#include "players/name.hpp"
#include "reading/position.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app::api {
namespace {

/// It is the same game if it has the same players, and one is the start of the other.
void noteHelpWith(const SavedGame& seen, OpenGames& games) {
    for (const auto& [id, entry] : games.inProgress()) {
        const SavedGame& played = entry.current;
        const int shared = std::min(seen.game.moveCount(), played.game.moveCount());
        // A link has no fitted level, so the players are compared as a link gives them.
        if (shared > 0 && !played.assisted && seen.game.upTo(shared) == played.game.upTo(shared) &&
            readLink(linkJson(played)).players == seen.players) {
            const std::shared_ptr<OpenGame> game = games.open(id);
            game->sitting.apply(play::NoteHelp{});
            games.settle(game);
        }
    }
}

/// The game that help is asked about. That counts as help in a game against the computer.
SavedGame linkedGame(Context& context, const Json& request) {
    SavedGame saved = readLink(request.at("link"));
    if (saved.players.onlyComputer()) {
        noteHelpWith(saved, context.games);
    }
    return saved;
}

SavedGame unfinishedGame(Context& context, const Json& request) {
    SavedGame saved = linkedGame(context, request);
    if (saved.game.isOver()) {
        throw std::invalid_argument("that game is over");
    }
    return saved;
}

/// A board's discs keep their colours, and nobody is taken to have played its moves.
Json readingJson(const Reading& reading, const std::string& meaning) {
    SavedGame saved;
    saved.game = reading.game;
    saved.opening = reading.isBoard ? reading.game.moveCount() : 0;
    saved.players.setSymbols(reading.yellowStarted ? "YB" : "BY");
    Json card = cardJson(saved);
    card["meaning"] = meaning;
    return card;
}

/// A choice that says only who is to move names the colour that its picture has.
std::string meaningOf(const AmbiguousPosition::Choice& choice) {
    const std::string& words = choice.meaning;
    const std::size_t end = words.find(" is to move");
    if (end == std::string::npos || words.find(", ") != std::string::npos) {
        return capitalised(words);
    }
    const std::string pasted = words.substr(0, end);
    const std::string colour = choice.reading.yellowStarted ? "yellow" : "blue";
    const std::string aside = " (" + (end == 1 ? capitalised(pasted) : pasted) + ')';
    return capitalised(colour) + (colour.starts_with(pasted) ? "" : aside) + words.substr(end);
}

/// A reader's refusal, without the advice about command-line options that ends it.
std::string withoutOptions(std::string refusal) {
    constexpr std::string_view ofSize = "--size says";
    if (const std::size_t place = refusal.find(ofSize); place != std::string::npos) {
        return refusal.replace(place, ofSize.size(), "should be");
    }
    const std::size_t option = refusal.find(" --");
    if (option == std::string::npos) {
        return refusal;
    }
    const std::size_t alternative = refusal.rfind(", or ", option);
    return refusal.substr(
        0, alternative != std::string::npos ? alternative : refusal.rfind("; ", option));
}

}  // namespace

Answer calls::position(Context& /*context*/, const Json& request) {
    const SavedGame saved = readLink(request.at("link"));
    Json reply = cardJson(saved);
    reply["step"] = stepJson(positionStep(saved.game, namedByColour(saved.players), nullptr));
    return reply;
}

Answer calls::read(Context& /*context*/, const Json& request) {
    Json reply{{"cause", ""}, {"readings", Json::array()}};
    try {
        reply["readings"].push_back(
            readingJson(reading::readInPlaceOf(Size::parse(request.value("size", "7x6")),
                                               request.at("text").get<std::string>()),
                        ""));
    } catch (const AmbiguousPosition& ambiguity) {
        reply["cause"] = asSentence(ambiguity.cause);
        for (const AmbiguousPosition::Choice& choice : ambiguity.choices) {
            reply["readings"].push_back(readingJson(choice.reading, meaningOf(choice)));
        }
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(withoutOptions(error.what()));
    }
    return reply;
}

Answer calls::analysis(Context& context, const Json& request) {
    return Searching(
        [&context, saved = unfinishedGame(context, request)](const std::stop_token& stop) {
            const Analysis found = context.thinker.engine().analyse(saved.game, stop);
            if (stop.stop_requested()) {
                return Finishing();
            }
            return replyWith(
                {{"step", stepJson(positionStep(saved.game, namedByColour(saved.players), &found))},
                 {"verdicts", verdictsJson(found)}});
        });
}

Answer calls::explanation(Context& context, const Json& request) {
    constexpr int mostCells = Size::maxSide * Size::maxSide;
    std::vector<Defence> tried;
    for (const Json& defence : request.value("tried", Json::array())) {
        tried.push_back({readNumber(defence.at("step"), 0, mostCells),
                         readNumber(defence.at("column"), 1, Size::maxSide)});
    }
    return Searching(
        [&context, saved = unfinishedGame(context, request), tried](const std::stop_token& stop) {
            ExplanationWalk walk = explanationOf(context.thinker.engine(), saved.game, tried, stop);
            Json reply{{"players", playersJson(saved.players)}};
            for (bool isDone = stop.stop_requested(); !isDone; walk.next()) {
                Json step = stepJson(illustrateStep(walk, namedByColour(saved.players)));
                step["triable"] = Json::array();
                for (int column = 1; column <= saved.game.size().columns(); ++column) {
                    step["triable"].push_back(walk.canTry(column));
                }
                reply["steps"].push_back(step);
                isDone = walk.isAtEnd();
            }
            return replyWith(reply);
        });
}

Answer calls::review(Context& context, const Json& request) {
    const SavedGame saved = linkedGame(context, request);
    if (saved.game.moves().empty()) {
        throw std::invalid_argument("there is no move to review");
    }
    std::optional<Side> reader = readSide(request.at("link"), "you");
    const std::string owner = context.home.progressOrDefaults().owner();
    for (const Side side : {Side::First, Side::Second}) {
        // The review is then for whoever has this device, even if they won.
        if (!reader && !owner.empty() && personKey(saved.players[side].name) == personKey(owner)) {
            reader = side;
        }
    }
    return Searching([&context, saved, reader](const std::stop_token& stop) {
        const Review found = reviewGame(context.thinker.engine(), saved, stop);
        return stop.stop_requested() ? Finishing()
                                     : replyWith(reviewJson(storyOf(saved, found, reader)));
    });
}

}  // namespace connect4::app::api
