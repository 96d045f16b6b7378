#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "io/output.hpp"
#include "io/waiting.hpp"
#include "room/room_folder.hpp"
#include "web/room_server.hpp"

namespace connect4::app {
namespace {

constexpr Option roomsPortOption{portOption.name, "N", "The port to serve on (default 14444)"};
constexpr Option siteOption{"--site", "FOLDER",
                            "Also serve the lessons, the puzzles and the computer, from the folder "
                            "that scripts/site builds"};
constexpr Option proxyOption{
    "--trust-proxy", "ADDRESS",
    "The address of your reverse proxy, so that each visitor gets limits of their own"};

std::string parseProxy(std::string_view typed) {
    std::string address = web::numericAddress(parseAddress(typed));
    if (address.empty()) {
        throw std::invalid_argument("give the proxy's numeric address, such as 127.0.0.1");
    }
    return address;
}

/// Allows two connections for each player of 1,500 games, which take under 200 MB.
web::Limits limitsOfAClub() {
    constexpr rlim_t mostConnections = 6000;
    constexpr rlim_t otherFiles = 64;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return {
        .connections = static_cast<unsigned>(
            std::clamp(files.rlim_max, 2 * otherFiles, mostConnections + otherFiles) - otherFiles),
        .bytesForHeaders = std::size_t{32} << 10};
}

ExitStatus serveRooms(const Arguments& arguments) {
    const HostOptions wanted = chosenHosting(arguments);
    const std::optional<std::string> proxy = arguments.read(proxyOption, parseProxy);
    const std::optional<std::string> site = arguments.text(siteOption);
    web::Files files = site ? web::Files::ofSite(*site) : web::Files("club");

    room::RoomFolder folder(journalFolder() / "rooms", warn);
    const web::Listener listener =
        web::listenAt({wanted.address.value_or("127.0.0.1"), wanted.port.value_or(usualPort), ""});
    catchEndingSignals();
    const room::Rooms::Options club{.isClub = true,
                                    .write = [&](const room::Room& room) { folder.write(room); },
                                    .remove = [&](const room::Room& room) { folder.remove(room); }};
    const web::RoomServer server(listener, {std::move(files), club, proxy, limitsOfAClub()},
                                 folder.read(web::timeNow()));
    const char* opening = "Connect Four is at";
    for (const Invitation& place : listener.invitations) {
        print(fmt::format("{} {}\n", std::exchange(opening, "And at"), place.site()));
    }
    print("Anyone who opens it can invite a friend. Ctrl-C stops it, and keeps the rooms.\n");
    if (listener.isOnLoopback) {
        print("Only this machine can open it. To let other devices in, add --listen 0.0.0.0\n");
    }
    if (!site) {
        print(
            "It has only games between friends. For lessons, puzzles and the computer, see "
            "--site\n");
    }
    waitUntilInterrupted();
}

}  // namespace

Command serveCommand() {
    return {
        .name = "serve",
        .summary = "Run rooms in which any two friends can play, from their phones",
        .words = {},
        .options = {roomsPortOption, listenWidelyOption, siteOption, proxyOption},
        .examples = {"connect4 serve --listen 0.0.0.0", "", "# Behind a proxy with HTTPS:",
                     "connect4 serve --site build/site --trust-proxy 127.0.0.1"},
        .run = serveRooms,
    };
}

}  // namespace connect4::app
