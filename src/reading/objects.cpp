#include <nlohmann/json.hpp>

#include <algorithm>

#include "reading/position.hpp"
#include "text/json.hpp"

namespace connect4::reading {
namespace {

using Json = nlohmann::json;

constexpr std::array keysOfPosition{"moves", "position", "board"};
constexpr std::array keysOfSideToMove{"mark", "current_player", "to_move"};

/// The game of a Kaggle episode. The moves come from its boards, because Kaggle may have refused
/// an action.
Game gameOfEpisode(const Json& episode) try {
    const Json rules = episode.value("configuration", Json::object());
    if (rules.value("inarow", 4) != 4) {
        throw std::invalid_argument("this episode is not played to four in a row");
    }
    Game game(Size(rules.value("columns", 7), rules.value("rows", 6)));
    std::vector<int> cells(static_cast<std::size_t>(game.size().cells()));
    for (const Json& step : episode.at("steps")) {
        const auto next = step.at(0).at("observation").at("board").get<std::vector<int>>();
        if (const auto changed = std::ranges::mismatch(cells, next).in1; changed != cells.end()) {
            const auto place = static_cast<int>(changed - cells.begin());
            *changed = game.moveCount() % 2 + 1;
            game.play(place % game.size().columns() + 1);
        }
        if (cells != next) {
            throw std::invalid_argument("the boards of this episode do not follow move by move");
        }
    }
    return game;
} catch (const Json::exception&) {
    throw std::invalid_argument("this has steps, but is no episode of Kaggle's ConnectX");
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Returns a discarded value if `text` is not JSON.
Json parsed(std::string_view text) {
    return Json::parse(text, limitDepthTo(32), false);
}

Reading readObject(const Json& object, Reader& reader) {
    if (object.contains("steps") && object["steps"].is_array()) {
        return {gameOfEpisode(object)};
    }
    const Json& state = object.contains("observation") ? object["observation"] : object;
    std::vector<std::string> keys(keysOfPosition.begin(), keysOfPosition.end());
    std::erase_if(keys, [&](const std::string& name) { return !state.contains(name); });
    // Beside another of these keys, a number is only a count.
    if (keys.size() > 1) {
        std::erase_if(keys, [&](const std::string& name) { return state[name].is_number(); });
    }
    const std::string key = keys.size() == 1 ? keys.front() : "";
    if (key.empty() || (key == "board" && stripped(textOf(state[key]), "[] ").empty())) {
        throw std::invalid_argument(
            R"(each line of JSON must be an object with just one of "moves", "position" and "board")");
    }
    if (state[key].is_number() && reader.options().fromZero) {
        throw std::invalid_argument(lostZeros);
    }
    const auto turn = std::ranges::find_if(keysOfSideToMove,
                                           [&](const char* name) { return state.contains(name); });
    // An observation with a "mark" is Kaggle's, whose top row comes first.
    return reader.read(textOf(state[key]),
                       turn == keysOfSideToMove.end() ? "" : textOf(state[*turn]),
                       state.contains("mark") ? std::optional(CellOrder::TopDown) : std::nullopt);
}

}  // namespace

Reading readAnyForm(std::string_view text, Reader& reader) {
    if (!hasAnyOf(text, "{") || !hasAnyOf(text, ":")) {
        return reader.read(text);
    }
    Json object = parsed(text);
    if (object.is_discarded()) {
        // Python prints a dict with other quotes.
        std::string json = plainForm(text);
        std::ranges::replace(json, '\'', '"');
        object = parsed(json);
    }
    return object.is_structured() ? readObject(object, reader) : reader.read(text);
}

bool couldBePosition(std::string_view text, const ReadingOptions& options) {
    Reader reader(options);
    try {
        readAnyForm(text, reader);
        return true;
    } catch (const AmbiguousPosition&) {
        return true;
    } catch (const std::invalid_argument&) {
        return reader.sawZero();
    }
}

Reading readInPlaceOf(Size size, std::string_view text) {
    const bool isGrid = findGrid(plainForm(text.substr(0, longestPosition))).has_value();
    Reader reader({isGrid && !couldBePosition(text, {size}) ? std::nullopt : std::optional(size)});
    return readAnyForm(text, reader);
}

}  // namespace connect4::reading
