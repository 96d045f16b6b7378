#pragma once

#include <filesystem>
#include <optional>

namespace connect4::search {

/// How many threads can run at once: the cores that this process may use, or its quota if less.
int usableCores();

/// The cores' worth of time, rounded up, that the control groups of this process allow, as a
/// container's do. `root` is where /proc and /sys are.
std::optional<int> coreQuota(const std::filesystem::path& root);

}  // namespace connect4::search
