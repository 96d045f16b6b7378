#pragma once

#include <functional>
#include <memory>

#include "page/visit.hpp"

namespace connect4::app::page {

/// A whole program for a guest who has only a browser. It joins as any guest does, and has nothing
/// of the host's: its files are in memory, and its links open nothing.
class GuestVisit {
public:
    /// `wake` is as for a Worker.
    GuestVisit(std::unique_ptr<remote::Network> network, const Invitation& invitation,
               std::function<void()> wake);

    Visit& visit() { return visit_; }
    const play::Controller& controller() const { return controller_; }

private:
    play::Controller controller_;
    play::Thinker thinker_{std::nullopt, usualThinking, {}, {.threads = 1, .memoryMegabytes = 16}};
    Navigator screens_;
    Visit visit_;
};

}  // namespace connect4::app::page
