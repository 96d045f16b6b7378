#include "web/http.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <sys/epoll.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <utility>
#include <vector>

#include "io/bell.hpp"
#include "text/number.hpp"

namespace connect4::app::web {
namespace {

constexpr unsigned silentSeconds = 10;

constexpr const char* policyOfThePage =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src "
    "'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The site's index has the rest of its policy, as it must on a static host.
constexpr const char* policyOfTheSite = "frame-ancestors 'none'";

constexpr std::array<std::pair<const char*, const char*>, 4> safetyHeaders{
    {{"X-Content-Type-Options", "nosniff"},
     {"Referrer-Policy", "same-origin"},
     {"Cross-Origin-Resource-Policy", "same-origin"},
     {"Cross-Origin-Opener-Policy", "same-origin"}}};

std::string_view valueIn(MHD_Connection* connection, MHD_ValueKind kind, const char* name) {
    const char* const value = MHD_lookup_connection_value(connection, kind, name);
    return value == nullptr ? "" : value;
}

MHD_Result send(MHD_Connection* connection, const Reply& reply) {
    const std::string_view body = reply.file.empty() ? reply.body : reply.file;
    // The library only reads the buffer, though it takes no pointer to const.
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_buffer(
            body.size(), const_cast<char*>(body.data()),  // NOLINT(*const-cast)
            reply.file.empty() ? MHD_RESPMEM_MUST_COPY : MHD_RESPMEM_PERSISTENT),
        MHD_destroy_response);
    const auto add = [&](const char* name, const std::string& value) {
        MHD_add_response_header(response.get(), name, value.c_str());
    };
    for (const auto& [name, value] : safetyHeaders) {
        add(name, value);
    }
    add("Content-Security-Policy", reply.isOfTheSite ? policyOfTheSite : policyOfThePage);
    add("Cache-Control", reply.isLasting ? "max-age=31536000, immutable" : "no-store");
    add("Content-Type", reply.type + (reply.type.starts_with("text/") ? "; charset=utf-8" : ""));
    return MHD_queue_response(connection, reply.status, response.get());
}

int socketOf(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/// The connections whose replies may be ready. It is shared, because a Request::wake may be called
/// after the server has ended.
struct Wakeups {
    void add(std::uint64_t id) {
        const std::scoped_lock lock(mutex);
        ids.push_back(id);
        bell.ring();
    }

    std::vector<std::uint64_t> take() {
        const std::scoped_lock lock(mutex);
        bell.silence();
        return std::exchange(ids, {});
    }

    Bell bell;
    std::mutex mutex;
    std::vector<std::uint64_t> ids;
};

/// A connection and its current request. The request's route is empty between two requests.
struct Client {
    std::uint64_t id = 0;
    Request request;
    /// When the connection is closed. If it is suspended then, it is answered with 202 instead.
    Clock::time_point deadline;
    bool isClosed = false;
    /// Set while the connection is suspended.
    LaterReply later = {};
    /// Set from when the connection is resumed until the library asks for the reply.
    std::optional<Reply> ready = std::nullopt;

    /// The library has no call for this, but it lets go of a connection whose socket has ended.
    void close() {
        shutdown(socketOf(request.connection), SHUT_RDWR);
        isClosed = true;
        deadline = Clock::time_point::max();
    }
};

/// The library's own timeout counts only silence, so this runs the library's event loop and keeps
/// the deadlines itself. Every call of the library is on the loop's thread.
class HttpLoop {
public:
    HttpLoop(Handler& handler, const Descriptor& listener, const Limits& limits)
        : handler_(handler), limits_(limits), daemon_(nullptr, MHD_stop_daemon) {
        // The library closes the socket that it is given, so it gets a duplicate.
        daemon_.reset(MHD_start_daemon(
            MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr, onRequest, this,
            MHD_OPTION_CONNECTION_LIMIT, limits_.connections, MHD_OPTION_CONNECTION_TIMEOUT,
            silentSeconds, MHD_OPTION_CONNECTION_MEMORY_LIMIT, limits_.bytesForHeaders,
            MHD_OPTION_NOTIFY_CONNECTION, onConnection, this, MHD_OPTION_NOTIFY_COMPLETED,
            onCompleted, this, MHD_OPTION_LISTEN_SOCKET,
            fcntl(listener.number(), F_DUPFD_CLOEXEC, 0), MHD_OPTION_END));
        if (!daemon_ || !hangUps_.isOpen()) {
            throw std::runtime_error("could not start the server");
        }
    }

    void run(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { wakeups_->bell.ring(); });
        const int events = MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        Clock::time_point nextRound = Clock::now();
        Clock::time_point nextTick = nextRound;
        while (!stop.stop_requested()) {
            std::array watched{pollfd{events, POLLIN, 0}, pollfd{hangUps_.number(), POLLIN, 0},
                               wakeups_->bell.watch()};
            pollUntil(watched, std::min(nextRound, libraryDeadline()));
            if (watched[1].revents != 0) {
                noteHangUps();
            }
            if (Clock::now() >= nextTick) {
                nextTick = Clock::now() + std::chrono::seconds(1);
                handler_.tick();
            }
            for (const std::uint64_t id : wakeups_->take()) {
                if (const auto woken = clients_.find(id); woken != clients_.end()) {
                    attendTo(woken->second);
                }
            }
            if (Clock::now() >= nextRound) {
                nextRound = Clock::now() + std::chrono::milliseconds(100);
                for (auto& [id, client] : clients_) {
                    attendTo(client);
                }
            }
            MHD_run(daemon_.get());
        }
        // The library aborts if it is stopped while a connection is suspended.
        for (auto& [id, client] : clients_) {
            if (client.later) {
                resume(client, {503, "The program is ending.\n"});
            }
        }
    }

private:
    Clock::time_point libraryDeadline() const {
        MHD_UNSIGNED_LONG_LONG left = 0;
        return MHD_get_timeout(daemon_.get(), &left) == MHD_YES
                   ? Clock::now() + std::chrono::milliseconds(left)
                   : Clock::time_point::max();
    }

    void attendTo(Client& client) const {
        const bool isOverdue = Clock::now() >= client.deadline;
        if (!client.later) {
            if (isOverdue) {
                client.close();
            }
        } else if (std::optional<Reply> reply = client.later(); reply || isOverdue) {
            resume(client, std::move(reply).value_or(Reply{202}));
        }
    }

    /// The library does not watch a suspended connection, so this does.
    void suspend(Client& client, LaterReply later) const {
        client.later = std::move(later);
        client.deadline = Clock::now() + limits_.reply;
        MHD_suspend_connection(client.request.connection);
        epoll_event hangUp{EPOLLRDHUP, {.u64 = client.id}};
        epoll_ctl(hangUps_.number(), EPOLL_CTL_ADD, socketOf(client.request.connection), &hangUp);
        wakeups_->add(client.id);
    }

    void resume(Client& client, Reply reply) const {
        epoll_ctl(hangUps_.number(), EPOLL_CTL_DEL, socketOf(client.request.connection), nullptr);
        client.later = {};
        client.ready = std::move(reply);
        client.deadline = Clock::now() + limits_.request;
        MHD_resume_connection(client.request.connection);
    }

    void noteHangUps() {
        std::array<epoll_event, 64> events{};
        const int count = epoll_wait(hangUps_.number(), events.data(), events.size(), 0);
        for (const epoll_event& event :
             std::span(events).first(static_cast<std::size_t>(std::max(count, 0)))) {
            Client& client = clients_.at(std::uint64_t{event.data.u64});
            client.request.hasHungUp = true;
            resume(client, client.later().value_or(Reply{202}));
        }
    }

    /// Strangers who hold connections open must not keep out the clients that are known.
    void makeRoom() {
        // The library accepts several connections before it notices that one was closed.
        const std::size_t nearlyFull = limits_.connections - 32;
        if (clients_.size() < nearlyFull) {
            return;
        }
        const auto isOpen = [](const auto& entry) { return !entry.second.isClosed; };
        const auto oldest = std::ranges::find_if(clients_, [&](const auto& entry) {
            return isOpen(entry) && !entry.second.request.isConnectionProtected;
        });
        if (oldest != clients_.end() &&
            std::cmp_greater_equal(std::ranges::count_if(clients_, isOpen), nearlyFull)) {
            oldest->second.close();
        }
    }

    /// This is called with the headers, with each part of the body, and then for the reply.
    MHD_Result serve(Client& client, const char* method, const char* path, std::string_view data) {
        Request& request = client.request;
        if (request.route.empty()) {
            request.route = fmt::format("{} {}", method, path);
            client.deadline = Clock::now() + limits_.request;
            const std::optional<Reply> refusal = handler_.refusalOf(request);
            return refusal ? send(request.connection, *refusal) : MHD_YES;
        }
        if (!data.empty()) {
            request.body += data;
            return request.body.size() <= request.longestBody ? MHD_YES : MHD_NO;
        }
        Answer answer =
            client.ready ? *std::exchange(client.ready, std::nullopt) : handler_.answer(request);
        if (const auto* const reply = std::get_if<Reply>(&answer)) {
            return send(request.connection, *reply);
        }
        suspend(client, std::get<LaterReply>(std::move(answer)));
        return MHD_YES;
    }

    static Client& clientOf(MHD_Connection* connection) {
        return *static_cast<Client*>(
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
                ->socket_context);
    }

    static void onConnection(void* context, MHD_Connection* connection, void** kept,
                             MHD_ConnectionNotificationCode event) {
        HttpLoop& loop = *static_cast<HttpLoop*>(context);
        if (event == MHD_CONNECTION_NOTIFY_STARTED) {
            loop.makeRoom();
            const std::uint64_t id = ++loop.lastId_;
            const Request request{connection, [wakeups = loop.wakeups_, id] { wakeups->add(id); }};
            *kept = &(loop.clients_[id] = {id, request, Clock::now() + loop.limits_.headers});
        } else {
            loop.clients_.erase(loop.clients_.find(static_cast<Client*>(*kept)->id));
        }
    }

    static MHD_Result onRequest(void* context, MHD_Connection* connection, const char* path,
                                const char* method, const char* /*version*/, const char* data,
                                std::size_t* size, void** /*kept*/) {
        return static_cast<HttpLoop*>(context)->serve(clientOf(connection), method, path,
                                                      {data, std::exchange(*size, 0)});
    }

    static void onCompleted(void* context, MHD_Connection* connection, void** /*kept*/,
                            MHD_RequestTerminationCode /*cause*/) {
        Client& client = clientOf(connection);
        client.request.route.clear();
        client.request.body.clear();
        client.deadline = Clock::now() + static_cast<HttpLoop*>(context)->limits_.headers;
    }

    Handler& handler_;
    Limits limits_;
    std::shared_ptr<Wakeups> wakeups_ = std::make_shared<Wakeups>();
    Descriptor hangUps_{epoll_create1(EPOLL_CLOEXEC)};
    /// The key is the id, so the oldest connection comes first.
    std::map<std::uint64_t, Client> clients_;
    std::uint64_t lastId_ = 0;
    // This comes last, because its callbacks use the rest.
    std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon_;
};

}  // namespace

