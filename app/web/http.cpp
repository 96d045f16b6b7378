#include "web/http.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>

#include <algorithm>
#include <array>
#include <list>
#include <mutex>
#include <stdexcept>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

#include "io/bell.hpp"

namespace connect4::app::web {
namespace {

constexpr unsigned mostConnections = 512;
/// The library accepts several connections before it notices that one was closed.
constexpr std::ptrdiff_t nearlyFull = mostConnections - 32;
constexpr unsigned silentSeconds = 10;
/// A browser sends us the cookies of every other server on this address, and the library needs room
/// for them twice over. It ignores those that it can't parse.
constexpr std::size_t bytesForHeaders = std::size_t{128} << 10;

constexpr std::array<std::pair<const char*, const char*>, 6> safetyHeaders{
    {{"Content-Security-Policy",
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src "
      "'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
     {"X-Content-Type-Options", "nosniff"},
     {"Referrer-Policy", "same-origin"},
     {"Cache-Control", "no-store"},
     {"Cross-Origin-Resource-Policy", "same-origin"},
     {"Cross-Origin-Opener-Policy", "same-origin"}}};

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
    return MHD_queue_response(connection, reply.status, response.get());
}

/// The library closes what it is given.
int copyOf(const Descriptor& socket) {
    return fcntl(socket.number(), F_DUPFD_CLOEXEC, 0);
}

}  // namespace

/// A connection, and the request that it is at.
struct Client {
    MHD_Connection* connection = nullptr;
    /// The connection is closed then. While it is suspended, it is answered with 202 instead.
    Clock::time_point deadline;
    bool hasShownKey = false;
    bool isClosed = false;
    std::optional<Request> request = std::nullopt;
    /// Set while the connection is suspended.
    LaterReply later = {};
    /// Set from when the connection is resumed until the library asks for the reply.
    std::optional<Reply> ready = std::nullopt;

    /// The library has no call for this, but it lets go of a connection whose socket has ended.
    void close() {
        shutdown(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                 SHUT_RDWR);
        isClosed = true;
        deadline = Clock::time_point::max();
    }

    void resume(Reply reply) {
        later = {};
        ready = std::move(reply);
        MHD_resume_connection(connection);
    }
};

/// The library's own timeout counts only silence, so this runs the library's event loop and keeps
/// the deadlines itself. Every call of the library is on the loop's thread.
class Http::Loop {
public:
    Loop(Handler& handler, const Descriptor* listener, const Deadlines& deadlines)
        : handler_(handler),
          deadlines_(deadlines),
          daemon_(startDaemon(listener), MHD_stop_daemon) {
        if (!daemon_) {
            throw std::runtime_error("could not start the server");
        }
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }

    void adopt(const Descriptor& socket) {
        const std::scoped_lock lock(mutex_);
        adopted_.emplace_back(copyOf(socket));
        wake();
    }

    void wake() const { bell_.ring(); }

private:
    MHD_Daemon* startDaemon(const Descriptor* listener) {
        constexpr unsigned flags = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME;
        // Without a listener, MHD_OPTION_END stands in for its option.
        return MHD_start_daemon(listener != nullptr ? flags : flags | MHD_USE_NO_LISTEN_SOCKET, 0,
                                nullptr, nullptr, onRequest, this, MHD_OPTION_CONNECTION_LIMIT,
                                mostConnections, MHD_OPTION_CONNECTION_TIMEOUT, silentSeconds,
                                MHD_OPTION_CONNECTION_MEMORY_LIMIT, bytesForHeaders,
                                MHD_OPTION_NOTIFY_CONNECTION, onConnection, this,
                                MHD_OPTION_NOTIFY_COMPLETED, onCompleted, this,
                                listener != nullptr ? MHD_OPTION_LISTEN_SOCKET : MHD_OPTION_END,
                                listener != nullptr ? copyOf(*listener) : -1, MHD_OPTION_END);
    }

    void run(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { wake(); });
        const int events = MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        while (!stop.stop_requested()) {
            std::array watched{pollfd{events, POLLIN, 0}, bell_.watch()};
            pollUntil(watched, nextDeadline());
            bell_.silence();
            takeInAdopted();
            for (Client& client : clients_) {
                attendTo(client);
            }
            MHD_run(daemon_.get());
        }
        // The library aborts if it is stopped while a connection is suspended.
        for (Client& client : clients_) {
            if (client.later) {
                client.resume({503, "The program is ending.\n"});
            }
        }
    }

    Clock::time_point nextDeadline() const {
        Clock::time_point next = Clock::time_point::max();
        if (MHD_UNSIGNED_LONG_LONG left = 0; MHD_get_timeout(daemon_.get(), &left) == MHD_YES) {
            next = Clock::now() + std::chrono::milliseconds(left);
        }
        for (const Client& client : clients_) {
            next = std::min(next, client.deadline);
        }
        return next;
    }

