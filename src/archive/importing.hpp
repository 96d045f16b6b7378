#pragma once

// Takes in what was stored elsewhere. Nothing here is lost, and doing it twice adds nothing.
// Failures are std::runtime_error and change nothing.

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

/// `bytes` are a saved-games file or a progress file.
Imported importFile(const ProgressFile& into, std::string bytes);

}  // namespace connect4
