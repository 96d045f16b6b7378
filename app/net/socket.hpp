#pragma once

// Listening for TCP, over IPv4 and IPv6. No socket blocks, and none passes to a child process.

#include <string>
#include <vector>

#include "players/invitation.hpp"
#include "storage/descriptor.hpp"

namespace connect4::app {

/// Listens at the invitation's address and port, and fills in the port if that was 0. Throws
/// std::runtime_error; std::system_error if the address is known but can't be had.
Descriptor listenAt(Invitation& place);

/// Where a listener can be reached, from the machine's own interfaces. Loopback comes last.
std::vector<std::string> addressesOf(const Descriptor& listener);

}  // namespace connect4::app
