// A line is a request of the page. Whatever comes, the reply is a JSON object.

#include <nlohmann/json.hpp>

#include "api/service.hpp"
#include "fuzz/fuzz.hpp"
#include "support/memory_storage.hpp"

namespace connect4::test {
namespace {

using Json = nlohmann::json;

/// No input could guess a game's id or a record, so a field that is "$" gets the value that a reply
/// last gave to that name.
std::string filledIn(std::string line, const Json& seen) {
    for (const auto& [name, value] : seen.items()) {
        const std::string field = '"' + name + "\":";
        if (const std::size_t place = line.find(field + "\"$\""); place != std::string::npos) {
            line.replace(place + field.size(), 3, value.dump());
        }
    }
    return line;
}

void noteFields(const Json& reply, Json& seen) {
    seen.update(reply);
    for (const char* const list : {"games", "exercises"}) {
        if (const Json items = reply.value(list, Json()); items.is_array() && !items.empty()) {
            seen.update(items.front());
        }
    }
}

}  // namespace

void checkInput(std::string_view input) {
    app::api::Service service(
        {.archive = Archive("games.txt", {}, memoryStorage()),
         .journalFolder = "state",
         .clock = [] { return LocalTime{std::chrono::year(2019) / 3 / 27, "12:00"}; }},
        play::Thinker(1, 0.001, {}, {.threads = 1, .memoryMegabytes = 16}), 1);
    Json seen = Json::object();
    for (const std::string_view line : splitLines(input)) {
        const app::api::Outcome outcome = service.take(filledIn(std::string(line), seen));
        const auto* const search = std::get_if<app::api::Search>(&outcome);
        const Json reply =
            Json::parse(search != nullptr ? (*search)({})() : std::get<std::string>(outcome));
        require(reply.is_object());
        requireSafeToShow(reply.value("error", ""));
        noteFields(reply, seen);
    }
}

}  // namespace connect4::test
