#pragma once

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "web/http.hpp"

namespace connect4::app::web {

/// The page gives each request a random ticket, and sends both again if it gets no reply. This
/// class remembers the latest tickets with their replies, so that a disc does not fall twice. Any
/// thread may use it.
class Tickets {
public:
    /// What is handed to whoever carries out a request.
    struct Work {
        std::stop_token cancelled;
        std::function<void(Reply)> deliver;
    };

    /// Calls `start`, unless the ticket is known or there are too many requests. An empty ticket is
    /// never known. `wake` is called when the reply is delivered.
    LaterReply replyTo(std::string_view ticket, const std::function<void()>& wake,
                       const std::function<void(const Work&)>& start);
    /// Stops the ticket's work. This holds even if the request itself has yet to arrive.
    void cancel(std::string_view ticket);
    /// Stops and forgets the work that nobody has asked about for that long, as after a tab has
    /// crashed.
    void dropAbandoned(std::chrono::milliseconds silence);

private:
    struct Entry {
        std::string ticket;
        Clock::time_point lastAsked = {};
        std::stop_source stop = {};
        std::optional<Reply> reply = std::nullopt;
    };

    // The caller of these holds the mutex.
    std::shared_ptr<Entry> find(std::string_view ticket) const;
    std::shared_ptr<Entry> add(std::string_view ticket);
    bool isTooBusy();

    std::mutex mutex_;
    /// The newest comes first.
    std::list<std::shared_ptr<Entry>> entries_;
    Clock::time_point secondStart_;
    int requestsThisSecond_ = 0;
};

}  // namespace connect4::app::web
