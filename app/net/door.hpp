#pragma once

#include <string>

#include "net/network_link.hpp"

namespace connect4::app {

/// A host's work for a NetworkLink: lets in whoever gives the code, and turns all others away.
void admitGuests(NetworkLink& link, const Descriptor& listener, const std::string& code);

}  // namespace connect4::app
