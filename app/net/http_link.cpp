#include "net/http_link.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "io/job_queue.hpp"
#include "net/http_client.hpp"
#include "room/json.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

using room::Arrival;

/// After these statuses a request is sent again.
constexpr long notReady = 202;
constexpr long tooSoon = 429;

/// A proxy that can't reach the room answers with one of the 500s.
bool wasReached(const HttpClient::Response& response) {
    return response.status != 0 && response.status < 500;
}

/// One thread always has a request waiting for news, while another sends what the player does.
class HttpLink final : public room::Link {
public:
    HttpLink(Invitation invitation, std::string token, std::function<void()> wake,
             const LinkPatience& patience)
        : invitation_(std::move(invitation)),
          token_(std::move(token)),
          wake_(std::move(wake)),
          patience_(patience) {}

    bool hasArrival() const override {
        const std::scoped_lock lock(mutex_);
        return !arrivals_.empty();
    }

    Arrival receive() override {
        const std::scoped_lock lock(mutex_);
        Arrival arrival = std::move(arrivals_.front());
        arrivals_.pop_front();
        return arrival;
    }

    void send(room::Request request) override {
        const std::scoped_lock lock(mutex_);
        ++unanswered_;
        sender_.add(
            [this, request](const std::stop_token& stop) { sendUntilAnswered(request, stop); });
    }

    void flush() override {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, std::chrono::seconds(2), [&] { return unanswered_ == 0; });
    }

private:
    HttpClient::Response post(HttpClient& client, room::Request request,
                              const std::stop_token& stop) const {
        request.code = invitation_.code;
        request.token = token_;
        request.kept = kept_;
        request.zone = localZone();
        return client.post(format(request), stop);
    }

    Arrival failureOf(const HttpClient::Response& response) const {
        const auto reply = nlohmann::json::parse(response.body, nullptr, false);
        std::string cause = fmt::format(
            "there is no room at {}. Check the address. If your friend has release 3 or earlier, "
            "open their link in a browser",
            invitation_.place());
        if (!wasReached(response)) {
            cause = fmt::format(
                "could not reach {} {}", invitation_.place(),
                response.status == 0 ? response.body : "(its proxy finds no connect4 running)");
        } else if (reply.contains("error") && reply["error"].is_string()) {
            cause = excerpt(reply["error"].get<std::string>(), 200);
            cause = cause.substr(0, cause.find_last_not_of('.') + 1);
        }
        return {Arrival::Kind::Failed, {}, cause};
    }

    Arrival arrivalOf(Arrival::Kind kind, const HttpClient::Response& response) {
        try {
            Arrival arrival{kind, room::readView(response.body)};
            kept_ = arrival.view.table.finishedCount();
            return arrival;
        } catch (const std::invalid_argument&) {
            return failureOf(response);
        }
    }

    void deliver(Arrival arrival) {
        const std::scoped_lock lock(mutex_);
        // Each view is whole, so news that nobody has read yet gives way to the next.
        if (arrival.kind == Arrival::Kind::News && !arrivals_.empty() &&
            arrivals_.back().kind == Arrival::Kind::News) {
            arrivals_.pop_back();
        }
        if (arrival.kind == Arrival::Kind::Answer) {
            --unanswered_;
        }
        arrivals_.push_back(std::move(arrival));
        changed_.notify_all();
        wake_();
    }

    void pause(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, stop, std::chrono::milliseconds(500), [] { return false; });
    }

    /// A room that can't be reached at the first try is given up at once, as the address is wrong.
    void follow(const std::stop_token& stop) {
        room::Request look;
        for (bool wasEverReached = false; !stop.stop_requested(); wasEverReached = true) {
            HttpClient::Response response = post(newsClient_, look, stop);
            if (wasEverReached && !wasReached(response)) {
                look.seen.reset();
                response = reconnect(std::move(response), stop);
            }
            if (response.status == tooSoon) {
                pause(stop);
            } else if (response.status != notReady && !stop.stop_requested()) {
                const Arrival arrival = arrivalOf(Arrival::Kind::News, response);
                deliver(arrival);
                if (arrival.kind == Arrival::Kind::Failed) {
                    return;
                }
                look.seen = arrival.view.version;
            }
        }
    }

    /// Asks for the room until it is reached or the patience runs out. Returns the last response.
    HttpClient::Response reconnect(HttpClient::Response response, const std::stop_token& stop) {
        const auto lostAt = std::chrono::steady_clock::now();
        const auto timeLost = [&] { return std::chrono::steady_clock::now() - lostAt; };
        std::optional<Arrival::Kind> reported;
        while (!wasReached(response) && timeLost() < patience_.untilGivingUp &&
               !stop.stop_requested()) {
            const bool isLong = reported && timeLost() >= patience_.untilClaim;
            const auto kind = isLong ? Arrival::Kind::LongLost : Arrival::Kind::Lost;
            if (std::exchange(reported, kind) != kind) {
                deliver({kind});
            }
            pause(stop);
            response = post(newsClient_, {}, stop);
        }
        return response;
    }

    void sendUntilAnswered(const room::Request& request, const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const HttpClient::Response response = post(commandClient_, request, stop);
            if (wasReached(response) && response.status != notReady && response.status != tooSoon) {
                deliver(arrivalOf(Arrival::Kind::Answer, response));
                return;
            }
            pause(stop);
        }
    }

    Invitation invitation_;
    std::string token_;
    std::function<void()> wake_;
    LinkPatience patience_;
    HttpClient newsClient_{invitation_.site() + "api/room"};
    HttpClient commandClient_{invitation_.site() + "api/room"};
    /// How many finished games this link has delivered.
    std::atomic<int> kept_ = 0;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Arrival> arrivals_;
    int unanswered_ = 0;
    // These come last, because they use the rest.
    std::jthread follower_{[this](const std::stop_token& stop) { follow(stop); }};
    JobQueue sender_;
};

}  // namespace

std::unique_ptr<room::Link> httpLink(const Invitation& invitation, const std::string& token,
                                     std::function<void()> wake, const LinkPatience& patience) {
    return std::make_unique<HttpLink>(invitation, token, std::move(wake), patience);
}

}  // namespace connect4::app
