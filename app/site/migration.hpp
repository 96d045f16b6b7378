#pragma once

// Imports what release 3 stored in localStorage. A tab of that release may stay open and go on
// writing, so the migration can be repeated: it keeps a copy of each entry that it imports, and
// from then on imports only what differs from that copy. docs/site.md has the rules.

#include <string>
#include <vector>

#include "api/open_games.hpp"

namespace connect4::app::site {

struct OldEntry {
    /// The key without its prefix, such as "games.txt".
    std::string name;
    /// The time of the last change in ISO 8601, a line end, and the file's text.
    std::string value;
};

/// `entries` are all of release 3's entries, the oldest first. An entry that can't be merged,
/// because a file is damaged, is left for the next time.
void migrate(const api::Home& home, const std::vector<OldEntry>& entries);

}  // namespace connect4::app::site
