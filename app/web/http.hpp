#pragma once

// An HTTP server, built on GNU libmicrohttpd. No other file uses that library.

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <variant>

#include "web/listener.hpp"

struct MHD_Connection;

namespace connect4::app::web {

using Clock = std::chrono::steady_clock;

struct Limits {
    /// The time for a request's headers, from the connection's start or the last request's end.
    std::chrono::milliseconds headers = std::chrono::seconds(10);
    /// The time for the rest of a request, and for sending its reply.
    std::chrono::milliseconds request = std::chrono::seconds(60);
    /// The longest wait for a LaterReply, after which the status 202 tells the client to ask again.
    std::chrono::milliseconds reply = std::chrono::seconds(5);
    unsigned connections = 512;
    /// A browser sends us the cookies of every other server on this address, and the library needs
    /// room for them twice over. Each connection takes this much memory.
    std::size_t bytesForHeaders = std::size_t{128} << 10;
};

struct Reply {
    unsigned status = 200;
    std::string body = {};
    std::string type = "text/plain";
    /// A file is sent in place of the body, with no copy made. It must outlast the server.
    std::string_view file = {};
    /// True for a file whose name changes with its content, so that a browser may cache it.
    bool isLasting = false;
    /// The site's files need a wider security policy, for its WebAssembly and its Workers.
    bool isOfTheSite = false;
};

/// Returns the reply once it is ready. The server asks it at once, then ten times a second, and
/// also after Request::wake. It may refer to its Request, which outlasts it.
using LaterReply = std::function<std::optional<Reply>()>;

using Answer = std::variant<Reply, LaterReply>;

struct Request {
    MHD_Connection* connection = nullptr;
    /// Makes the server ask this request's LaterReply at once. Any thread may call it, at any time.
    std::function<void()> wake;
    /// The method and the path, such as "POST /api/call".
    std::string route = {};
    std::string body = {};
    /// A body of more bytes than this ends the connection.
    std::size_t longestBody = 0;
    /// A handler sets this for a client that it knows. That client's connection is then never
    /// closed to make room for another.
    bool isConnectionProtected = false;
    /// Set when the client closes the connection. Its LaterReply is then asked one last time.
    bool hasHungUp = false;

    /// The numeric address that the connection comes from.
    std::string address() const;
    /// These two are empty if the request has no such header or query argument.
    std::string_view header(const char* name) const;
    std::string_view argument(const char* name) const;
};

/// Refuses a request whose body is too long or not of that type, and sets its longestBody. A form
/// on another site can't send the types that we take, which guards against forged requests.
std::optional<Reply> refusalOfBody(Request& request, std::string_view type, std::size_t longest);

/// What a server does with requests. All of these are called on the server's thread.
class Handler {
public:
    /// Decides from the headers alone whether to read the body, and sets the request's longestBody.
    virtual std::optional<Reply> refusalOf(Request& request) = 0;
    virtual Answer answer(Request& request) = 0;
    /// This is called about once a second.
    virtual void tick() = 0;

protected:
    ~Handler() = default;
};

/// Starts a thread that serves connections until it is stopped. Throws std::runtime_error.
std::jthread serveHttp(Handler& handler, const Listener& listener, const Limits& limits);

}  // namespace connect4::app::web
