#pragma once

#include <string>

#include "net/network_link.hpp"
#include "players/invitation.hpp"

namespace connect4::app {

/// A guest's work for a NetworkLink: connects, and does so again whenever the connection is lost.
void keepCalling(NetworkLink& link, const Invitation& invitation, const std::string& name);

}  // namespace connect4::app
