// The calls about a position or a finished game, which the page names by a link.

#include <stdexcept>

#include "api/calls.hpp"
#include "api/coaching.hpp"
#include "api/page_json.hpp"
#include "players/name.hpp"
#include "reading/position.hpp"
#include "review/explanation_walk.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app::api {
namespace {

/// Help with a position counts as help in any game against the computer that the position is from.
/// Returns `seen`.
SavedGame countedAsHelp(OpenGames& games, SavedGame seen) {
    if (!seen.players.onlyComputer()) {
        return seen;
    }
    const play::NoteReview help{seen.game, seen.players};
    for (const auto& [id, entry] : games.inProgress()) {
        // A link has no fitted level, so the players are compared as a link gives them.
        if (!entry.current.assisted &&
            help.isAbout(entry.current.game, readLink(linkJson(entry.current)).players)) {
            games.apply(games.open(id), play::NoteHelp{});
        }
    }
    return seen;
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

/// The words for one reading of a pasted board. If they say only who is to move, they are given in
/// the page's colours, as in "Blue (R) is to move".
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

/// The position reader's error message, without the advice about command-line options that ends it.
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

/// A column that the player tried at one step of an explanation.
struct Defence {
    int step = 0;
    int column = 0;
};

/// Each step of the explanation, with the columns that can be tried there.
Json walkJson(ExplanationWalk walk, const Players& players) {
    Json steps = Json::array();
    for (bool isDone = false; !isDone; walk.next()) {
        Json& step = steps.emplace_back(stepJson(illustrateStep(walk, namedByColour(players))));
        for (int column = 1; column <= walk.position().size().columns(); ++column) {
            step["triable"].push_back(walk.canTry(column));
        }
        isDone = walk.isAtEnd();
    }
    return {{"players", playersJson(players)}, {"steps", steps}};
}

Answer answerPosition(Context& /*context*/, const Json& request) {
    const SavedGame saved = readLink(request.at("link"));
    Json reply = cardJson(saved);
    reply["step"] = stepJson(positionStep(saved.game, namedByColour(saved.players), nullptr));
    return reply;
}

Answer answerRead(Context& /*context*/, const Json& request) {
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

Answer answerAnalysis(Context& context, const Json& request) {
    const SavedGame saved = countedAsHelp(context.games, readUnfinishedLink(request.at("link")));
    return Searching([&context, saved](const std::stop_token& stop) {
        const Analysis found = context.thinker.engine().analyse(saved.game, stop);
        if (stop.stop_requested()) {
            return Finishing();
        }
        const Step step = positionStep(saved.game, namedByColour(saved.players), &found);
        return replyWith({{"step", stepJson(step)}, {"verdicts", verdictsJson(found)}});
    });
}

Answer answerExplanation(Context& context, const Json& request) {
    constexpr int mostCells = Size::maxSide * Size::maxSide;
    std::vector<Defence> tried;
    for (const Json& defence : request.value("tried", Json::array())) {
        tried.push_back({readNumber(defence.at("step"), 0, mostCells),
                         readNumber(defence.at("column"), 1, Size::maxSide)});
    }
    const SavedGame saved = countedAsHelp(context.games, readUnfinishedLink(request.at("link")));
    return Searching([&context, saved, tried](const std::stop_token& stop) {
        Engine& engine = context.thinker.engine();
        ExplanationWalk walk(engine.explain(saved.game, stop));
        for (auto next = tried.begin(); next != tried.end() && !stop.stop_requested(); ++next) {
            while (walk.step() < next->step && !walk.isAtEnd()) {
                walk.next();
            }
            if (!walk.canTry(next->column)) {
                throw std::invalid_argument("column " + std::to_string(next->column) +
                                            " can't be tried there");
            }
            walk = walk.trying(engine, next->column, stop);
        }
        return stop.stop_requested() ? Finishing() : replyWith(walkJson(walk, saved.players));
    });
}

Answer answerReview(Context& context, const Json& request) {
    const SavedGame saved = countedAsHelp(context.games, readLink(request.at("link")));
    if (saved.game.moves().empty()) {
        throw std::invalid_argument("there is no move to review");
    }
    std::optional<Side> reader = readSide(request.at("link"), "you");
    const std::string owner = context.home.progressOrDefaults().owner();
    for (const Side side : {Side::First, Side::Second}) {
        // By default the review is for this device's learner, even if they won.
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

}  // namespace

Calls coachingCalls() {
    return {{"position", answerPosition},
            {"read", answerRead},
            {"analysis", answerAnalysis},
            {"explanation", answerExplanation},
            {"review", answerReview}};
}

}  // namespace connect4::app::api
