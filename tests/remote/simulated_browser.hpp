#pragma once

// A guest who has only the page: they make its calls, and keep the file that it offers.

#include <gtest/gtest.h>

#include "net/browser_guest.hpp"
#include "support/page_requests.hpp"

namespace connect4::test {

class SimulatedBrowser {
public:
    SimulatedBrowser(std::function<std::unique_ptr<remote::Network>()> network, std::string name)
        : service_(app::guestsService({}, std::move(network))), name_(std::move(name)) {
        join();
    }

    const play::Controller& controller() const { return games_.friendsGame()->controller; }
    void catchUp() { games_.catchUp(); }

    /// If the page has a button for it.
    void press(const play::Command& command) {
        if (const auto* const drop = std::get_if<play::Drop>(&command)) {
            call(dropIn(state(), drop->column));
        } else if (const auto* const reply = std::get_if<play::Reply>(&command)) {
            call(commandFor(state(), reply->agrees ? "yes" : "no"));
        } else if (const auto* const say = std::get_if<play::Say>(&command)) {
            call(commandFor(state(), "say", {{"text", say->text}}));
        } else if (play::isOneOf<play::Resign>(command)) {
            call(commandFor(state(), "resign"));
        } else if (play::isOneOf<play::Undo, play::Rematch>(command)) {
            call(commandFor(state(), play::isOneOf<play::Undo>(command) ? "undo" : "rematch"));
        } else {
            // A guest's page has no button for these, and they must change nothing.
            call(commandFor(state(), "redo"));
            call(commandFor(state(), "rename", {{"names", {{"first", "Eve"}, {"second", "Mal"}}}}));
            EXPECT_TRUE(call({{"call", "start"}, {"against", "person"}}).contains("error"));
        }
    }

    void leaveAndJoinAgain() {
        call({{"call", "leave"}});
        join();
    }

    std::string file() {
        return call({{"call", "game"}, {"id", "friend"}}).at("friend").at("file");
    }

private:
    using Json = nlohmann::json;

    Json call(const Json& request) {
        return Json::parse(std::get<std::string>(service_.take(request.dump())));
    }
    /// All of the game's state that a command needs. The whole of it would double the test's time.
    Json state() const { return {{"id", "friend"}, {"version", games_.friendsGame()->version()}}; }
    void join() { call({{"call", "join"}, {"name", name_}}); }

    app::api::Service service_;
    app::api::OpenGames& games_ = service_.games();
    std::string name_;
};

}  // namespace connect4::test
