#include <fmt/format.h>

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
#include "web/browser.hpp"
#include "web/server.hpp"

namespace connect4::app {
namespace {

constexpr Option pagePortOption{portOption.name, "N",
                                "The port to serve on (default: any free one)"};
constexpr Option noOpenOption{"--no-open", "", "Don't open the browser"};

/// Prints the page's links, and returns the one for this machine, which is on loopback if any is.
std::string announce(const std::vector<Invitation>& places, const std::string& key) {
    const auto linkTo = [&](const Invitation& place) { return place.site() + "?key=" + key; };
    print(fmt::format("Connect Four is at {}\n", linkTo(places.back())));
    for (const Invitation& place : places) {
        if (!place.isOnLoopback()) {
            const bool drawsCode = onTerminal() && place == places.front();
            print(fmt::format("On another device: {}\n{}", linkTo(place),
                              drawsCode ? qrCodeForTerminal(linkTo(place)) : ""));
        }
    }
    print("Whoever has that address can play here. Ctrl-C stops it, and keeps the game.\n");
    return linkTo(places.back());
}

api::Home chosenHome(const Arguments& arguments) {
    using enum GameStore::ResumedGames;
    // A request that waits for a file's lock holds up all the others, so it soon gives up.
    return {impatientArchive(arguments, std::chrono::seconds(1)), journalFolder(), localTime,
            arguments.has(fileOption) ? UseOurs : KeepTheirArchive};
}

ExitStatus servePage(const Arguments& arguments) {
    const HostOptions wanted = chosenHosting(arguments);
    const web::Listener listener =
        web::listenAt({wanted.address.value_or("127.0.0.1"), wanted.port.value_or(0), ""});
    const api::Home home = chosenHome(arguments);
    api::Service service(home, chosenThinker(arguments), chosenSeed(arguments));
    OwnersRoom room({.address = wanted.address, .journalFolder = journalFolder()},
                    std::filesystem::absolute(home.archive.path()));
    catchEndingSignals();
    try {
        const web::Server server(listener, service,
                                 [&](web::Request& request) { return room.answer(request); });
        const std::string link = announce(listener.invitations, server.key());
        std::optional<web::BrowserLaunch> launch;
        if (!arguments.has(noOpenOption)) {
            launch.emplace(link);
        }
        waitUntilInterrupted();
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
        .options = {pagePortOption, listenWidelyOption, noOpenOption, seedOption, thinkOption,
                    fileOption},
        .examples = {"connect4 web", "connect4 web --listen 0.0.0.0"},
        .run = servePage,
    };
}

}  // namespace connect4::app
