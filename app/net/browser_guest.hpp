#pragma once

#include <atomic>
#include <thread>

#include "net/network_link.hpp"
#include "page/guest_visit.hpp"
#include "web/server.hpp"

namespace connect4::app {

/// Runs a GuestVisit on a thread of its own, and serves its page. It calls the host like any guest,
/// and stays on the line only while some browser has the page open.
class BrowserGuest {
public:
    /// `invitation` is the way from this machine to its own door. Throws std::runtime_error.
    BrowserGuest(const Invitation& invitation, web::CodeLock& lock, const Timing& timing);
    BrowserGuest(const BrowserGuest&) = delete;
    BrowserGuest& operator=(const BrowserGuest&) = delete;
    /// It first shows the page how things ended.
    ~BrowserGuest();

    /// As Http::adopt.
    void adopt(const Descriptor& socket) { server_.adopt(socket); }

private:
    using Presence = remote::RemoteGame::Presence;

    bool isWatched();
    bool hostIs(Presence presence) const;
    void run();
    /// Takes in one message, or else waits for anything until the deadline.
    void step(Moment deadline);

    Timing timing_;
    Bell bell_;
    std::atomic<bool> stopping_ = false;
    web::GuestsGate gate_;
    web::Server server_;
    page::GuestVisit guest_;
    Moment nextPing_;
    std::thread thread_;
};

}  // namespace connect4::app
