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

/// What a server has room and patience for.
struct Limits {
    /// For a request's headers, from the start of the connection or the end of the last request.
    std::chrono::milliseconds headers = std::chrono::seconds(10);
    /// For the rest of a request and its reply.
    std::chrono::milliseconds request = std::chrono::seconds(60);
    /// For a reply that is not ready, before the status 202 tells the client to ask again.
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
    /// The name of such a file changes with its content, so a browser may keep it.
    bool isLasting = false;
    /// The site's files need a wider security policy, for its WebAssembly and its Workers.
    bool isOfTheSite = false;
};

/// Gives the reply once it is ready. It is asked at once, ten times a second, and after a wake().
using LaterReply = std::function<std::optional<Reply>()>;

using Answer = std::variant<Reply, LaterReply>;

struct Request {
    MHD_Connection* connection = nullptr;
    /// Such as "POST /api/call".
    std::string route;
    /// In bytes. A longer body ends the connection.
    std::size_t longestBody = 0;
    /// A connection that has shown the key is never closed to make room for another.
    bool hasKey = false;
    std::string body = {};
    /// Has this request's LaterReply asked at once. Any thread may call it, at any time.
    std::function<void()> wake = {};
    /// It is called if the connection is closed while its LaterReply is awaited.
    std::function<void()> onHangUp = {};

    /// The numeric address that the connection comes from.
    std::string address() const;
    /// Each is empty if there is none.
    std::string_view header(const char* name) const;
    std::string_view argument(const char* name) const;
};

/// The refusal of a request that is too long, or whose body is not of that type. No form on another
/// site can send the types that we take. It sets the request's longestBody.
std::optional<Reply> refusalOfBody(Request& request, std::string_view type, std::size_t longest);

/// It is called on the server's thread.
class Handler {
public:
    /// From the headers alone. A request that is let in gets its longestBody and hasKey here.
    virtual std::optional<Reply> refusalOf(Request& request) = 0;
    virtual Answer answer(Request& request) = 0;
    /// It is called about once a second.
    virtual void tick() {}

protected:
    ~Handler() = default;
};

/// Serves connections on a thread of its own.
class Http {
public:
    /// Throws std::runtime_error.
    Http(Handler& handler, const Descriptor& listener, const Limits& limits);
    Http(const Http&) = delete;
    Http& operator=(const Http&) = delete;
    ~Http();

private:
    class Loop;

    std::unique_ptr<Loop> loop_;
};

}  // namespace connect4::app::web
