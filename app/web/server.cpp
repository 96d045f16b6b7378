#include "web/server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>

#include <array>
#include <chrono>
#include <climits>
#include <cstdint>
#include <deque>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "io/waiting.hpp"
#include "text/number.hpp"
#include "web/files.hpp"

namespace connect4::app::web {
namespace {

constexpr unsigned mostConnections = 512;
constexpr unsigned silentSeconds = 10;
constexpr std::size_t mostWatchers = 32;
constexpr int mostMessagesASecond = 100;

constexpr std::array<std::pair<const char*, const char*>, 6> safetyHeaders{
    {{"Content-Security-Policy",
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src "
      "'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
     {"X-Content-Type-Options", "nosniff"},
     {"Referrer-Policy", "same-origin"},
     {"Cache-Control", "no-store"},
     {"Cross-Origin-Resource-Policy", "same-origin"},
     {"Cross-Origin-Opener-Policy", "same-origin"}}};

struct Reply {
    unsigned status = MHD_HTTP_OK;
    std::string body = {};
    std::string type = "text/plain";
    std::string cookie = {};
};

/// What is kept between the library's calls for one request.
struct Exchange {
    std::string body;
    bool hasWaited = false;
};

std::string_view valueIn(MHD_Connection* connection, MHD_ValueKind kind, const char* name) {
    const char* const value = MHD_lookup_connection_value(connection, kind, name);
    return value == nullptr ? "" : value;
}

MHD_Result send(MHD_Connection* connection, Reply reply) {
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_buffer(reply.body.size(), reply.body.data(),
                                        MHD_RESPMEM_MUST_COPY),
        MHD_destroy_response);
    for (const auto& [name, value] : safetyHeaders) {
        MHD_add_response_header(response.get(), name, value);
    }
    MHD_add_response_header(response.get(), "Content-Type",
                            (reply.type + "; charset=utf-8").c_str());
    if (!reply.cookie.empty()) {
        MHD_add_response_header(response.get(), "Set-Cookie", reply.cookie.c_str());
    }
    return MHD_queue_response(connection, reply.status, response.get());
}

}  // namespace

class Server::Routes {
public:
    Routes(const Descriptor& listener, int port, Gate gate, std::string view)
        : gate_(std::move(gate)),
          cookieName_(fmt::format("connect4-{}", port)),
          view_(std::move(view)),
          daemon_(MHD_start_daemon(
              MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr,
              onRequest, this, MHD_OPTION_LISTEN_SOCKET,
              fcntl(listener.number(), F_DUPFD_CLOEXEC, 0), MHD_OPTION_CONNECTION_LIMIT,
              mostConnections, MHD_OPTION_CONNECTION_TIMEOUT, silentSeconds,
              MHD_OPTION_NOTIFY_COMPLETED, onCompleted, nullptr, MHD_OPTION_END)) {
        if (daemon_ == nullptr) {
            throw std::runtime_error("could not start the server");
        }
    }
    Routes(const Routes&) = delete;
    Routes& operator=(const Routes&) = delete;

    ~Routes() {
        {
            const std::scoped_lock lock(mutex_);
            isClosing_ = true;
            releaseWatchers(0);
        }
        MHD_stop_daemon(daemon_);
    }

    std::optional<page::Message> nextMessage() {
        const std::scoped_lock lock(mutex_);
        if (messages_.empty()) {
            return std::nullopt;
        }
        page::Message message = std::move(messages_.front());
        messages_.pop_front();
        return message;
    }

    void publish(std::string view, bool isAnAnswer) {
        const std::scoped_lock lock(mutex_);
        if (isAnAnswer || view != view_) {
            view_ = std::move(view);
            ++version_;
            releaseWatchers(0);
        }
    }

private:
    static MHD_Result onRequest(void* self, MHD_Connection* connection, const char* path,
                                const char* method, const char* /*version*/, const char* data,
                                std::size_t* size, void** kept) {
        auto& routes = *static_cast<Routes*>(self);
        if (*kept == nullptr) {
            if (std::optional<Reply> refusal = routes.refusalOf(connection, method)) {
                return send(connection, std::move(*refusal));
            }
            *kept = std::make_unique<Exchange>().release();
            return MHD_YES;
        }
        auto& exchange = *static_cast<Exchange*>(*kept);
        if (*size > 0) {
            exchange.body.append(data, std::exchange(*size, 0));
            return exchange.body.size() <= page::longestMessage ? MHD_YES : MHD_NO;
        }
        std::optional<Reply> reply =
            routes.answer(connection, fmt::format("{} {}", method, path), exchange);
        return reply ? send(connection, std::move(*reply)) : MHD_YES;
    }

