#pragma once

// A guest who has only the page: they press its buttons, and keep the file that it offers.

#include <nlohmann/json.hpp>

#include "page/guest_visit.hpp"

namespace connect4::test {

class SimulatedBrowser {
public:
    SimulatedBrowser(std::unique_ptr<remote::Network> network, std::string name)
        : guest_(std::move(network), {}, {}), name_(std::move(name)) {
        join();
    }

    const play::Controller& controller() const { return guest_.controller(); }
    void catchUp() { guest_.visit().advance(); }

    /// If the page has a button for it.
    void press(const play::Command& command) {
        if (const auto* const drop = std::get_if<play::Drop>(&command)) {
            act({{"act", "drop"}, {"number", drop->column}});
        } else if (const auto* const reply = std::get_if<play::Reply>(&command)) {
            act({{"act", reply->agrees ? "yes" : "no"}});
        } else if (const auto* const say = std::get_if<play::Say>(&command)) {
            act({{"act", "chat"}, {"text", say->text}});
        } else if (play::isOneOf<play::Resign>(command)) {
            act({{"act", "resign"}});
            act({{"act", "yes"}});
        } else if (play::isOneOf<play::Undo, play::Rematch>(command)) {
            act({{"act", play::isOneOf<play::Undo>(command) ? "undo" : "rematch"}});
        } else {
            // What a guest's page must not have.
            act({{"act", "restart"}});
            act({{"act", "load"}});
            send({{"open", "settings"}});
        }
    }

    void leaveAndJoinAgain() {
        act({{"act", "back"}});
        join();
    }

    std::string file() { return view().at("downloads").at(0).at("text"); }

private:
    using Json = nlohmann::json;

    Json view() { return Json::parse(guest_.visit().view()); }
    void send(const Json& message) { guest_.visit().take(app::page::parseMessage(message.dump())); }
    void act(const Json& action) {
        send({{"screen", view().at("screen")}, {"actions", Json::array({action})}});
    }

    void join() {
        act({{"act", "type"}, {"text", name_}});
        act({{"act", "next"}});
    }

    app::page::GuestVisit guest_;
    std::string name_;
};

}  // namespace connect4::test
