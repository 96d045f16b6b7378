#include "web/room_server.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <utility>

#include "room/json.hpp"
#include "text/unicode.hpp"
#include "web/room_json.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::web {
namespace {

Reply viewReply(const room::Room& room, const room::Request& request,
                const std::optional<play::Refused>& refusal = std::nullopt) {
    // A page gets the room only in answer to a Look, because its looks can't overtake each other.
    if (request.isFromPage && request.action != room::Action::Look) {
        return refusal ? errorReply(409, refusalInWords(*refusal))
                       : jsonReply(Json{{"code", room.code}}.dump());
    }
    if (request.isFromPage) {
        return jsonReply(roomJson(room, request).dump());
    }
    room::View view = room.viewFor(request);
    view.refusal = refusal;
    return jsonReply(format(view));
}

}  // namespace

room::Time timeNow() {
    return std::chrono::floor<room::Time::duration>(std::chrono::system_clock::now());
}

std::string numericAddress(std::string_view text) {
    const std::string address(text.substr(0, text.find('%')));
    std::array<char, sizeof(in6_addr)> bytes{};
    const bool isNumeric = inet_pton(AF_INET6, address.c_str(), bytes.data()) == 1 ||
                           inet_pton(AF_INET6, ("::ffff:" + address).c_str(), bytes.data()) == 1;
    return {bytes.data(), isNumeric ? bytes.size() : 0};
}

RoomServer::RoomServer(const Listener& listener, Options options, std::vector<room::Room> rooms)
    : files_(std::move(options.files)),
      trustedProxy_(std::move(options.trustedProxy)),
      rooms_(std::move(options.rooms)) {
    for (room::Room& room : rooms) {
        rooms_.add(std::move(room), timeNow());
    }
    http_ = serveHttp(*this, listener, options.limits);
}

std::optional<Reply> RoomServer::refusalOf(Request& request) {
    return refusalOfBody(request, "application/json", room::longestRequest);
}

Answer RoomServer::answer(Request& http) {
    try {
        return http.route == "POST /api/room" ? answer(http, room::readRequest(http.body))
                                              : files_.answer(http);
    } catch (const std::invalid_argument& error) {
        return errorReply(400, asSentence(error.what()));
    }
}

Answer RoomServer::answer(Request& http, const room::Request& request) {
    const std::scoped_lock lock(mutex_);
    try {
        const auto [room, refusal] = rooms_.take(request, addressOf(http), timeNow());
        http.isConnectionProtected = http.isConnectionProtected || room.sideOf(request.token);
        if (request.action == room::Action::Look && request.seen == room.version) {
            return awaitNews(http, request, room);
        }
        // A change that no request has made, such as a seat's silence, is noticed within 0.1 s.
        for (const std::shared_ptr<Waiter>& waiter : waitersIn(room)) {
            waiter->wake();
        }
        return request.action == room::Action::Review ? review(http, request, room)
                                                      : viewReply(room, request, refusal);
    } catch (const room::Denial& denial) {
        return errorReply(static_cast<unsigned>(denial.kind), denial.what());
    }
}

LaterReply RoomServer::awaitNews(const Request& http, const room::Request& request,
                                 const room::Room& room) {
    return [this, &http, request, waiter = addWaiter(room, {request.token, http.wake})] {
        const std::scoped_lock lock(mutex_);
        if (http.hasHungUp) {
            rooms_.noteHangUp(request, timeNow());
        }
        const room::Room* const present = rooms_.find(request.code);
        return present == nullptr || present->version == request.seen
                   ? std::nullopt
                   : std::optional(viewReply(*present, request));
    };
}

Answer RoomServer::review(const Request& http, const room::Request& request,
                          const room::Room& room) {
    const room::Table& table = room.table;
    const auto place = static_cast<std::size_t>(request.number);
    if (request.number >= table.finishedCount() || table.games[place].game.moves().empty()) {
        return errorReply(409, "There is no such game to review.");
    }
    const std::optional<Side> reader = table.sideIn(place, room.sideOf(request.token));
    const LaterReply later =
        reviewer_.review(table.games[place], reader, addressOf(http), timeNow());
    return [later, waiter = addWaiter(room, {request.token, http.wake})] { return later(); };
}

std::shared_ptr<RoomServer::Waiter> RoomServer::addWaiter(const room::Room& room, Waiter waiter) {
    constexpr std::ptrdiff_t mostOfOneToken = 6;
    if (std::ranges::count(waitersIn(room), waiter.token, &Waiter::token) >= mostOfOneToken) {
        throw room::Denial(room::Denial::Kind::TooSoon, "This game is open in too many tabs.");
    }
    auto added = std::make_shared<Waiter>(std::move(waiter));
    waiters_.emplace(room.code, added);
    return added;
}

std::vector<std::shared_ptr<RoomServer::Waiter>> RoomServer::waitersIn(
    const room::Room& room) const {
    std::vector<std::shared_ptr<Waiter>> alive;
    for (auto [entry, end] = waiters_.equal_range(room.code); entry != end; ++entry) {
        alive.push_back(entry->second.lock());
    }
    std::erase(alive, nullptr);
    return alive;
}

void RoomServer::tick() {
    const std::scoped_lock lock(mutex_);
    rooms_.tick(timeNow());
    std::erase_if(waiters_, [](const auto& entry) { return entry.second.expired(); });
}

std::string RoomServer::addressOf(const Request& http) const {
    std::string address = numericAddress(http.address());
    if (address == trustedProxy_) {
        // A proxy adds the address that it saw to the end. The client may have made up the others.
        const std::string_view chain = http.header("X-Forwarded-For");
        address = numericAddress(trim(chain.substr(chain.rfind(',') + 1)));
    }
    // One household has a whole network of IPv6 addresses, which share their first half.
    const bool isIpv4 = address.starts_with(numericAddress("0.0.0.0").substr(0, 12));
    return isIpv4 ? address : address.substr(0, 8);
}

}  // namespace connect4::app::web
