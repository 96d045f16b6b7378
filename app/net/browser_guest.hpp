#pragma once

#include <atomic>
#include <thread>

#include "api/service.hpp"
#include "net/network_link.hpp"
#include "web/server.hpp"

namespace connect4::app {

/// A whole program for a guest who has only a browser. It has nothing of the host's, as its files
/// are in memory. `invitation` is where it joins.
api::Service guestsService(const Invitation& invitation,
                           std::function<std::unique_ptr<remote::Network>()> network);

/// Runs a guest's service on a thread of its own, and serves its page. It calls the host like any
/// guest, and stays on the line only while some browser has the page open.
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

    bool isWatched() const;
    bool hostIs(Presence presence);
    void run();
    /// Answers requests until `isDone`, or until the deadline.
    void serveUntil(const std::function<bool()>& isDone, Moment deadline);

    Timing timing_;
    Bell bell_;
    std::atomic<bool> stopping_ = false;
    web::GuestsGate gate_;
    api::Service service_;
    web::Server server_;
    std::thread thread_;
};

}  // namespace connect4::app
