#pragma once

#include <string>

#include "archive/progress_file.hpp"

namespace connect4 {

struct Imported {
    bool hasProgress = false;
    /// These three fields count games.
    int added = 0;
    int knownAlready = 0;
    int damaged = 0;
};

/// Adds the games and the progress from another device to ours. `bytes` are a saved-games file, a
/// progress file, or any number of them joined into one. Nothing of ours is lost, and a second
/// import of the same bytes adds nothing, even if it runs at the same moment. A failure throws
/// std::runtime_error, and damaged progress changes nothing.
Imported importFile(const ProgressFile& into, std::string bytes);

}  // namespace connect4
