#include "web/http.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

namespace connect4::app::web {
namespace {

constexpr unsigned mostConnections = 512;
constexpr unsigned silentSeconds = 10;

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
    if (!reply.cookie.empty()) {
        MHD_add_response_header(response.get(), "Set-Cookie", reply.cookie.c_str());
    }
    return MHD_queue_response(connection, reply.status, response.get());
}

/// It is called with the headers, with each part of the body, and then for the answer.
MHD_Result onRequest(void* context, MHD_Connection* connection, const char* path,
                     const char* method, const char* /*version*/, const char* data,
                     std::size_t* size, void** kept) {
    auto& handler = *static_cast<Handler*>(context);
    const bool isFirstCall = *kept == nullptr;
    if (isFirstCall) {
        *kept = std::make_unique<Request>(Request{connection, fmt::format("{} {}", method, path)})
                    .release();
    }
    auto& request = *static_cast<Request*>(*kept);
    if (*size > 0) {
        request.body.append(data, std::exchange(*size, 0));
        return request.body.size() <= request.longestBody ? MHD_YES : MHD_NO;
    }
    std::optional<Reply> reply = isFirstCall ? handler.refusalOf(request) : handler.answer(request);
    return reply ? send(connection, std::move(*reply)) : MHD_YES;
}

void onCompleted(void* /*context*/, MHD_Connection* /*connection*/, void** kept,
                 MHD_RequestTerminationCode /*cause*/) {
    const std::unique_ptr<Request> request(static_cast<Request*>(std::exchange(*kept, nullptr)));
}

/// The library closes what it is given.
int copyOf(const Descriptor& socket) {
    return fcntl(socket.number(), F_DUPFD_CLOEXEC, 0);
}

MHD_Daemon* startDaemon(Handler& handler, const Descriptor* listener) {
    constexpr unsigned flags = MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME;
    // Without a listener, MHD_OPTION_END stands in for its option.
    return MHD_start_daemon(listener != nullptr ? flags : flags | MHD_USE_NO_LISTEN_SOCKET, 0,
                            nullptr, nullptr, onRequest, &handler, MHD_OPTION_CONNECTION_LIMIT,
                            mostConnections, MHD_OPTION_CONNECTION_TIMEOUT, silentSeconds,
                            MHD_OPTION_NOTIFY_COMPLETED, onCompleted, nullptr,
                            listener != nullptr ? MHD_OPTION_LISTEN_SOCKET : MHD_OPTION_END,
                            listener != nullptr ? copyOf(*listener) : -1, MHD_OPTION_END);
}

}  // namespace

std::string_view Request::header(const char* name) const {
    return valueIn(connection, MHD_HEADER_KIND, name);
}

std::string_view Request::argument(const char* name) const {
    return valueIn(connection, MHD_GET_ARGUMENT_KIND, name);
}

std::string_view Request::cookie(const std::string& name) const {
    return valueIn(connection, MHD_COOKIE_KIND, name.c_str());
}

void Request::suspend() {
    hasWaited = true;
    MHD_suspend_connection(connection);
}

void Request::resume() const {
    MHD_resume_connection(connection);
}

Http::Http(Handler& handler, const Descriptor* listener) : daemon_(startDaemon(handler, listener)) {
    if (daemon_ == nullptr) {
        throw std::runtime_error("could not start the server");
    }
}

Http::~Http() {
    MHD_stop_daemon(daemon_);
}

void Http::adopt(const Descriptor& socket) {
    sockaddr_storage storage{};
    socklen_t length = sizeof storage;
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    if (getpeername(socket.number(), address, &length) == 0) {
        MHD_add_connection(daemon_, copyOf(socket), address, length);
    }
}

}  // namespace connect4::app::web
