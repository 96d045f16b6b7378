#include "web/tickets.hpp"

#include <algorithm>
#include <utility>

namespace connect4::app::web {

LaterReply Tickets::replyTo(std::string_view ticket, const std::function<void()>& wake,
                            const std::function<void(const Work&)>& start) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Entry> entry = find(ticket);
    if (!entry) {
        if (isTooBusy()) {
            return [] { return Reply{429, "At most 100 requests a second.\n"}; };
        }
        entry = add(ticket);
        const auto deliver = [this, entry, wake](Reply reply) {
            const std::scoped_lock delivering(mutex_);
            entry->reply = std::move(reply);
            wake();
        };
        start({entry->stop.get_token(), deliver});
    }
    entry->lastAsked = Clock::now();
    return [this, entry] {
        const std::scoped_lock asking(mutex_);
        return entry->reply;
    };
}

void Tickets::cancel(std::string_view ticket) {
    const std::scoped_lock lock(mutex_);
    const std::shared_ptr<Entry> known = find(ticket);
    if (const std::shared_ptr<Entry> entry = known ? known : add(ticket); !entry->reply) {
        entry->stop.request_stop();
        entry->reply = Reply{410, "That request was cancelled.\n"};
    }
}

void Tickets::dropAbandoned(std::chrono::milliseconds silence) {
    const std::scoped_lock lock(mutex_);
    entries_.remove_if([&](const std::shared_ptr<Entry>& entry) {
        const bool isAbandoned = !entry->reply && Clock::now() >= entry->lastAsked + silence;
        if (isAbandoned) {
            entry->stop.request_stop();
        }
        return isAbandoned;
    });
}

std::shared_ptr<Tickets::Entry> Tickets::find(std::string_view ticket) const {
    const auto found = std::ranges::find(entries_, ticket, &Entry::ticket);
    return ticket.empty() || found == entries_.end() ? nullptr : *found;
}

std::shared_ptr<Tickets::Entry> Tickets::add(std::string_view ticket) {
    constexpr std::size_t mostReplies = 1000;
    constexpr std::size_t mostBytes = std::size_t{8} << 20;
    std::size_t replies = 0;
    std::size_t bytes = 0;
    entries_.remove_if([&](const std::shared_ptr<Entry>& entry) {
        if (!entry->reply) {
            return false;
        }
        // One large export must not push out the small replies that came before it.
        const bool fits = replies < mostReplies && bytes + entry->reply->body.size() <= mostBytes;
        replies += fits ? 1U : 0U;
        bytes += fits ? entry->reply->body.size() : 0;
        return !fits;
    });
    return entries_.emplace_front(std::make_shared<Entry>(Entry{std::string(ticket)}));
}

bool Tickets::isTooBusy() {
    constexpr int mostRequests = 100;
    if (const auto now = Clock::now(); now - secondStart_ >= std::chrono::seconds(1)) {
        secondStart_ = now;
        requestsThisSecond_ = 0;
    }
    return ++requestsThisSecond_ > mostRequests ||
           std::ranges::count_if(entries_, [](const auto& entry) { return !entry->reply; }) >=
               mostRequests;
}

}  // namespace connect4::app::web
