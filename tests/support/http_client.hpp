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

    /// Follows the friend's game until the state holds these words.
    nlohmann::json awaitNews(std::string_view words) const {
        nlohmann::json state = call({{"call", "game"}, {"id", "friend"}});
        for (int tries = 0; state.dump().find(words) == std::string::npos; ++tries) {
            if (tries == 20) {
                throw std::runtime_error(fmt::format("expected {} in {}", words, state.dump()));
            }
            state = call(newsAfter(state));
        }
        return state;
    }

    static nlohmann::json newsAfter(const nlohmann::json& state) {
        return {{"call", "game"}, {"id", "friend"}, {"after", state.at("friend").at("revision")}};
    }
};

}  // namespace connect4::test