    void takeInAdopted() {
        const std::scoped_lock lock(mutex_);
        for (const Descriptor& socket : std::exchange(adopted_, {})) {
            sockaddr_storage storage{};
            socklen_t length = sizeof storage;
            auto* const address = reinterpret_cast<sockaddr*>(&storage);
            if (getpeername(socket.number(), address, &length) == 0) {
                MHD_add_connection(daemon_.get(), copyOf(socket), address, length);
            }
        }
    }

    void attendTo(Client& client) const {
        const bool isOverdue = Clock::now() >= client.deadline;
        if (!client.later) {
            if (isOverdue) {
                client.close();
            }
        } else if (std::optional<Reply> reply = client.later(); reply || isOverdue) {
            client.deadline = Clock::now() + deadlines_.request;
            client.resume(std::move(reply).value_or(Reply{202}));
        }
    }

    /// Strangers who hold connections open must not keep out the person who has the key.
    void makeRoom() {
        const auto oldest = std::ranges::find_if(
            clients_, [](const Client& client) { return !client.isClosed && !client.hasShownKey; });
        if (oldest != clients_.end() &&
            std::ranges::count(clients_, false, &Client::isClosed) >= nearlyFull) {
            oldest->close();
        }
    }

    /// This is called with the headers, with each part of the body, and then for the reply.
    MHD_Result serve(Client& client, const char* method, const char* path, std::string_view data) {
        if (!client.request) {
            Request& request = client.request.emplace(
                Request{client.connection, fmt::format("{} {}", method, path)});
            client.deadline = Clock::now() + deadlines_.request;
            std::optional<Reply> refusal = handler_.refusalOf(request);
            client.hasShownKey = client.hasShownKey || request.hasKey;
            return refusal ? send(client.connection, std::move(*refusal)) : MHD_YES;
        }
        if (!data.empty()) {
            client.request->body += data;
            return client.request->body.size() <= client.request->longestBody ? MHD_YES : MHD_NO;
        }
        if (std::optional<Reply> reply = std::exchange(client.ready, std::nullopt)) {
            return send(client.connection, std::move(*reply));
        }
        std::variant<Reply, LaterReply> answer = handler_.answer(*client.request);
        if (auto* const reply = std::get_if<Reply>(&answer)) {
            return send(client.connection, std::move(*reply));
        }
        client.later = std::get<LaterReply>(std::move(answer));
        client.deadline = Clock::now() + deadlines_.reply;
        MHD_suspend_connection(client.connection);
        wake();
        return MHD_YES;
    }

    static Client& clientOf(MHD_Connection* connection) {
        return *static_cast<Client*>(
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
                ->socket_context);
    }

    static void onConnection(void* context, MHD_Connection* connection, void** kept,
                             MHD_ConnectionNotificationCode event) {
        Loop& loop = *static_cast<Loop*>(context);
        if (event == MHD_CONNECTION_NOTIFY_STARTED) {
            loop.makeRoom();
            *kept = &loop.clients_.emplace_back(
                Client{connection, Clock::now() + loop.deadlines_.headers});
        } else {
            loop.clients_.remove_if([&](const Client& client) { return &client == *kept; });
        }
    }

    static MHD_Result onRequest(void* context, MHD_Connection* connection, const char* path,
                                const char* method, const char* /*version*/, const char* data,
                                std::size_t* size, void** /*kept*/) {
        return static_cast<Loop*>(context)->serve(clientOf(connection), method, path,
                                                  {data, std::exchange(*size, 0)});
    }

    static void onCompleted(void* context, MHD_Connection* connection, void** /*kept*/,
                            MHD_RequestTerminationCode /*cause*/) {
        Client& client = clientOf(connection);
        client.request.reset();
        client.deadline = Clock::now() + static_cast<Loop*>(context)->deadlines_.headers;
    }

    Handler& handler_;
    Deadlines deadlines_;
    Bell bell_;
    /// In order of arrival.
    std::list<Client> clients_;
    std::mutex mutex_;
    std::vector<Descriptor> adopted_;
    // These come last, because the thread uses the daemon, and the daemon's callbacks the rest.
    std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon_;
    std::jthread thread_;
};

std::string_view Request::header(const char* name) const {
    return valueIn(connection, MHD_HEADER_KIND, name);
}

std::string_view Request::argument(const char* name) const {
    return valueIn(connection, MHD_GET_ARGUMENT_KIND, name);
}

Http::Http(Handler& handler, const Descriptor* listener, const Deadlines& deadlines)
    : loop_(std::make_unique<Loop>(handler, listener, deadlines)) {}

Http::~Http() = default;

void Http::adopt(const Descriptor& socket) {
    loop_->adopt(socket);
}

void Http::wake() {
    loop_->wake();
}

}  // namespace connect4::app::web
