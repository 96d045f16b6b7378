#include "net/network_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

using remote::Arrival;

constexpr std::string_view pingWord = "ping";
constexpr std::size_t mostArrivalsUnread = 1000;
constexpr std::size_t mostParting = 16;
constexpr std::chrono::milliseconds partingTime(500);

}  // namespace

NetworkLink::NetworkLink(const std::function<void(NetworkLink&)>& work, Timing timing,
                         std::function<void()> wake)
    : timing_(timing), wake_(std::move(wake)), thread_([this, work] {
          work(*this);
          disconnect();
          while (!parting_.empty()) {
              wait({});
          }
      }) {}

NetworkLink::~NetworkLink() {
    stopping_ = true;
    bell_.ring();
    thread_.join();
}

bool NetworkLink::hasArrival() const {
    const std::scoped_lock lock(mutex_);
    return !arrivals_.empty();
}

Arrival NetworkLink::receive() {
    const std::scoped_lock lock(mutex_);
    Arrival arrival = std::move(arrivals_.front());
    arrivals_.pop_front();
    unseenConnections_ -= arrival.kind == Arrival::Kind::Connected ? 1 : 0;
    return arrival;
}

void NetworkLink::send(std::string_view text) {
    if (const std::scoped_lock lock(mutex_); peer_ && unseenConnections_ == 0) {
        peer_->write(text);
    }
}

void NetworkLink::hangUp() {
    const std::scoped_lock lock(mutex_);
    hangUpIsDue_ = unseenConnections_ == 0;
    bell_.ring();
}

void NetworkLink::awaitClose() {
    constexpr std::chrono::seconds longest(2);
    std::unique_lock lock(mutex_);
    posted_.wait_for(lock, longest, [&] { return !peer_ || unseenConnections_ > 0; });
}

void NetworkLink::wait(std::vector<pollfd> others, Moment deadline) {
    others.push_back(bell_.watch());
    for (const Parting& parting : parting_) {
        others.push_back(parting.connection.watch());
        deadline = std::min(deadline, parting.deadline);
    }
    if (peer_) {
        others.push_back(peer_->watch());
        if (dialect_->isProgram()) {
            deadline = std::min(
                {deadline, lastPing_ + timing_.betweenPings, peer_->lastHeard() + timing_.silence});
        }
    }
    pollUntil(others, std::min(deadline, claimIsDue_));
    bell_.silence();
    std::erase_if(parting_, [](Parting& parting) {
        return parting.connection.drain() || now() >= parting.deadline;
    });
    if (const std::scoped_lock lock(mutex_); peer_) {
        servePeer();
    } else if (now() >= claimIsDue_) {
        post({Arrival::Kind::LongGone});
    }
}

void NetworkLink::connect(Connection connection, Arrival arrival) {
    const std::scoped_lock lock(mutex_);
    if (peer_) {
        turnAway(std::move(*peer_), *dialect_,
                 "somebody with the same invitation has taken your seat");
    }
    peer_.emplace(std::move(connection));
    dialect_ = arrival.dialect;
    hangUpIsDue_ = false;
    lastPing_ = now();
    refusal_.reset();
    ++unseenConnections_;
    post(std::move(arrival));
    servePeer();
}

void NetworkLink::disconnect() {
    if (const std::scoped_lock lock(mutex_); peer_) {
        dropPeer("it was closed");
    }
}

void NetworkLink::turnAway(Connection connection, const remote::Dialect& dialect,
                           std::string_view reason) {
    connection.write(dialect.refusal(reason));
    part(std::move(connection));
}

void NetworkLink::giveUp(std::string cause) {
    const std::scoped_lock lock(mutex_);
    post({Arrival::Kind::Failed, std::move(cause)});
}

void NetworkLink::servePeer() {
    try {
        readPeer();
    } catch (const ConnectionLost& error) {
        dropPeer(error.what());
        return;
    } catch (const std::invalid_argument& error) {
        refusal_ = error.what();
        turnAway(*std::exchange(peer_, std::nullopt), *dialect_, error.what());
        post({Arrival::Kind::Lost, error.what()});
        return;
    }
    if (refusal_ || hangUpIsDue_) {
        dropPeer("it was closed");
    } else if (dialect_->isProgram() && now() >= peer_->lastHeard() + timing_.silence) {
        dropPeer("there is no answer");
    } else if (dialect_->isProgram() && now() >= lastPing_ + timing_.betweenPings) {
        peer_->write(fmt::format("{}\n", pingWord));
        lastPing_ = now();
    }
}

void NetworkLink::readPeer() {
    while (std::optional<std::string> line = peer_->readLine()) {
        if (dialect_->isProgram() && line->starts_with(remote::refusalWord)) {
            refusal_ = excerpt(line->substr(remote::refusalWord.size()), 200);
            return;
        }
        if (arrivals_.size() >= mostArrivalsUnread) {
            throw std::invalid_argument("too many lines were waiting to be read");
        }
        if (!dialect_->isProgram() || *line != pingWord) {
            post({Arrival::Kind::Line, std::move(*line)});
        }
    }
}

void NetworkLink::dropPeer(std::string cause) {
    part(*std::exchange(peer_, std::nullopt));
    post({Arrival::Kind::Lost, std::move(cause)});
}

void NetworkLink::part(Connection connection) {
    connection.finish();
    parting_.push_back({std::move(connection), now() + partingTime});
    if (parting_.size() > mostParting) {
        parting_.pop_front();
    }
}

void NetworkLink::post(Arrival arrival) {
    claimIsDue_ = arrival.kind == Arrival::Kind::Lost ? now() + timing_.untilClaim : Moment::max();
    arrivals_.push_back(std::move(arrival));
    posted_.notify_all();
    wake_();
}

}  // namespace connect4::app
