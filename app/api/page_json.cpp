#include "api/page_json.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include "archive/record_reader.hpp"
#include "players/name.hpp"
#include "text/encoding.hpp"
#include "text/number.hpp"
#include "wording/review_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app::api {

Json boardJson(const Diagram& diagram) {
    const Game& game = diagram.game;
    Json board{{"moves", game.moveString()},
               {"columns", game.size().columns()},
               {"rows", game.size().rows()},
               {"discs", Json::array()},
               {"turn", game.isOver() ? Json() : toJson(game.turn())},
               {"landings", Json::array()},
               {"marks", marksJson(diagram)},
               {"isFaint", diagram.isFaint},
               {"showsRowOwners", diagram.showsRowOwners}};
    std::array<int, Size::maxSide + 1> heights{};
    Side side = Side::First;
    for (const int column : game.moves()) {
        const Cell cell{column, ++heights.at(static_cast<std::size_t>(column))};
        board["discs"].push_back({{"side", toJson(side)}, {"cell", toJson(cell)}});
        side = opponent(side);
    }
    for (int column = 1; column <= game.size().columns(); ++column) {
        board["landings"].push_back(game.canPlay(column) ? landingCell(game.board(), column).row
                                                         : 0);
    }
    return board;
}

Json stepJson(const Step& step) {
    constexpr std::array tones{"plain", "right", "wrong"};
    Json object{{"board", boardJson(step.diagram)},
                {"heading", step.heading},
                {"text", step.text},
                {"tone", tones.at(static_cast<std::size_t>(step.tone))},
                {"rule", step.rule}};
    if (step.column) {
        object["column"] = *step.column;
    }
    for (const Step& answer : step.answers) {
        object["answers"].push_back(stepJson(answer));
    }
    return object;
}

Json playersJson(const Players& players) {
    const Players shown = namedByColour(players);
    Json object;
    for (const Side side : {Side::First, Side::Second}) {
        const Player& player = players[side];
        object[fieldOf(side)] = {
            {"name", shown[side].name},
            {"isNamed", !player.name.empty()},
            {"colour", players.colourOf(side) == Side::First ? "blue" : "yellow"},
            {"level", player.level ? Json(player.levelAsShown()) : Json()}};
    }
    return object;
}

Json verdictsJson(const Analysis& analysis) {
    Json labels = Json::array();
    for (int column = 1; column <= std::ssize(analysis.columns); ++column) {
        const std::optional<Verdict>& verdict = analysis.column(column);
        labels.push_back(!verdict ? Json()
                                  : Json{{"kind", kindWord(verdict->kind)},
                                         {"moves", verdict->moves},
                                         {"isExact", verdict->isExact()},
                                         {"isBest", columnLabel(analysis, column).back() == "best"},
                                         {"words", verdictInWords(*verdict)}});
    }
    return labels;
}

Json cardJson(const SavedGame& saved) {
    const Result result = saved.result();
    return {{"board", boardJson({saved.game})},
            {"players", playersJson(saved.players)},
            {"ending", endingWord(result)},
            {"winner", result.winner ? toJson(*result.winner) : Json()},
            {"link", linkJson(saved)}};
}

Json reviewJson(const Story& story) {
    const Players players = namedByColour(story.saved.players);
    Json reply = cardJson(story.saved);
    reply["facts"] = reviewFactsJson(story);
    reply["learner"] = toJson(story.learner);
    if (const ReviewedMove* const moment = story.moment()) {
        reply["lesson"] = topicName(moment->advice->topic);
    }
    for (const Step& step : reviewSteps(story, players)) {
        reply["story"].push_back(stepJson(step));
    }
    for (const ReviewedMove& move : story.review.moves) {
        reply["places"].push_back(
            {{"step", stepJson(illustratePlace(story, move.number() - 1, players))},
             {"verdicts", verdictsJson(move.analysis)},
             {"isMistake", story.isMarked(move)}});
    }
    reply["places"].push_back(
        {{"step", stepJson(illustratePlace(story, story.saved.game.moveCount(), players))}});
    return reply;
}

