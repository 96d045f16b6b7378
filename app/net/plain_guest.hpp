#pragma once

#include <memory>

#include "remote/link.hpp"

namespace connect4::app {

/// Lets a person at `nc` pass for a program: what they type becomes the protocol, and the protocol
/// becomes the classic dialogue. A program's lines go through as they are.
std::unique_ptr<remote::Link> withPlainGuests(std::unique_ptr<remote::Link> link);

}  // namespace connect4::app
