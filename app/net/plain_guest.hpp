#pragma once

#include <memory>

#include "remote/protocol.hpp"

namespace connect4::app {

/// For a person at `nc`: they see the game as the classic dialogue, and type as at its prompt.
std::shared_ptr<remote::Dialect> plainDialect();

}  // namespace connect4::app