Json inProgressJson(const std::string& id, const JournalEntry& entry) {
    Json card = cardJson(entry.current);
    card["id"] = id;
    if (entry.hosting) {
        card["code"] = entry.hosting->code;
    }
    return card;
}

Json linkJson(const SavedGame& saved) {
    Json link{{"moves", saved.game.moveString()}};
    const auto addIf = [&](bool isNeeded, const std::string& field, const Json& value) {
        if (isNeeded) {
            link[field] = value;
        }
    };
    addIf(saved.game.size() != Size(), "size", saved.game.size().toString());
    addIf(saved.opening > 0, "opening", std::to_string(saved.opening));
    addIf(saved.players.coloursAreSwapped, "starts", "yellow");
    for (const Side side : {Side::First, Side::Second}) {
        const Player& player = saved.players[side];
        const std::string field = fieldOf(side);
        addIf(!player.name.empty() && !player.level, field, player.name);
        addIf(player.level.has_value(), field + "-level", std::to_string(player.level.value_or(0)));
        addIf(saved.concession && saved.concession->winner == opponent(side),
              std::string(endingWord(saved.result())), field);
    }
    return link;
}

SavedGame readLink(const Json& link) {
    SavedGame saved;
    saved.game =
        Game::fromMoves(link.value("moves", ""),
                        link.contains("size") ? Size::parse(link.value("size", "")) : Size());
    saved.opening =
        std::min(parseWholeNumber(link.value("opening", "")).value_or(0), saved.game.moveCount());
    saved.players.setSymbols(link.value("starts", "") == "yellow" ? "YB" : "BY");
    for (const Side side : {Side::First, Side::Second}) {
        const std::string field = fieldOf(side);
        if (const std::string level = link.value(field + "-level", ""); !level.empty()) {
            saved.players.seatComputer(side, parseLevel(level));
        } else if (const std::string name = link.value(field, ""); !name.empty()) {
            saved.players[side].name = parseStoredName(name);
        }
    }
    if (const auto loser = readSide(link, "resigned"); loser && !saved.game.isOver()) {
        saved.concession = Result::resignationOf(*loser);
    } else if (const auto absent = readSide(link, "forfeit"); absent && !saved.game.isOver()) {
        saved.concession = Result::forfeitOf(*absent);
    }
    return saved;
}

SavedGame readUnfinishedLink(const Json& link) {
    SavedGame saved = readLink(link);
    if (saved.game.isOver()) {
        throw std::invalid_argument("that game is over");
    }
    return saved;
}

Json recordJson(const NumberedGame& entry) {
    // A record's comments may be any bytes, which JSON can't hold.
    return {{"number", entry.number}, {"text", percentEncoded(formatRecord(entry.saved), " :-")}};
}

NumberedGame readRecord(const Json& record) {
    const std::string text = percentDecoded(record.at("text").get<std::string>());
    RecordReader records(text);
    const Record* const found = records.next();
    if (found == nullptr || found->damage) {
        throw std::invalid_argument("that is not a saved game");
    }
    return {readNumber(record.at("number"), 1, std::numeric_limits<int>::max()),
            found->entry.saved};
}

std::string fieldOf(Side side) {
    return toJson(side).get<std::string>();
}

std::optional<Side> readSide(const Json& object, const char* field) {
    const std::string word = object.value(field, "");
    return word.empty() ? std::nullopt
                        : std::optional(word == "first" ? Side::First : Side::Second);
}

int readNumber(const Json& value, int lowest, int highest) {
    if (!value.is_number_integer() || value.get<double>() < lowest ||
        value.get<double>() > highest) {
        throw std::invalid_argument("a number in the request is out of range");
    }
    return value.get<int>();
}

}  // namespace connect4::app::api
