#include "web/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "io/qr_code.hpp"
#include "text/number.hpp"

namespace connect4::app::web {
namespace {

constexpr std::size_t longestQrCode = 200;
constexpr std::size_t longestTicket = 64;
constexpr std::string_view importRoute = "POST /api/import";

std::string_view ticketOf(const Request& request) {
    return request.header("Connect4-Ticket");
}

}  // namespace

Server::Server(const Descriptor* listener, const Gate& gate, api::Service& service,
               std::function<void()> wake, const Deadlines& deadlines)
    : gate_(gate),
      deadlines_(deadlines),
      dispatcher_(service, std::move(wake), deadlines.news),
      http_(*this, listener, deadlines) {}

Clock::time_point Server::serve(std::chrono::milliseconds delay) {
    const Clock::time_point next = dispatcher_.serve(delay);
    // A page that still wants a reply asks again as soon as it is told that there is none yet.
    return std::min(next, tickets_.dropAbandoned(2 * deadlines_.reply));
}

bool Server::wasHeardWithin(std::chrono::milliseconds time) const {
    return lastHeard_.load() > Clock::now() - time;
}

std::optional<Reply> Server::refusalOf(Request& request) {
    request.hasKey = gate_.isKeyIn(request);
    if (std::optional<Reply> refusal = gate_.refusalOf(request)) {
        return refusal;
    }
    if (request.hasKey) {
        lastHeard_ = Clock::now();
    }
    const bool isImport = request.route == importRoute;
    constexpr std::size_t longestImport = std::size_t{16} << 20;
    request.longestBody = isImport ? longestImport : api::longestRequest;
    const std::string_view length = request.header("Content-Length");
    if (!length.empty() &&
        std::cmp_greater(parseWholeNumber(length).value_or(INT_MAX), request.longestBody)) {
        return Reply{413, isImport ? "A file can take at most 16 MB.\n"
                                   : "A request can take at most 128 KB.\n"};
    }
    if (ticketOf(request).size() > longestTicket) {
        return Reply{400, "That ticket is too long.\n"};
    }
    // No form on another site can send these types.
    const std::string_view type = isImport ? "application/octet-stream" : "application/json";
    if (request.route.starts_with("POST ") && !request.header("Content-Type").starts_with(type)) {
        return Reply{415, fmt::format("That must be {}.\n", type)};
    }
    return std::nullopt;
}

std::variant<Reply, LaterReply> Server::answer(Request& request) {
    if (request.route == "POST /api/call") {
        return dispatch(request,
                        [text = std::move(request.body)](api::Service& service, bool mayWait) {
                            return service.take(text, mayWait);
                        });
    }
    if (request.route == importRoute) {
        return dispatch(request, [bytes = std::move(request.body)](api::Service& service,
                                                                   bool /*mayWait*/) mutable {
            return service.importFile(std::move(bytes));
        });
    }
    if (request.route == "GET /api/export") {
        return dispatch(request, [which = std::string(request.argument("file"))](
                                     const api::Service& service, bool /*mayWait*/) {
            return service.exportFile(which);
        });
    }
    if (request.route == "POST /api/cancel") {
        tickets_.cancel(ticketOf(request));
        http_.wake();
        return Reply{204};
    }
    if (const std::string link(request.argument("of"));
        request.route == "GET /api/qr.svg" && !link.empty() && link.size() <= longestQrCode) {
        return Reply{200, qrCodeAsSvg(link), "image/svg+xml"};
    }
    return gate_.answer(request).value_or(Reply{404, "There is nothing here.\n"});
}

LaterReply Server::dispatch(const Request& request, decltype(Job::take) take) {
    // A call is answered in JSON, and an export with the file's own bytes.
    const char* const type = request.route.starts_with("GET ") ? "text/plain" : "application/json";
    return tickets_.replyTo(
        ticketOf(request), [&](std::stop_token stop, std::function<void(Reply)> keep) {
            auto deliver = [this, type, keep = std::move(keep)](unsigned status, std::string body) {
                keep({status, std::move(body), type});
                http_.wake();
            };
            dispatcher_.add({std::move(take), std::move(deliver), std::move(stop)});
        });
}

}  // namespace connect4::app::web
