#pragma once

// Takes in what was stored elsewhere. Nothing here is lost, and doing it twice adds nothing, even
// at the same moment. Failures are std::runtime_error, and a damaged file changes nothing.

#include <string>

#include "archive/progress_file.hpp"

namespace connect4 {

struct Imported {
    bool hasProgress = false;
    /// These three count games.
    int added = 0;
    int knownAlready = 0;
    int damaged = 0;

    bool hasGames() const { return added + knownAlready + damaged > 0; }
};

/// `bytes` are a saved-games file, a progress file, or any number of them joined into one.
Imported importFile(const ProgressFile& into, std::string bytes);

}  // namespace connect4
