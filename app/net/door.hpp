#pragma once

#include "net/network_link.hpp"

namespace connect4::app {

/// A host's work for a NetworkLink: lets in whoever gives the code, and turns all others away.
/// `own` is the way to it from this machine.
void admitGuests(NetworkLink& link, const Descriptor& listener, const Invitation& own);

}  // namespace connect4::app