std::string_view Request::header(const char* name) const {
    return valueIn(connection, MHD_HEADER_KIND, name);
}

std::string_view Request::argument(const char* name) const {
    return valueIn(connection, MHD_GET_ARGUMENT_KIND, name);
}

std::string Request::address() const {
    return addressText(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

std::optional<Reply> refusalOfBody(Request& request, std::string_view type, std::size_t longest) {
    request.longestBody = longest;
    const std::string_view length = request.header("Content-Length");
    if (!length.empty() && parseWholeNumber<std::size_t>(length).value_or(SIZE_MAX) > longest) {
        const bool isLarge = longest >> 20 > 0;
        return Reply{413,
                     fmt::format("{} can take at most {} {}.\n", isLarge ? "A file" : "A request",
                                 longest >> (isLarge ? 20 : 10), isLarge ? "MB" : "KB")};
    }
    if (request.route.starts_with("POST ") && !request.header("Content-Type").starts_with(type)) {
        return Reply{415, fmt::format("That must be {}.\n", type)};
    }
    return std::nullopt;
}

std::jthread serveHttp(Handler& handler, const Listener& listener, const Limits& limits) {
    return std::jthread([loop = std::make_unique<HttpLoop>(handler, listener.socket, limits)](
                            const std::stop_token& stop) { loop->run(stop); });
}

}  // namespace connect4::app::web
