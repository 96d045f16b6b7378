#include "web/server.hpp"

#include <arpa/inet.h>

#include <stdexcept>
#include <utility>

#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::web {
namespace {

constexpr std::string_view importRoute = "POST /api/import";

std::string_view ticketOf(const Request& request) {
    return request.header("Connect4-Ticket");
}

/// Every byte is compared, so the time taken does not tell how much of a guess is right.
bool isSameSecret(std::string_view given, std::string_view secret) {
    int differences = given.size() == secret.size() ? 0 : 1;
    for (std::size_t place = 0; place < given.size() && place < secret.size(); ++place) {
        differences |= given[place] ^ secret[place];
    }
    return differences == 0;
}

/// True if the value of a Host header is a name or a number for loopback, with or without a port.
bool isThisMachine(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    const bool hasPort = colon != std::string_view::npos &&
                         host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
    const std::string name = lowerAscii(host.substr(0, hasPort ? colon : host.size()));
    in_addr number{};
    return name == "localhost" || name == "[::1]" ||
           (name.starts_with("127.") && inet_pton(AF_INET, name.c_str(), &number) == 1);
}

bool isAdmitted(const Request& request, bool hasKey, bool isOnLoopback) {
    // Another site can point a name of its own at loopback (DNS rebinding).
    const std::string host(request.header("Host"));
    const std::string_view origin = request.header("Origin");
    if ((isOnLoopback && !isThisMachine(host)) || (!origin.empty() && origin != "http://" + host)) {
        return false;
    }
    // A link or a redirect from anywhere may open the page, but only the page may call the API.
    const bool isForTheApi = request.route.substr(request.route.find(' ') + 1).starts_with("/api/");
    const std::string_view site = request.header("Sec-Fetch-Site");
    return !isForTheApi || (hasKey && (site.empty() || site == "same-origin"));
}

}  // namespace

Server::Server(const Listener& listener, api::Service& service, RoomHandler roomHandler,
               const Limits& limits)
    : isOnLoopback_(listener.isOnLoopback),
      service_(service),
      roomHandler_(std::move(roomHandler)),
      limits_(limits),
      http_(serveHttp(*this, listener, limits)) {}

std::optional<Reply> Server::refusalOf(Request& request) {
    const bool hasKey = isSameSecret(request.header("Connect4-Key"), key_);
    request.isConnectionProtected = request.isConnectionProtected || hasKey;
    if (!isAdmitted(request, hasKey, isOnLoopback_)) {
        return Reply{403, "Open the address that connect4 web printed, with its key.\n"};
    }
    if (constexpr std::size_t longestTicket = 64; ticketOf(request).size() > longestTicket) {
        return Reply{400, "That ticket is too long.\n"};
    }
    constexpr std::size_t longestImport = std::size_t{16} << 20;
    return request.route == importRoute
               ? refusalOfBody(request, "application/octet-stream", longestImport)
               : refusalOfBody(request, "application/json", api::longestRequest);
}

Answer Server::answer(Request& request) {
    if (request.route == "POST /api/call") {
        return dispatch(request,
                        [this, text = std::move(request.body)] { return service_.take(text); });
    }
    if (request.route == importRoute) {
        return dispatch(request, [this, bytes = std::move(request.body)]() mutable {
            return service_.importFile(std::move(bytes));
        });
    }
    if (request.route == "GET /api/export") {
        const std::string which(request.argument("file"));
        return dispatch(request, [this, which] { return service_.exportFile(which); });
    }
    if (request.route == "POST /api/cancel") {
        tickets_.cancel(ticketOf(request));
        return Reply{204};
    }
    return request.route == "POST /api/room" ? roomHandler_(request) : files_.answer(request);
}

void Server::tick() {
    // A page that still wants a reply asks again as soon as it is told that there is none yet.
    tickets_.dropAbandoned(2 * limits_.reply);
}

LaterReply Server::dispatch(const Request& request, Call call) {
    // A call is answered in JSON, and an export with the file's own bytes.
    const char* const type = request.route.starts_with("GET ") ? "text/plain" : "application/json";
    return tickets_.replyTo(ticketOf(request), request.wake, [&](const Tickets::Work& work) {
        auto job = [this, call = std::move(call), type, work](const std::stop_token& /*stop*/) {
            carryOut(call, type, work);
        };
        calls_.add(std::move(job), work.cancelled);
    });
}

void Server::carryOut(const Call& call, const std::string& replyType, const Tickets::Work& work) {
    api::Outcome outcome;
    try {
        const std::scoped_lock lock(serviceMutex_);
        outcome = call();
    } catch (const std::runtime_error& error) {
        work.deliver({409, asSentence(error.what()) + '\n', replyType});
        return;
    }
    if (auto* const body = std::get_if<std::string>(&outcome)) {
        work.deliver({200, std::move(*body), replyType});
        return;
    }
    auto job = [this, outcome, replyType, work](const std::stop_token& stop) {
        const api::Finish finish = std::get<api::Search>(outcome)(stop);
        const std::scoped_lock lock(serviceMutex_);
        if (!stop.stop_requested()) {
            work.deliver({200, finish(), replyType});
        }
    };
    searches_.add(std::move(job), work.cancelled);
}

}  // namespace connect4::app::web