    static void onCompleted(void* /*self*/, MHD_Connection* /*connection*/, void** kept,
                            MHD_RequestTerminationCode /*cause*/) {
        const std::unique_ptr<Exchange> exchange(
            static_cast<Exchange*>(std::exchange(*kept, nullptr)));
    }

    /// From the headers alone.
    std::optional<Reply> refusalOf(MHD_Connection* connection, std::string_view method) const {
        const auto header = [&](const char* name) {
            return valueIn(connection, MHD_HEADER_KIND, name);
        };
        if (!gate_.admits({valueIn(connection, MHD_GET_ARGUMENT_KIND, "key"),
                           valueIn(connection, MHD_COOKIE_KIND, cookieName_.c_str()),
                           header("Host"), header("Origin"), header("Sec-Fetch-Site")})) {
            return Reply{MHD_HTTP_FORBIDDEN,
                         "Open the address that connect4 web printed, with its key.\n"};
        }
        const std::string_view length = header("Content-Length");
        if (!length.empty() &&
            std::cmp_greater(parseWholeNumber(length).value_or(INT_MAX), page::longestMessage)) {
            return Reply{413, "A message can take at most 128 KB.\n"};
        }
        // No form on another site can send this type.
        if (method == "POST" && !header("Content-Type").starts_with("application/json")) {
            return Reply{MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "A message is application/json.\n"};
        }
        return std::nullopt;
    }

    /// Nothing if it has to wait.
    std::optional<Reply> answer(MHD_Connection* connection, std::string_view route,
                                Exchange& exchange) {
        if (route == "POST /message") {
            return receive(exchange.body);
        }
        if (route == "GET /view") {
            return watch(connection, exchange);
        }
        const std::optional<File> file =
            route.starts_with("GET ") ? fileAt(route.substr(4)) : std::nullopt;
        if (!file) {
            return Reply{MHD_HTTP_NOT_FOUND, "There is nothing here.\n"};
        }
        return Reply{
            MHD_HTTP_OK, std::string(file->content), std::string(file->type),
            fmt::format("{}={}; Path=/; HttpOnly; SameSite=Strict", cookieName_, gate_.key())};
    }

    Reply receive(std::string_view body) {
        const std::scoped_lock lock(mutex_);
        if (const auto now = std::chrono::steady_clock::now();
            now - secondStart_ >= std::chrono::seconds(1)) {
            secondStart_ = now;
            messagesThisSecond_ = 0;
        }
        if (++messagesThisSecond_ > mostMessagesASecond ||
            std::ssize(messages_) >= mostMessagesASecond) {
            return {MHD_HTTP_TOO_MANY_REQUESTS, "At most 100 messages a second.\n"};
        }
        try {
            messages_.push_back(page::parseMessage(body));
        } catch (const std::invalid_argument& error) {
            return {MHD_HTTP_BAD_REQUEST, std::string(error.what()) + '\n'};
        }
        wake();
        return {MHD_HTTP_NO_CONTENT};
    }

    std::optional<Reply> watch(MHD_Connection* connection, Exchange& exchange) {
        const std::scoped_lock lock(mutex_);
        if (valueIn(connection, MHD_GET_ARGUMENT_KIND, "after") != std::to_string(version_) ||
            isClosing_ || std::exchange(exchange.hasWaited, true)) {
            return Reply{MHD_HTTP_OK, fmt::format(R"({{"version":{},"view":{}}})", version_, view_),
                         "application/json"};
        }
        // A closed tab's request goes on waiting, so the oldest make room.
        releaseWatchers(mostWatchers - 1);
        MHD_suspend_connection(connection);
        watchers_.push_back(connection);
        return std::nullopt;
    }

    void releaseWatchers(std::size_t kept) {
        for (; watchers_.size() > kept; watchers_.pop_front()) {
            MHD_resume_connection(watchers_.front());
        }
    }

    Gate gate_;
    /// Cookies are not kept apart by port.
    std::string cookieName_;
    std::mutex mutex_;
    std::string view_;
    std::uint64_t version_ = 1;
    bool isClosing_ = false;
    std::deque<MHD_Connection*> watchers_;
    std::deque<page::Message> messages_;
    std::chrono::steady_clock::time_point secondStart_;
    int messagesThisSecond_ = 0;
    // Last, because its thread uses the rest.
    MHD_Daemon* daemon_;
};

Server::Server(const Descriptor& listener, int port, Gate gate, std::string view)
    : routes_(std::make_unique<Routes>(listener, port, std::move(gate), std::move(view))) {}

Server::~Server() = default;

std::optional<page::Message> Server::nextMessage() {
    return routes_->nextMessage();
}

void Server::publish(std::string view, bool isAnAnswer) {
    routes_->publish(std::move(view), isAnAnswer);
}

}  // namespace connect4::app::web
