#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "io/bell.hpp"
#include "net/connection.hpp"
#include "remote/link.hpp"

namespace connect4::app {

/// How long the network waits for what. Only tests change it.
struct Timing {
    std::chrono::milliseconds betweenPings = std::chrono::seconds(4);
    /// A program that says nothing for this long is taken to be gone. It allows for a late ping.
    std::chrono::milliseconds silence = std::chrono::seconds(12);
    /// For a visitor to give the code and a name.
    std::chrono::milliseconds atTheDoor = std::chrono::seconds(60);
    /// How long a guest tries to come back.
    std::chrono::milliseconds retrying = std::chrono::minutes(10);
    /// With no connection for this long, the game may be claimed.
    std::chrono::milliseconds untilClaim = std::chrono::minutes(2);
};

/// A Link with a thread of its own, so that pings are sent and new connections are answered
/// whatever the front end is busy with.
class NetworkLink final : public remote::Link {
public:
    /// `work` finds connections. It runs on the thread, until isStopping(). `wake` is called for
    /// each arrival.
    NetworkLink(const std::function<void(NetworkLink&)>& work, Timing timing,
                std::function<void()> wake);
    NetworkLink(const NetworkLink&) = delete;
    NetworkLink& operator=(const NetworkLink&) = delete;
    ~NetworkLink() override;

    bool hasArrival() const override;
    remote::Arrival receive() override;
    void send(std::string_view text) override;
    void hangUp() override;
    void awaitClose() override;

    // For `work`.

    bool isStopping() const { return stopping_; }
    const Timing& timing() const { return timing_; }

    /// Serves the other player until something happens, to that connection or one of `others`, or
    /// until the deadline.
    void wait(std::vector<pollfd> others, Moment deadline = Moment::max());

    /// It takes the place of any other.
    void connect(Connection connection, remote::Arrival arrival);
    /// Unlike hangUp(), it ends whichever connection there is.
    void disconnect();
    bool isConnected() const { return peer_.has_value(); }
    /// Why the other end turned us away, or we it, if that is how the last connection ended.
    const std::optional<std::string>& refusal() const { return refusal_; }

    /// Closes it soon, so that its last lines arrive.
    void part(Connection connection);
    /// The same, and tells the visitor why.
    void turnAway(Connection connection, const remote::Dialect& dialect, std::string_view reason);
    void giveUp(std::string cause);

private:
    struct Parting {
        Connection connection;
        Moment deadline;
    };

    // The mutex is held for these.
    void servePeer();
    void readPeer();
    void dropPeer(std::string cause);
    void post(remote::Arrival arrival);

    Timing timing_;
    std::function<void()> wake_;
    Bell bell_;
    std::atomic<bool> stopping_ = false;
    std::deque<Parting> parting_;
    std::optional<std::string> refusal_;
    Moment lastPing_;
    Moment claimIsDue_ = now() + timing_.untilClaim;

    mutable std::mutex mutex_;
    /// Only the thread opens and closes it.
    std::optional<Connection> peer_;
    std::shared_ptr<const remote::Dialect> dialect_;
    std::condition_variable posted_;
    bool hangUpIsDue_ = false;
    /// Arrivals of the kind Connected that have not been received.
    int unseenConnections_ = 0;
    std::deque<remote::Arrival> arrivals_;

    std::thread thread_;
};

}  // namespace connect4::app
