#pragma once

// Takes in what was stored elsewhere. Nothing here is lost, and doing it twice adds nothing.
// Failures are std::runtime_error and change nothing.

#include <span>
#include <string>

#include "archive/progress_file.hpp"

namespace connect4 {

struct Imported {
    /// It was a progress file, and the counts are 0.
    bool isProgress = false;
    int added = 0;
    int knownAlready = 0;
    int damaged = 0;
};

/// Equal records are all kept, so the archive ends with as many of each as either side had.
Imported addMissingGames(const Archive& archive, std::span<const SavedGame> games);

/// `bytes` are a saved-games file or a progress file.
Imported importFile(const ProgressFile& into, std::string bytes);

}  // namespace connect4
