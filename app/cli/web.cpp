#include <fmt/format.h>

#include <algorithm>

#include "api/service.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/qr_code.hpp"
#include "io/terminal.hpp"
#include "io/waiting.hpp"
#include "net/owners_room.hpp"
#include "net/socket.hpp"
#include "web/browser.hpp"
#include "web/server.hpp"

namespace connect4::app {
namespace {

constexpr Option pagePortOption{portOption.name, "N",
                                "The port to serve on (default: any free one)"};
constexpr Option pageListenOption{listenOption.name, "ADDRESS",
                                  "Let other devices in: this machine's address, or 0.0.0.0"};
constexpr Option noOpenOption{"--no-open", "", "Don't open the browser"};

/// Returns the link for this machine: that of the last address, which is loopback if any is.
std::string announce(const std::vector<std::string>& addresses, int port, const std::string& key) {
    const auto linkFor = [&](const std::string& address) {
        return fmt::format("http://{}/?key={}", Invitation{address, port, ""}.place(), key);
    };
    std::string own = linkFor(addresses.back());
    print(fmt::format("Connect Four is at {}\n", own));
    for (const std::string& address : addresses) {
        if (!Invitation{address, port, ""}.isOnLoopback()) {
            const bool drawsCode = onTerminal() && &address == addresses.data();
            print(fmt::format("On another device: {}\n{}", linkFor(address),
                              drawsCode ? qrCodeForTerminal(linkFor(address)) : ""));
        }
    }
    print("Whoever has that address can play here. Ctrl-C stops it, and keeps the game.\n");
    return own;
}

api::Home chosenHome(const Arguments& arguments) {
    using enum GameStore::ResumedGames;
    // Every request waits while one waits for a lock, so the page is soon told of that instead.
    return {impatientArchive(arguments, std::chrono::seconds(1)), journalFolder(), localTime,
            arguments.has(fileOption) ? UseOurs : KeepTheirArchive};
}

[[noreturn]] void serveUntilInterrupted(web::Server& server) {
    using std::chrono::milliseconds;
    while (true) {
        const web::Clock::time_point next = server.serve();
        const auto left = std::chrono::ceil<milliseconds>(next - web::Clock::now());
        waitForEvent(Watch::NoInput, std::clamp<milliseconds>(left, {}, std::chrono::hours(1)));
    }
}

ExitStatus servePage(const Arguments& arguments) {
    const HostOptions wanted = chosenHosting(arguments);
    Invitation place;
    place.address = wanted.address.value_or("127.0.0.1");
    place.port = wanted.port.value_or(0);
    const Descriptor listener = listenAt(place);
    const std::vector<std::string> addresses = addressesOf(listener);
    const web::Gate gate(place.address != "0.0.0.0" && place.address != "::" &&
                         Invitation{addresses.front(), 0, ""}.isOnLoopback());

    const api::Home home = chosenHome(arguments);
    api::Service service(home, chosenThinker(arguments), chosenSeed(arguments));
    OwnersRoom room({.address = wanted.address, .journalFolder = journalFolder()},
                    std::filesystem::absolute(home.archive.path()));
    catchEndingSignals();
    web::Server server(
        listener, gate, service, [&](web::Request& request) { return room.answer(request); }, wake);
    const std::string link = announce(addresses, place.port, gate.key());
    std::optional<web::BrowserLaunch> launch;
    if (!arguments.has(noOpenOption)) {
        launch.emplace(link);
    }
    try {
        serveUntilInterrupted(server);
    } catch (...) {
        service.games().interrupt();
        throw;
    }
}

}  // namespace

Command webCommand() {
    return {
        .name = "web",
        .summary = "Play in the browser",
        .words = {},
        .options = {pagePortOption, pageListenOption, noOpenOption, seedOption, thinkOption,
                    fileOption, colorOption},
        .examples = {"connect4 web", "connect4 web --listen 0.0.0.0"},
        .run = servePage,
    };
}

}  // namespace connect4::app
