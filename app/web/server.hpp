#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "api/service.hpp"
#include "io/job_queue.hpp"
#include "web/files.hpp"
#include "web/http.hpp"
#include "web/tickets.hpp"

namespace connect4::app::web {

/// Serves the page of `connect4 web`, and carries its requests to a Service.
/// web/src/program/http.ts is the other end, and docs/page.md has the limits.
class Server final : private Handler {
public:
    /// Answers the page's requests about a room. It is called on the server's thread.
    using RoomHandler = std::function<Answer(Request&)>;

    /// Nothing else may use `service` while the server exists. Throws std::runtime_error.
    Server(const Listener& listener, api::Service& service, RoomHandler roomHandler,
           const Limits& limits = {});

    /// Every request under /api/ must have this secret, which the page takes from the printed
    /// address. It travels in a header, which no browser adds by itself.
    const std::string& key() const { return key_; }

private:
    /// Puts a request to the service. A std::runtime_error becomes a reply with the status 409.
    using Call = std::function<api::Outcome()>;

    std::optional<Reply> refusalOf(Request& request) override;
    Answer answer(Request& request) override;
    void tick() override;

    LaterReply dispatch(const Request& request, Call call);
    void carryOut(const Call& call, const std::string& replyType, const Tickets::Work& work);

    std::string key_ = newSecret();
    bool isOnLoopback_;
    api::Service& service_;
    /// The threads of both queues use the service, and take turns by this.
    std::mutex serviceMutex_;
    RoomHandler roomHandler_;
    Limits limits_;
    Files files_{"owner"};
    Tickets tickets_;
    /// Searches have a queue of their own, so that they hold up no quick call.
    JobQueue searches_;
    JobQueue calls_;
    // This comes last, because it uses the rest.
    std::jthread http_;
};

}  // namespace connect4::app::web
