#include "web/server.hpp"

#include <utility>

namespace connect4::app::web {
namespace {

constexpr std::size_t longestTicket = 64;
constexpr std::string_view importRoute = "POST /api/import";

std::string_view ticketOf(const Request& request) {
    return request.header("Connect4-Ticket");
}

}  // namespace

Server::Server(const Descriptor& listener, const Gate& gate, api::Service& service,
               RoomDoor roomDoor, std::function<void()> wake, const Limits& limits)
    : gate_(gate),
      roomDoor_(std::move(roomDoor)),
      limits_(limits),
      dispatcher_(service, std::move(wake)),
      http_(*this, listener, limits) {}

Clock::time_point Server::serve() {
    dispatcher_.serve();
    // A page that still wants a reply asks again as soon as it is told that there is none yet.
    return tickets_.dropAbandoned(2 * limits_.reply);
}

std::optional<Reply> Server::refusalOf(Request& request) {
    request.hasKey = gate_.isKeyIn(request);
    if (!gate_.admits(request)) {
        return Reply{403, "Open the address that connect4 web printed, with its key.\n"};
    }
    if (ticketOf(request).size() > longestTicket) {
        return Reply{400, "That ticket is too long.\n"};
    }
    constexpr std::size_t longestImport = std::size_t{16} << 20;
    return request.route == importRoute
               ? refusalOfBody(request, "application/octet-stream", longestImport)
               : refusalOfBody(request, "application/json", api::longestRequest);
}

Answer Server::answer(Request& request) {
    if (request.route == "POST /api/call") {
        return dispatch(request, [text = std::move(request.body)](api::Service& service) {
            return service.take(text);
        });
    }
    if (request.route == importRoute) {
        return dispatch(request, [bytes = std::move(request.body)](api::Service& service) mutable {
            return service.importFile(std::move(bytes));
        });
    }
    if (request.route == "GET /api/export") {
        return dispatch(
            request, [which = std::string(request.argument("file"))](const api::Service& service) {
                return service.exportFile(which);
            });
    }
    if (request.route == "POST /api/cancel") {
        tickets_.cancel(ticketOf(request));
        return Reply{204};
    }
    return request.route == "POST /api/room" ? roomDoor_(request) : files_.answer(request);
}

LaterReply Server::dispatch(const Request& request, decltype(Job::take) take) {
    // A call is answered in JSON, and an export with the file's own bytes.
    const char* const type = request.route.starts_with("GET ") ? "text/plain" : "application/json";
    return tickets_.replyTo(
        ticketOf(request), [&](std::stop_token stop, std::function<void(Reply)> keep) {
            auto deliver = [wake = request.wake, type, keep = std::move(keep)](unsigned status,
                                                                               std::string body) {
                keep({status, std::move(body), type});
                wake();
            };
            dispatcher_.add({std::move(take), std::move(deliver), std::move(stop)});
        });
}

}  // namespace connect4::app::web
