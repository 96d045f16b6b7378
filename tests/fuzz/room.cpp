// Each line is a request to one room, after a letter for its sender. The line "w" lets two minutes
// pass, and "r" starts the server again. The whole input is also read as a view and as a room's
// file.

#include <nlohmann/json.hpp>

#include "fuzz/fuzz.hpp"
#include "room/simulated_network.hpp"
#include "web/room_json.hpp"

namespace connect4::test {
namespace {

void checkView(const room::View& view) {
    for (const room::Note& note : view.notes) {
        requireSafeToShow(note.text);
        requireSafeToShow(view.newsOf(note, view.table.present().players).name);
    }
    try {
        require(format(room::readView(format(view))) == format(view));
    } catch (const std::invalid_argument&) {
        require(false);
    }
}

/// No input could guess the room's code or its version, so they are filled in where none is given.
/// Only the last reply goes through its text, which is slow. Any start of an input is an input too.
void send(SimulatedServer& server, char sender, std::string_view text, bool isLast) {
    std::string json(text);
    json.insert(std::min<std::size_t>(1, json.size()),
                R"("token":")" + std::string(secretLength, sender) + "\",");
    room::Request request = room::readRequest(json);
    request.code = request.code.empty() ? server.code : request.code;
    request.seen = request.seen.value_or(server.room().version);
    const room::View view = server.answer(request);
    if (isLast) {
        checkView(view);
        require(!app::web::roomJson(server.room(), request).dump().empty());
    }
    require(view.you ||
            std::ranges::count(view.notes, play::FriendNews::Kind::Said, &room::Note::kind) == 0);
}

template <class Work>
void orRefuse(Work work) {
    try {
        work();
    } catch (const std::invalid_argument& error) {
        requireSafeToShow(error.what());
    } catch (const room::Denial& denial) {
        requireSafeToShow(denial.what());
    }
}

}  // namespace

void checkInput(std::string_view input) {
    orRefuse([&] { checkView(room::readView(input)); });
    orRefuse([&] { app::web::roomJson(room::readRoom(input), {}); });

    SimulatedServer server;
    const auto nothing = [](const room::Room& /*room*/) {};
    server.start({true, nothing, nothing});
    const room::Request open{.action = room::Action::Open, .token = std::string(secretLength, 'a')};
    server.code = server.rooms->take(open, "", server.now).room.code;
    const std::vector<std::string_view> lines = splitLines(input);
    for (const std::string_view& line : lines) {
        if (line == "w") {
            server.rooms->tick(server.now += room::absenceUntilClaim);
        } else if (line == "r") {
            server.file = format(server.room());
            server.startClub();
        } else if (!line.empty()) {
            orRefuse([&] { send(server, line.front(), line.substr(1), &line == &lines.back()); });
        }
    }
}

}  // namespace connect4::test
