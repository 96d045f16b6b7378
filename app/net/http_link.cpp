#include "net/http_link.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "net/http_client.hpp"
#include "room/json.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

using room::Arrival;

/// A proxy that can't reach the room answers with one of the 500s.
bool wasReached(const HttpClient::Response& response) {
    return response.status != 0 && response.status < 500;
}

bool isToBeSentAgain(const HttpClient::Response& response) {
    return !wasReached(response) || response.status == 202 || response.status == 429;
}

/// One request waits for news all the time, while others carry what the player does.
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
        unanswered_.push_back(std::move(request));
        changed_.notify_all();
    }

    void flush() override {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, std::chrono::seconds(2), [&] { return unanswered_.empty(); });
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

    /// Returns false if the arrival is a failure, after which nothing more is to be sent.
    bool deliver(Arrival arrival) {
        const std::scoped_lock lock(mutex_);
        // Each view is whole, so one that nobody has read yet gives way to the next.
        if (arrival.kind == Arrival::Kind::News && !arrivals_.empty() &&
            arrivals_.back().kind == Arrival::Kind::News) {
            arrivals_.pop_back();
        }
        if (arrival.kind == Arrival::Kind::Answer) {
            unanswered_.pop_front();
        }
        arrivals_.push_back(std::move(arrival));
        changed_.notify_all();
        wake_();
        return arrivals_.back().kind != Arrival::Kind::Failed;
    }

    void pause(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, stop, std::chrono::milliseconds(500), [] { return false; });
    }

    void follow(const std::stop_token& stop) {
        using Clock = std::chrono::steady_clock;
        room::Request look;
        std::optional<Clock::time_point> heard;
        Arrival::Kind told = Arrival::Kind::News;
        for (bool goesOn = true; goesOn && !stop.stop_requested();) {
            const HttpClient::Response response = post(newsClient_, look, stop);
            if (!isToBeSentAgain(response)) {
                Arrival arrival = arrivalOf(told = Arrival::Kind::News, response);
                look.seen = arrival.view.version;
                goesOn = deliver(std::move(arrival));
            } else if (!wasReached(response) && !stop.stop_requested()) {
                look.seen.reset();
                if (!heard || Clock::now() - *heard >= patience_.untilGivingUp) {
                    goesOn = deliver(failureOf(response));
                } else if (told == Arrival::Kind::News) {
                    heard = Clock::now();
                    deliver({told = Arrival::Kind::Lost});
                } else if (told == Arrival::Kind::Lost &&
                           Clock::now() - *heard >= patience_.untilClaim) {
                    deliver({told = Arrival::Kind::LongLost});
                }
            }
            heard = wasReached(response) ? Clock::now() : heard;
            isToBeSentAgain(response) && response.status != 202 ? pause(stop) : void();
        }
    }

    void sendInTurn(const std::stop_token& stop) {
        for (bool goesOn = true; goesOn;) {
            std::unique_lock lock(mutex_);
            if (!changed_.wait(lock, stop, [&] { return !unanswered_.empty(); }) ||
                stop.stop_requested()) {
                return;
            }
            const room::Request request = unanswered_.front();
            lock.unlock();
            const HttpClient::Response response = post(commandClient_, request, stop);
            if (isToBeSentAgain(response)) {
                pause(stop);
            } else {
                goesOn = deliver(arrivalOf(Arrival::Kind::Answer, response));
            }
        }
    }

    Invitation invitation_;
    std::string token_;
    std::function<void()> wake_;
    LinkPatience patience_;
    HttpClient newsClient_{invitation_.site() + "api/room"};
    HttpClient commandClient_{invitation_.site() + "api/room"};
    std::atomic<int> kept_ = 0;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Arrival> arrivals_;
    std::deque<room::Request> unanswered_;
    // These come last, because they use the rest.
    std::jthread follower_{[this](const std::stop_token& stop) { follow(stop); }};
    std::jthread sender_{[this](const std::stop_token& stop) { sendInTurn(stop); }};
};

}  // namespace

std::unique_ptr<room::Link> httpLink(const Invitation& invitation, const std::string& token,
                                     std::function<void()> wake, const LinkPatience& patience) {
    return std::make_unique<HttpLink>(invitation, token, std::move(wake), patience);
}

}  // namespace connect4::app
