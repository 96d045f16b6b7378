#pragma once

// HTTP, by GNU libmicrohttpd. Nothing else knows that library.

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "storage/descriptor.hpp"

struct MHD_Connection;

namespace connect4::app::web {

using Clock = std::chrono::steady_clock;

/// How long the server waits for what. Only tests change it.
struct Deadlines {
    /// For a request's headers, from the start of the connection or the end of the last request.
    std::chrono::milliseconds headers = std::chrono::seconds(10);
    /// For the rest of a request and its reply.
    std::chrono::milliseconds request = std::chrono::seconds(60);
    /// For a friend's news, before the game is sent as it stands.
    std::chrono::milliseconds news = std::chrono::seconds(4);
    /// For a reply that is not ready, before the status 202 tells the page to ask again.
    std::chrono::milliseconds reply = std::chrono::seconds(5);
};

struct Reply {
    unsigned status = 200;
    std::string body = {};
    std::string type = "text/plain";
};

/// Gives the reply once it is ready. It is asked at once, and again after each Http::wake().
using LaterReply = std::function<std::optional<Reply>()>;

struct Request {
    MHD_Connection* connection = nullptr;
    /// Such as "POST /api/call".
    std::string route;
    /// In bytes. A longer body ends the connection.
    std::size_t longestBody = 0;
    /// A connection that has shown the key is never closed to make room for another.
    bool hasKey = false;
    std::string body = {};

    /// Each is empty if there is none.
    std::string_view header(const char* name) const;
    std::string_view argument(const char* name) const;
};

/// It is called on the server's thread.
class Handler {
public:
    /// From the headers alone. A request that is let in gets its longestBody and hasKey here.
    virtual std::optional<Reply> refusalOf(Request& request) = 0;
    virtual std::variant<Reply, LaterReply> answer(Request& request) = 0;

protected:
    ~Handler() = default;
};

/// Serves connections on a thread of its own. Any thread may call adopt() and wake().
class Http {
public:
    /// With no listener, connections come by adopt(). Throws std::runtime_error.
    Http(Handler& handler, const Descriptor* listener, const Deadlines& deadlines);
    Http(const Http&) = delete;
    Http& operator=(const Http&) = delete;
    ~Http();

    /// Nothing must have been read from the socket.
    void adopt(const Descriptor& socket);
    /// Call it when a LaterReply has become ready.
    void wake();

private:
    class Loop;

    std::unique_ptr<Loop> loop_;
};

}  // namespace connect4::app::web
