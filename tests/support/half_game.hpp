#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "controller/controller.hpp"
#include "text/unicode.hpp"

namespace connect4::test {

/// One side of a game between friends, whose other side is whoever calls hear(). It has no socket
/// and writes no file.
struct HalfGame {
    enum class Role { Host, Guest };

    explicit HalfGame(Role role, bool trustsHost = false) {
        Players players;
        players.first.name = "Ann";
        players.second.seat = Seat::Remote;
        game.apply(role == Role::Host ? play::Command(play::Host{LiveGame(Game(), players)})
                                      : play::Join{{}, "", trustsHost});
        hear({remote::Arrival::Kind::Connected, "Bo"});
    }

    play::Events hear(const remote::Arrival& arrival) {
        arrivals.push_back(arrival);
        play::Events events;
        while (game.hasNews()) {
            for (const play::Event& event : game.catchUp()) {
                events.push_back(event);
                const auto* const news = std::get_if<play::FriendNews>(&event);
                failure = news != nullptr && news->kind == play::FriendNews::Kind::Failed
                              ? news->text
                              : failure;
            }
        }
        return events;
    }

    play::Events hear(std::string_view line) {
        return hear({remote::Arrival::Kind::Line, std::string(line)});
    }

    struct FakeLink final : remote::Link {
        explicit FakeLink(HalfGame& owner) : half(owner) {}

        bool hasArrival() const override { return !half.arrivals.empty(); }
        remote::Arrival receive() override {
            remote::Arrival arrival = half.arrivals.front();
            half.arrivals.pop_front();
            return arrival;
        }
        void send(std::string_view text) override {
            for (const std::string_view line : splitLines(text)) {
                half.sent.emplace_back(line);
            }
        }
        void hangUp() override {}
        void awaitClose() override {}

        HalfGame& half;
    };

    struct FakeNetwork final : remote::Network {
        explicit FakeNetwork(HalfGame& owner) : half(owner) {}

        Listening listen(const std::optional<Invitation>& /*hosting*/) override {
            return {call({}, ""), {}, {Invitation()}};
        }
        std::unique_ptr<remote::Link> call(const Invitation& /*invitation*/,
                                           const std::string& /*name*/) override {
            return std::make_unique<FakeLink>(half);
        }

        HalfGame& half;
    };

    std::deque<remote::Arrival> arrivals;
    std::vector<std::string> sent;
    std::optional<std::string> failure;
    std::shared_ptr<Storage> storage = memoryStorage();
    play::Controller game{
        {GameStore(Archive("games.txt", {}, storage), Journal("state", storage),
                   [] { return LocalTime{std::chrono::year(2019) / 3 / 27, ""}; }),
         {}},
        std::make_unique<FakeNetwork>(*this)};
    const play::Referee& referee = game.referee();
};

}  // namespace connect4::test
