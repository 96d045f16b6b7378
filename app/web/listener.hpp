#pragma once

// Listening for TCP, over IPv4 and IPv6. No socket blocks, and none passes to a child process.

#include <sys/socket.h>

#include <string>
#include <vector>

#include "players/invitation.hpp"
#include "storage/descriptor.hpp"

namespace connect4::app::web {

struct Listener {
    Descriptor socket;
    /// Where the socket can be reached: one invitation for each address. Loopback comes last.
    std::vector<Invitation> invitations = {};
    /// True if no other machine can connect to the socket.
    bool isOnLoopback = false;
};

/// Listens at the address and the port of `place`, where port 0 means any free one. Throws
/// std::runtime_error, which is a std::system_error if the address is known but can't be used.
Listener listenAt(const Invitation& place);

/// An IPv4 or IPv6 address as text, such as "192.0.2.7".
std::string addressText(const sockaddr* address);

}  // namespace connect4::app::web
