#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/network_link.hpp"

namespace connect4::app {

/// What a host has chosen, if anything.
struct HostOptions {
    std::optional<std::string> address;
    /// By default the usual one, or any if that is taken.
    std::optional<int> port;
    std::optional<std::string> code;
};

std::unique_ptr<remote::Network> tcpNetwork(HostOptions options, Timing timing = {});

}  // namespace connect4::app
