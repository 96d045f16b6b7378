#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "remote/remote_game.hpp"

namespace connect4::test {

/// One side of a game between friends, whose other side is whoever calls hear(). It has no socket
/// and writes no file.
struct HalfGame {
    enum class Role { Host, Guest };

    explicit HalfGame(Role role) {
        auto link = std::make_unique<FakeLink>(*this);
        Players players;
        players.first.name = "Ann";
        players.second.seat = Seat::Remote;
        if (role == Role::Host) {
            game = remote::hostedGame(referee, std::move(link), {Invitation()},
                                      play::Start{LiveGame(Game(), players)});
        } else {
            game = remote::joinedGame(referee, std::move(link), Invitation());
        }
        hear({remote::Arrival::Kind::Connected, "Bo"});
    }

    std::vector<play::Event> hear(const remote::Arrival& arrival) {
        arrivals.push_back(arrival);
        std::vector<play::Event> events;
        while (game->hasNews()) {
            for (const play::Event& event : game->catchUp()) {
                events.push_back(event);
            }
        }
        return events;
    }

    std::vector<play::Event> hear(std::string_view line) {
        return hear({remote::Arrival::Kind::Line, std::string(line)});
    }

    std::vector<std::string> sent;
    play::Referee referee{GameStore(Archive("", {}), std::nullopt, [] { return LocalTime(); }), {}};
    std::unique_ptr<remote::RemoteGame> game;

    struct FakeLink final : remote::Link {
        explicit FakeLink(HalfGame& owner) : half(owner) {}

        bool hasArrival() const override { return !half.arrivals.empty(); }
        remote::Arrival receive() override {
            remote::Arrival arrival = half.arrivals.front();
            half.arrivals.pop_front();
            return arrival;
        }
        void send(std::string_view line) override { half.sent.emplace_back(line); }
        void hangUp() override {}

        HalfGame& half;
    };

    std::deque<remote::Arrival> arrivals;
};

}  // namespace connect4::test
