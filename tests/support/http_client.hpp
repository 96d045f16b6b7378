#pragma once

// Speaks HTTP to a server on loopback, as the page does.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/bare_socket.hpp"
#include "support/page_requests.hpp"

namespace connect4::test {

struct HttpReply {
    int status = 0;
    std::string headers;
    std::string body;

    nlohmann::json json() const { return nlohmann::json::parse(body); }
};

inline HttpReply replyOn(BareSocket& socket) {
    const std::string headers = socket.expect("\r\n\r\n");
    const std::string_view field = "Content-Length: ";
    const std::size_t place = headers.find(field);
    return {std::stoi(headers.substr(headers.find(' '))), headers,
            socket.read(
                place == std::string::npos ? 0 : std::stoul(headers.substr(place + field.size())))};
}

inline std::string httpRequest(std::string_view route, std::string_view headers,
                               std::string_view body = "") {
    return fmt::format("{} HTTP/1.1\r\n{}{}\r\n{}", route, headers,
                       body.empty() ? "" : fmt::format("Content-Length: {}\r\n", body.size()),
                       body);
}

struct HttpClient {
    int port = 0;
    std::string key = {};

    /// The headers that the page sends.
    std::string own(std::string_view ticket = "", std::string_view type = "json") const {
        return fmt::format(
            "Host: 127.0.0.1:{}\r\nConnect4-Key: {}\r\nConnect4-Ticket: {}\r\n"
            "Content-Type: application/{}\r\n",
            port, key, ticket, type);
    }

    BareSocket send(std::string_view route, std::string_view headers,
                    std::string_view body = "") const {
        BareSocket socket(port);
        socket.send(httpRequest(route, headers, body));
        return socket;
    }

    HttpReply ask(std::string_view route, std::string_view headers,
                  std::string_view body = "") const {
        BareSocket socket = send(route, headers, body);
        return replyOn(socket);
    }

    /// Leaves the reply to be read later.
    BareSocket begin(const nlohmann::json& request, std::string_view ticket = "") const {
        return send("POST /api/call", own(ticket), request.dump());
    }

    /// With a ticket, it asks again for as long as the reply is not ready.
    nlohmann::json call(const nlohmann::json& request, std::string_view ticket = "") const {
        HttpReply reply = ask("POST /api/call", own(ticket), request.dump());
        while (reply.status == 202 && !ticket.empty()) {
            reply = ask("POST /api/call", own(ticket), request.dump());
        }
        return reply.json();
    }
};

/// Speaks to a room as its page does.
struct RoomVisitor {
    int port = 0;
    std::string code;
    std::string token;
    /// Only the owner of `connect4 web` needs this.
    std::string key = {};

    BareSocket send(nlohmann::json request, const std::string& headers = "") const {
        request.update({{"code", code}, {"token", token}, {"isPage", true}});
        const HttpClient client{port, key};
        return client.send("POST /api/room", client.own() + headers, request.dump());
    }

    /// It asks again for as long as the reply is not ready.
    HttpReply ask(const nlohmann::json& request, const std::string& headers = "") const {
        BareSocket socket = send(request, headers);
        const HttpReply reply = replyOn(socket);
        return reply.status == 202 && request.at("do") != "look" ? ask(request, headers) : reply;
    }

    nlohmann::json look() const { return ask({{"do", "look"}}).json(); }

    /// A command about the room as it stands.
    HttpReply tell(std::string_view action, int number = 0) const {
        return ask({{"do", action}, {"number", number}, {"seen", look().at("seen")}});
    }

    /// Follows the room until its state holds these words.
    nlohmann::json await(std::string_view words) const {
        nlohmann::json state = look();
        for (int tries = 0; state.dump().find(words) == std::string::npos; ++tries) {
            if (tries == 12) {
                throw std::runtime_error(fmt::format("expected {} in {}", words, state.dump()));
            }
            const HttpReply reply = ask({{"do", "look"}, {"seen", state.at("seen")}});
            state = reply.status == 200 ? reply.json() : state;
        }
        return state;
    }
};

}  // namespace connect4::test
