#pragma once

#include <functional>
#include <string>

#include "net/network_link.hpp"
#include "players/invitation.hpp"

namespace connect4::app {

/// A guest's work for a NetworkLink: connects, and does so again whenever the connection is lost.
/// It is off the line for as long as `isWanted` says no.
void keepCalling(NetworkLink& link, const Invitation& invitation, const std::string& name,
                 const std::function<bool()>& isWanted);

}  // namespace connect4::app
