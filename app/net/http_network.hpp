#pragma once

#include <memory>
#include <string>

#include "net/hosting.hpp"
#include "room/link.hpp"

namespace connect4::app {

/// Hosts and calls rooms for a terminal. When it is destroyed, it waits up to 20 s for a guest who
/// has yet to fetch a game's end. If the guest does not come, it suggests `resumeCommand`.
std::unique_ptr<room::Network> httpNetwork(HostOptions options, std::string resumeCommand);

}  // namespace connect4::app
