#pragma once

// HTTP and HTTPS requests, by libcurl. Nothing else knows that library.

#include <memory>
#include <stop_token>
#include <string>

namespace connect4::app {

/// Posts JSON to one address, over a connection that it keeps. Use it from one thread at a time.
class HttpClient {
public:
    struct Response {
        /// It is 0 if there was no response, and the body then says what to check.
        long status = 0;
        std::string body;
    };

    /// Throws std::runtime_error if libcurl is not installed.
    explicit HttpClient(const std::string& url);
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;
    ~HttpClient();

    /// It gives up after 10 s, or when it is stopped.
    Response post(const std::string& json, const std::stop_token& stop);

private:
    struct Handles;

    std::unique_ptr<Handles> handles_;
};

}  // namespace connect4::app
