#include "cli/json_position.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

/// The moves come from the boards, since an action may be one that Kaggle refused.
Game gameOfEpisode(const nlohmann::json& episode) {
    const nlohmann::json rules = episode.value("configuration", nlohmann::json::object());
    if (rules.value("inarow", 4) != 4) {
        throw std::invalid_argument("this episode is not played to four in a row");
    }
    Game game(Size(rules.value("columns", 7), rules.value("rows", 6)));
    std::vector<int> cells(static_cast<std::size_t>(game.size().cells()));
    for (const nlohmann::json& step : episode.at("steps")) {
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
}

std::string textOf(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Writing out a value recurses, so its depth must have a limit.
nlohmann::json parsed(std::string_view text) {
    return nlohmann::json::parse(
        text,
        [](int depth, nlohmann::json::parse_event_t /*event*/, nlohmann::json& /*value*/) {
            constexpr int deepest = 32;
            if (depth > deepest) {
                throw std::invalid_argument("the JSON is nested more than 32 deep");
            }
            return true;
        },
        false);
}

}  // namespace

Reading readJsonOrPosition(std::string_view text, reading::Reader& reader) {
    const nlohmann::json object = trim(text).starts_with('{') ? parsed(text) : nlohmann::json();
    if (!object.is_object()) {
        return reader.read(text);
    }
    if (object.contains("steps") && object["steps"].is_array()) {
        try {
            return {gameOfEpisode(object)};
        } catch (const nlohmann::json::exception&) {
            throw std::invalid_argument("this has steps, but is no episode of Kaggle's ConnectX");
        }
    }
    std::string toMove;
    for (const std::string_view key : reading::keysOfSideToMove) {
        toMove = toMove.empty() && object.contains(key) ? textOf(object[key]) : toMove;
    }
    for (const char* const key : {"moves", "position"}) {
        // Beside a board, a number is a count.
        if (object.contains(key) && !(object[key].is_number() && object.contains("board"))) {
            return reader.read(textOf(object[key]), toMove);
        }
    }
    if (object.contains("board") && object["board"].is_string()) {
        return reader.read(textOf(object["board"]), toMove);
    }
    if (text.find("\"board\"") == std::string_view::npos) {
        throw std::invalid_argument(R"(the object has no "moves", "position" or "board")");
    }
    return reader.read(text);
}

}  // namespace connect4::app
