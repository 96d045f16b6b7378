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
    // A page takes the room from its looks alone, which can't overtake each other.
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

RoomServer::RoomServer(const Descriptor& listener, Options options, std::vector<room::Room> rooms)
    : files_(std::move(options.files)),
      trustedProxy_(std::move(options.trustedProxy)),
      rooms_(std::move(options.keeper), [this](const room::Room& room) { announce(room); }) {
    for (room::Room& room : rooms) {
        rooms_.add(std::move(room), timeNow());
    }
    http_.emplace(static_cast<Handler&>(*this), listener, options.limits);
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
        http.hasKey = http.hasKey || room.sideOf(request.token);
        if (request.action == room::Action::Review) {
            return review(http, request, room);
        }
        if (request.action == room::Action::Look && request.seen == room.version) {
            return awaitNews(http, request, room);
        }
        return viewReply(room, request, refusal);
    } catch (const room::Denial& denial) {
        constexpr std::array statuses{404U, 429U, 403U};
        return errorReply(statuses.at(static_cast<std::size_t>(denial.kind)), denial.what());
    }
}

std::shared_ptr<RoomServer::Waiter> RoomServer::addWaiter(const Request& http,
                                                          const room::Request& request,
                                                          const room::Room& room) {
    constexpr std::ptrdiff_t mostOfOneToken = 6;
    std::vector<std::weak_ptr<Waiter>>& waiters = waiters_[room.code];
    std::erase_if(waiters, [](const auto& waiter) { return waiter.expired(); });
    const auto isOfThisToken = [&](const std::weak_ptr<Waiter>& waiter) {
        const std::shared_ptr<Waiter> other = waiter.lock();
        return other && other->token == request.token;
    };
    if (std::ranges::count_if(waiters, isOfThisToken) >= mostOfOneToken) {
        throw room::Denial(room::Denial::Kind::TooSoon, "This game is open in too many tabs.");
    }
    auto waiter = std::make_shared<Waiter>(Waiter{request.token, http.wake});
    waiters.push_back(waiter);
    return waiter;
}

Answer RoomServer::awaitNews(Request& http, const room::Request& request, const room::Room& room) {
    const std::shared_ptr<Waiter> waiter = addWaiter(http, request, room);
    http.onHangUp = [this, request] {
        const std::scoped_lock lock(mutex_);
        rooms_.noteHangUp(request, timeNow());
    };
    return [this, request, waiter]() -> std::optional<Reply> {
        const std::scoped_lock lock(mutex_);
        const room::Room* const present = rooms_.find(request.code);
        return present == nullptr || present->version == request.seen
                   ? std::nullopt
                   : std::optional(viewReply(*present, request));
    };
}

Answer RoomServer::review(const Request& http, const room::Request& request,
                          const room::Room& room) {
    const std::string address = addressOf(http);
    const room::Table& table = room.table;
    const auto place = static_cast<std::size_t>(request.number);
    if (request.number >= table.finishedCount() || table.games[place].game.moves().empty()) {
        return errorReply(409, "There is no such game to review.");
    }
    std::shared_ptr<Reviewer::Job> job = reviewer_.find(table.games[place]);
    if (!job && reviews_.isLeftFor(address, timeNow())) {
        job = reviewer_.add(table.games[place]);
        job ? void(reviews_.spend(address, timeNow())) : void();
    }
    if (!job) {
        return errorReply(429, "The server is busy with other reviews. Try again in a minute.");
    }
    const std::optional<Side> side = room.sideOf(request.token);
    const auto reader = side ? std::optional(table.sideIn(place, *side)) : std::nullopt;
    return [this, job, reader, waiter = addWaiter(http, request, room)] {
        return reviewer_.replyTo(*job, reader);
    };
}

void RoomServer::announce(const room::Room& room) {
    for (const std::weak_ptr<Waiter>& waiter : waiters_[room.code]) {
        if (const std::shared_ptr<Waiter> alive = waiter.lock()) {
            alive->wake();
        }
    }
}

void RoomServer::tick() {
    const std::scoped_lock lock(mutex_);
    rooms_.tick(timeNow());
    reviews_.forgetRestored(timeNow());
    std::erase_if(waiters_, [](const auto& room) {
        return std::ranges::all_of(room.second,
                                   [](const auto& waiter) { return waiter.expired(); });
    });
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
