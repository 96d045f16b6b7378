#pragma once

// HTTP and HTTPS requests, made with libcurl. No other file calls that library.

#include <curl/curl.h>

#include <memory>
#include <stop_token>
#include <string>

namespace connect4::app {

/// Posts JSON to one address, over a connection that it keeps. Use it from one thread at a time.
class HttpClient {
public:
    struct Response {
        /// The status is 0 if there was no response, and the body then says what to check.
        long status = 0;
        std::string body;
    };

    /// Throws std::runtime_error if libcurl is not installed.
    explicit HttpClient(const std::string& url);
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// Gives up after 10 s, or as soon as it is stopped.
    Response post(const std::string& json, const std::stop_token& stop);

private:
    /// A request goes through libcurl's multi interface, because another thread can end its wait.
    std::shared_ptr<CURLM> multi_;
    std::shared_ptr<curl_slist> headers_;
    std::shared_ptr<CURL> easy_;
};

}  // namespace connect4::app
