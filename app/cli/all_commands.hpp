#pragma once

// Each is defined in the file of its name.

#include "cli/command.hpp"

namespace connect4::app {

Command playCommand();

}  // namespace connect4::app
