#pragma once

// A network between one host and one guest, in which nothing moves unless it is told to.

#include <array>
#include <deque>
#include <memory>

#include "remote/link.hpp"
#include "text/unicode.hpp"

namespace connect4::test {

class SimulatedWire {
public:
    enum End : std::size_t { Host, Guest };

    /// `serveHost` runs at the host when a guest waits for it to hang up.
    explicit SimulatedWire(std::function<void()> serveHost) : serveHost_(std::move(serveHost)) {}

    std::unique_ptr<remote::Network> network() { return std::make_unique<Network>(*this); }

    /// If the guest is calling, and a host is listening.
    void connect() {
        if (links_[Host] != nullptr && links_[Guest] != nullptr && !links_[Guest]->connection) {
            const auto connection = std::make_shared<Connection>();
            for (Link* const link : links_) {
                link->connection = connection;
                link->arrivals.push_back({remote::Arrival::Kind::Connected, guestsName_});
                ++link->unseenConnections;
            }
        }
    }

    /// Brings that end its next line, or else the news that the connection is gone. Returns whether
    /// there was either.
    bool deliver(End to) {
        Link* const link = links_.at(to);
        if (link == nullptr || !link->connection) {
            return false;
        }
        if (std::deque<std::string>& lines = link->connection->linesFor.at(to); !lines.empty()) {
            link->arrivals.push_back({remote::Arrival::Kind::Line, lines.front()});
            lines.pop_front();
            return true;
        }
        if (link->connection->isClosed) {
            link->connection.reset();
            link->arrivals.push_back({remote::Arrival::Kind::Lost});
        }
        return !link->connection;
    }

    /// What is on its way is lost, and neither end knows until deliver() tells it.
    void cut() {
        for (const Link* const link : links_) {
            if (link != nullptr && link->connection) {
                *link->connection = {{}, true};
            }
        }
    }

    /// Two minutes pass, if the host has no connection.
    void keepHostWaiting() {
        if (links_[Host] != nullptr && !links_[Host]->connection) {
            links_[Host]->arrivals.push_back({remote::Arrival::Kind::LongGone});
        }
    }

private:
    std::function<void()> serveHost_;
    struct Connection {
        std::array<std::deque<std::string>, 2> linesFor;
        bool isClosed = false;
    };

    struct Link final : remote::Link {
        Link(SimulatedWire& owner, End which) : wire(owner), end(which) {
            wire.links_.at(end) = this;
        }
        ~Link() override {
            wire.links_.at(end) = nullptr;
            if (connection) {
                connection->isClosed = true;
            }
        }

        bool hasArrival() const override { return !arrivals.empty(); }
        remote::Arrival receive() override {
            remote::Arrival arrival = arrivals.front();
            arrivals.pop_front();
            unseenConnections -= arrival.kind == remote::Arrival::Kind::Connected ? 1 : 0;
            return arrival;
        }
        void send(std::string_view text) override {
            for (const std::string_view line : isOpen() ? splitLines(text) : splitLines("")) {
                connection->linesFor.at(end == Host ? Guest : Host).emplace_back(line);
            }
        }
        void hangUp() override {
            if (isOpen()) {
                connection->isClosed = true;
            }
        }
        void awaitClose() override {
            wire.serveHost_();
            while (wire.deliver(end)) {
            }
        }
        bool isOpen() const {
            return connection && !connection->isClosed && unseenConnections == 0;
        }

        SimulatedWire& wire;
        End end;
        std::shared_ptr<Connection> connection;
        std::deque<remote::Arrival> arrivals;
        int unseenConnections = 0;
    };

    struct Network final : remote::Network {
        explicit Network(SimulatedWire& owner) : wire(owner) {}

        Listening listen(const std::optional<Invitation>& /*hosting*/) override {
            const Invitation invitation{"host", usualPort, "123"};
            return {std::make_unique<Link>(wire, Host), invitation, {invitation}};
        }
        std::unique_ptr<remote::Link> call(const Invitation& /*invitation*/,
                                           const std::string& name) override {
            wire.guestsName_ = name;
            return std::make_unique<Link>(wire, Guest);
        }

        SimulatedWire& wire;
    };

    std::array<Link*, 2> links_{};
    std::string guestsName_;
};

}  // namespace connect4::test
