#pragma once

// How both front ends come to a game with a friend.

#include <memory>
#include <optional>
#include <string>

#include "net/network_link.hpp"
#include "remote/remote_game.hpp"

namespace connect4::app {

/// What a host has chosen, if anything.
struct HostOptions {
    std::optional<std::string> address;
    /// By default the usual one, or any if that is taken.
    std::optional<int> port;
    std::optional<std::string> code;
};

/// The match must have a Seat::Remote. These two throw std::runtime_error if they can't listen.
std::unique_ptr<remote::RemoteGame> hostGame(play::Referee& referee, const LiveGame& live,
                                             const HostOptions& options, Timing timing = {});
/// At the same invitation as before. The game must have been hosted.
std::unique_ptr<remote::RemoteGame> hostAgain(play::Referee& referee, const InterruptedGame& game);

/// `name` may be empty.
std::unique_ptr<remote::RemoteGame> joinGame(play::Referee& referee, const Invitation& invitation,
                                             const std::string& name, Timing timing = {});

}  // namespace connect4::app
