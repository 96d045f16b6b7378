#pragma once

// HTTP, by GNU libmicrohttpd. Nothing else knows that library.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "storage/descriptor.hpp"

struct MHD_Connection;
struct MHD_Daemon;

namespace connect4::app::web {

struct Reply {
    unsigned status = 200;
    std::string body = {};
    std::string type = "text/plain";
    std::string cookie = {};
};

struct Request {
    MHD_Connection* connection = nullptr;
    /// Such as "GET /view".
    std::string route;
    /// In bytes. A longer body ends the connection.
    std::size_t longestBody = 0;
    std::string body = {};
    bool hasWaited = false;

    /// Each is empty if there is none.
    std::string_view header(const char* name) const;
    std::string_view argument(const char* name) const;
    std::string_view cookie(const std::string& name) const;

    /// It is put to the handler again after resume(), which any thread may call, and must before
    /// the server ends.
    void suspend();
    void resume() const;
};

/// It is called on the server's thread.
class Handler {
public:
    /// From the headers alone. One that is let in gets its longestBody here.
    virtual std::optional<Reply> refusalOf(Request& request) = 0;
    /// Nothing if it has been suspended.
    virtual std::optional<Reply> answer(Request& request) = 0;

protected:
    ~Handler() = default;
};

class Http {
public:
    /// With no listener, connections come by adopt(). Throws std::runtime_error.
    Http(Handler& handler, const Descriptor* listener);
    Http(const Http&) = delete;
    Http& operator=(const Http&) = delete;
    ~Http();

    /// Nothing must have been read from it.
    void adopt(const Descriptor& socket);

private:
    MHD_Daemon* daemon_;
};

}  // namespace connect4::app::web
