#pragma once

// Takes over what release 3 put in localStorage. A tab of that release may stay open and write on,
// so this can be repeated: it keeps a copy of each entry that it takes, and from then on takes only
// what differs from that copy. docs/site.md has the rules.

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

/// `entries` are all that there are, the oldest first. One that can't be merged, because a file is
/// damaged, is left for the next time.
void migrate(const api::Home& home, const std::vector<OldEntry>& entries);

}  // namespace connect4::app::site
